import { InputError, memo, parseColour, type Problem } from '@tortile/core';
import { createLocator, quote } from '@tortile/read';
import { findChanges } from './changes.ts';
import { faultIn, holdsAttempts, readList, resemblesPlacement, wordsOf } from './lists.ts';
import { Scanner } from './scanner.ts';
import { assignment, join, type List, type Locate, type Value, ValueReader } from './values.ts';
import {
  type Findings,
  type FoundSet,
  pieceNamed,
  placeNamed,
  refuseTooMany,
  resemblesPiece,
  resemblesPlace,
} from './words.ts';

/** What a program says about its lists, gathered line by line. */
interface Program {
  readonly variables: Map<string, Value>;
  /** Where each name was last given a value, in the order that the names first appear. */
  readonly assignedAt: Map<string, number>;
  readonly drawn: Set<string>;
  readonly warnings: Problem[];
  /** Where the `append`, `extend` and `+=` are that have been applied. */
  readonly followed: Set<number>;
}

const addition = /\.(append|extend)[ \t]*(?=\()/y;
const namedArgument = /[ \t]*\(\s*(?:\w+\s*=\s*)?([\p{L}_][\p{L}\p{N}_]*)(?:\[ *: *\])?\s*\)/uy;

/** Whether a list is an attempt by its content alone, even a mistyped one. */
const resemblesAttempt = memo((list: List): boolean => {
  if (list.items.some(resemblesPlacement)) return true;
  const [first = '', second = ''] = list.items.length > 0 ? wordsOf(list.items[0]) : [];
  if (faultIn(list)) return /^\s*piece/i.test(first);
  // A lookup table has a row for each piece or place, so a single row that is half right is a slip.
  const isHalfRight = pieceNamed(first)
    ? !resemblesPiece(second) && !parseColour(second)
    : placeNamed(second) && !resemblesPlace(first);
  const [row] = list.items;
  return (
    list.items.length === 1 && row.kind === 'list' && row.items.length <= 3 && second !== '' && Boolean(isHalfRight)
  );
});

const mentionsPlacement = memo((list: List): boolean =>
  list.items.some((item) => {
    const words = wordsOf(item);
    return words.some(resemblesPiece) && words.some(resemblesPlace);
  }),
);

/** Whether a row of two or three words names a piece and some side or corner, though not as the course does. */
const comesClose = memo((list: List): boolean =>
  list.items.some((item) => {
    const words = wordsOf(item);
    const isWordsOnly = item.kind === 'list' && item.items.length === words.length && words.length <= 3;
    return isWordsOnly && words.some((word) => /top|bottom|upper|lower|box/i.test(word)) && words.some(resemblesPiece);
  }),
);

function isNamedAsSet(name: string, { drawn }: Program): boolean {
  return drawn.has(name) || /^(?:solution|attempt_?\d+\w*|attempt)$/i.test(name);
}

function isSet(name: string, list: List, program: Program): boolean {
  if (isNamedAsSet(name, program)) return !holdsAttempts(list) || program.drawn.has(name);
  if (!/^attempt/i.test(name)) return resemblesAttempt(list);
  return list.items.length === 0 || resemblesAttempt(list) || mentionsPlacement(list);
}

const isAttempt = (value: Value | undefined): boolean => value?.kind === 'list' && resemblesAttempt(value);

/** Walks a program's statements. Only what is outside functions is sure to run, so a function adds only whole attempts. */
class ProgramReader implements Program {
  readonly variables: Map<string, Value>;
  readonly assignedAt: Map<string, number> = new Map();
  readonly drawn: Set<string> = new Set();
  readonly warnings: Problem[] = [];
  readonly followed: Set<number> = new Set();
  private readonly scanner: Scanner;
  private readonly values: ValueReader;
  private readonly locate: Locate;
  private isInFunction: boolean = false;

  constructor(source: string, locate: Locate) {
    this.locate = locate;
    this.scanner = new Scanner(source, 'python');
    this.values = new ValueReader(this.scanner, locate);
    this.variables = this.values.variables;
    while (!this.scanner.isDone) this.step();
    const { endlessStringAt } = this.scanner;
    if (endlessStringAt !== undefined)
      this.warn(endlessStringAt, 'these triple quotes are never closed, so nothing after them is read. Close them.');
  }

  private warn(at: number, message: string): void {
    this.warnings.push({ ...this.locate(at), message });
  }

  private step(): void {
    const { scanner } = this;
    const followsStatement = scanner.skip(';');
    const { kind, text, at, startsLine } = scanner.token;
    if (kind !== 'word') return void scanner.next();
    const isUnindented = at === 0 || scanner.source[at - 1] === '\n';
    if (startsLine && isUnindented) this.isInFunction = text === 'def' || text === 'class';
    if (text === 'def') scanner.nextAfter(/[ \t]*\w*/y);
    else if (text === 'draw_attempt' && scanner.ahead(/[ \t]*\(/y)) this.readCall();
    else if ((startsLine || followsStatement) && scanner.ahead(assignment)) this.readAssignment();
    else if (startsLine && isUnindented && scanner.ahead(addition)) this.readAddition();
    else scanner.next();
  }

  private readAssignment(): void {
    const { scanner } = this;
    const targets = [];
    const adds = Boolean(scanner.ahead(assignment)?.[1]);
    do {
      targets.push(scanner.token);
      scanner.nextAfter(assignment);
    } while (scanner.token.kind === 'word' && !scanner.token.startsLine && scanner.ahead(assignment));
    let value = this.values.read();
    if (!scanner.token.startsLine && !scanner.isDone && !scanner.is(';')) value = this.withRestOfLine(value);
    for (const { text: name, at } of targets) {
      const earlier = this.variables.get(name);
      const isNumberedSet = !earlier && value.kind === 'list' && /^attempt_?\d/i.test(name);
      if (this.isInFunction && (adds || isAttempt(earlier) || !(isNumberedSet || isAttempt(value)))) continue;
      if (!adds && isAttempt(earlier) && earlier !== value) {
        const { line } = this.locate(this.assignedAt.get(name) ?? 0);
        this.warn(at, `${quote(name)} replaces the set of that name on line ${line}. Rename one to keep both.`);
      }
      if (adds && (at === 0 || scanner.source[at - 1] === '\n')) this.followed.add(at);
      this.assign(name, at, adds && earlier ? join(earlier, value) : value);
    }
  }

  /** More follows a value: placements that lack their outer brackets, a stray bracket, or an expression. */
  private withRestOfLine(value: Value): Value {
    const { at, text } = this.scanner.token;
    if (value.kind !== 'list' || !this.scanner.is(',])')) return { kind: 'code', at, text };
    if (resemblesPlacement(value)) {
      const items: Value[] = [value];
      while (this.scanner.skip(',') && this.scanner.is('[(')) items.push(this.values.read());
      return { ...value, items };
    }
    const fault = { kind: 'fault', at, text: `the list has ended before this "${text}". Check its brackets.` } as const;
    return { ...value, items: [...value.items.slice(0, 1000), fault] };
  }

  private assign(name: string, at: number, value: Value): void {
    this.variables.set(name, value);
    this.assignedAt.set(name, at);
  }

  private readAddition(): void {
    const { text: name, at } = this.scanner.token;
    const method = this.scanner.ahead(addition)?.[1];
    const earlier = this.variables.get(name);
    this.scanner.nextAfter(addition);
    if (earlier?.kind !== 'list') return;
    const added = this.values.read();
    this.variables.set(name, join(earlier, method === 'extend' ? added : { kind: 'list', at, items: [added] }));
    if (!resemblesPlacement(earlier)) this.followed.add(at);
  }

  private readCall(): void {
    const { scanner } = this;
    const { at } = scanner.token;
    const name = scanner.ahead(namedArgument)?.[1];
    scanner.next();
    const value = this.values.read();
    if (name === undefined && value.kind === 'list' && (!this.isInFunction || isAttempt(value))) {
      const ownName = this.variables.has('draw_attempt') ? `draw_attempt_line_${this.locate(at).line}` : 'draw_attempt';
      this.assign(ownName, at, value);
      refuseTooMany(this.drawn.add(ownName).size, 'sets');
    } else if (name !== undefined && (this.variables.has(name) || (this.isInFunction && name !== 'attempt'))) {
      this.drawn.add(name);
    } else if (!this.isInFunction) {
      this.warn(at, `draw_attempt is given ${name ? quote(name) : 'something'} that no list above it defines.`);
    }
  }
}

/** The lists that a dictionary or a list holds, by their keys or indices. */
function listsIn(value: Value): (readonly [key: string, list: List])[] {
  if ('text' in value) return [];
  const entries =
    value.kind === 'list'
      ? value.items.map((item, index) => [`${index}`, item] as const)
      : value.pairs.map(([key, item]) => [key.text, item] as const);
  return entries.filter((entry): entry is readonly [string, List] => entry[1].kind === 'list');
}

const holdsSets = memo((value: Value): boolean => listsIn(value).some(([, list]) => resemblesAttempt(list)));

/** Finds the attempts in a Python program, valid or not, without running it. */
export function readPython(source: string): Findings {
  const locate = createLocator(source);
  const program: Program = new ProgramReader(source, locate);
  const { variables, assignedAt, drawn, warnings } = program;
  const readOnce = memo((list: List) => readList(list, locate));
  const sets: FoundSet[] = [];
  const add = (name: string, at: number, list: List): void =>
    refuseTooMany(sets.push({ name, ...locate(at), ...readOnce(list) }), 'sets');
  const passOver = (name: string, at: number, reason: string): unknown =>
    warnings.push({ ...locate(at), message: `${quote(name)} is not read: ${reason}` });
  const named = new Set(variables.values());
  const searched = new Set<Value>();
  for (const [name, at] of assignedAt) {
    const value = variables.get(name) as Value;
    if (value.kind === 'list' && isSet(name, value, program)) add(name, at, value);
    else if (value.kind !== 'list' && isNamedAsSet(name, program))
      passOver(name, at, 'it is not a plain list, and Tortile runs no code.');
    else if (value.kind === 'list' && comesClose(value))
      passOver(name, at, "none of its entries is a placement such as ['Piece A', 'Top left'].");
    else if (!searched.has(value)) {
      searched.add(value);
      for (const [key, list] of listsIn(value))
        if (!named.has(list) && list.items.some(resemblesPlacement)) add(`${name}_${key}`, list.at, list);
    }
  }
  const lastSetAt = [...assignedAt].reduce(
    (last, [name, at]) => (isAttempt(variables.get(name)) ? Math.max(last, at) : last),
    0,
  );
  const matters = (name: string, at: number): boolean => {
    const value = variables.get(name);
    if (value === undefined || 'text' in value) return false;
    const holdsSet = holdsSets(value) || (value.kind === 'list' && isSet(name, value, program));
    // A placement with a name of its own may be in a set already.
    return holdsSet || (resemblesPlacement(value) && lastSetAt > (assignedAt.get(name) ?? 0) && lastSetAt < at);
  };
  for (const { at, name } of findChanges(source, { matters, followed: program.followed })) {
    const message = `this changes ${quote(name)}, but Tortile runs no code. The set is read as it was written.`;
    warnings.push({ ...locate(at), message });
  }
  return { sets, warnings, drawn: sets.flatMap(({ name = '' }) => (drawn.has(name) ? name : [])) };
}

/** A list of strings or of such lists, exactly as it is spelt. */
export type Spelt = string | null | readonly Spelt[];

/** A list that a program assigns to a name. */
export interface Literal {
  readonly value: Spelt;
  readonly line: number;
}

function spelt(value: Value, depth: number): Spelt {
  if (value.kind === 'text') return value.text;
  return value.kind === 'list' && depth > 0 ? value.items.slice(0, 100).map((item) => spelt(item, depth - 1)) : null;
}

/** The lists that a program names, without running it. */
export function literalsIn(source: string): Map<string, Literal> {
  const locate = createLocator(source);
  try {
    const { variables, assignedAt } = new ProgramReader(source, locate);
    const lists = [...variables].filter(([, value]) => value.kind === 'list').slice(0, 1000);
    return new Map(
      lists.map(([name, value]) => [
        name,
        { value: spelt(value, 2), line: locate(assignedAt.get(name) ?? 0).line ?? 1 },
      ]),
    );
  } catch (error) {
    // Brackets nested past all reason hide the lists, and Python will say so.
    if (error instanceof InputError) return new Map();
    throw error;
  }
}
