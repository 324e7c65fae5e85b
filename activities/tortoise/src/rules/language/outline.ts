import { quote } from '@tortile/read';
import { tortoiseLimits } from '../limits.ts';
import { forEachLine } from './lines.ts';
import { isName } from './statement.ts';
import { Fault, type Procedure, type ProgramError } from './syntax.ts';
import { codeTokens, firstWord, type Token } from './tokens.ts';
import { outlineWords, reservedCommands } from './words.ts';

interface Draft extends Procedure {
  locals: string[];
  /** Its parameters, and every name that it sets. */
  readonly names: Set<string>;
}

interface OpenBlock {
  readonly head: Token;
  readonly start: number;
  /** The index of its first line, or of its latest `else`. */
  latest: number;
  hasPlainElse: boolean;
  /** The procedure that its lines belong to. */
  readonly within: Draft | undefined;
}

/** A first reading of a program, for its blocks and names, so that a line may use what a later one defines. */
export class Outline {
  readonly partners: Int32Array;
  readonly errors: ProgramError[] = [];
  readonly procedures: Map<string, Procedure> = new Map();
  readonly globals: Set<string> = new Set();
  /** The procedure that holds the lines after the one with this index, at each line where that changes. */
  readonly scopeAfter: Map<number, Procedure | undefined> = new Map();
  private readonly open: OpenBlock[] = [];
  private readonly drafts: Draft[] = [];

  constructor(source: string, lineCount: number) {
    this.partners = new Int32Array(lineCount);
    forEachLine(source, (line, index) => {
      if (outlineWords.has(firstWord(line))) this.read(codeTokens(line), index);
    });
    for (const { head, start } of this.open)
      this.fail(start, head, `this "${head.key}" is never closed. Add "end" after its last line.`);
    for (const draft of this.drafts)
      draft.locals = [...draft.names].filter((name, at) => at < draft.parameters.length || !this.globals.has(name));
  }

  private read(tokens: readonly Token[], index: number): void {
    const [head] = tokens;
    if (head.key === 'end') return this.close(head, index);
    if (head.key === 'else') return this.branch(tokens, index);
    if (head.key === 'set') return this.declare(tokens[1]);
    const counter = tokens.findIndex(({ key }) => key === 'as');
    if (head.key === 'repeat' && counter > 0) this.declare(tokens[counter + 1]);
    // A whole Logo loop on one line is reported for its brackets, and needs no second error.
    if (tokens.at(-1)?.key === ']') return;
    const within = head.key === 'to' ? this.define(tokens, index) : this.open.at(-1)?.within;
    this.open.push({ head, start: index, latest: index, hasPlainElse: false, within });
  }

  private fail(index: number, token: Token, message: string): void {
    if (this.errors.length <= tortoiseLimits.errors) this.errors.push(new Fault(token, message).at(index));
  }

  private declare(name: Token | undefined): void {
    const names = this.open.at(-1)?.within?.names ?? this.globals;
    if (name && isName(name) && names.size < tortoiseLimits.variables) names.add(name.key);
  }

  private close(head: Token, index: number): void {
    const block = this.open.pop();
    if (!block) return this.fail(index, head, 'this "end" closes nothing. Remove it, or start a block above it.');
    this.partners[block.latest] = index;
    this.partners[index] = block.start;
    if (block.head.key === 'to') this.scopeAfter.set(index, this.open.at(-1)?.within);
  }

  private branch([head, second]: readonly Token[], index: number): void {
    const block = this.open.at(-1);
    if (block?.head.key !== 'if') {
      const advice = block ? `Close the "${block.head.key}" of line ${block.start + 1} first, or add` : 'Add';
      return this.fail(index, head, `this "else" has no "if". ${advice} an "if" above it.`);
    }
    if (block.hasPlainElse)
      return this.fail(index, head, `this "if" has its "else" on line ${block.latest + 1}. Remove one of them.`);
    this.partners[block.latest] = index;
    block.latest = index;
    block.hasPlainElse = second?.key !== 'if';
  }

  private define([head, name, ...rest]: readonly Token[], index: number): Draft {
    const outer = this.open.at(-1);
    if (outer) {
      const block = `the "${outer.head.key}" of line ${outer.start + 1}`;
      this.fail(index, head, `a procedure cannot be defined inside ${block}. Close that with "end" first.`);
    }
    const parameters = [...new Set(rest.filter(isName).map(({ key }) => key))];
    const draft = { name: name?.key ?? '', start: index, parameters, locals: [], names: new Set(parameters) };
    this.drafts.push(draft);
    this.scopeAfter.set(index, draft);

    const earlier = this.procedures.get(draft.name);
    if (name?.kind !== 'word')
      this.fail(index, name ?? head, 'a procedure needs a name. Write it as in "to square size".');
    else if (reservedCommands.has(name.key))
      this.fail(index, name, `${quote(name.typed)} is a command already. Choose another name.`);
    else if (earlier)
      this.fail(index, name, `${quote(name.typed)} is defined on line ${earlier.start + 1}. Choose another name.`);
    else this.procedures.set(name.key, draft);

    const odd = rest.find((token) => !isName(token));
    const twice = rest.find(({ key }, i) => key !== parameters[i]);
    if (odd)
      this.fail(index, odd, `${quote(odd.typed)} cannot name a parameter. Write it as in "to box width height".`);
    else if (twice) this.fail(index, twice, `there are two parameters called ${quote(twice.typed)}. Rename one.`);
    return draft;
  }
}
