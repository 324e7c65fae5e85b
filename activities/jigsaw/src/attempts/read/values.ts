import { InputError, limits } from '@tortile/core';
import type { Scanner } from './scanner.ts';
import type { Position } from './words.ts';

/** A list or a tuple. */
export interface List {
  readonly kind: 'list';
  readonly at: number;
  readonly items: readonly Value[];
  /** Where it ends, for a list that is written in one piece. */
  readonly end?: number;
}

/** A dictionary or a JSON object, with repeated keys kept. `faults` are its mistakes of punctuation. */
export interface Mapping {
  readonly kind: 'mapping';
  readonly at: number;
  readonly pairs: readonly (readonly [key: Leaf, value: Value])[];
  readonly faults: readonly Leaf[];
}

/** A string; or `code`, which only running it would give a value; or a `fault`, whose text says what is mistyped. */
export interface Leaf {
  readonly kind: 'text' | 'code' | 'fault';
  readonly at: number;
  readonly text: string;
}

export type Value = List | Mapping | Leaf;

/** Finds the line and column of an offset. */
export type Locate = (offset: number) => Position;

/** What follows the name in an assignment: perhaps a type, and `=` or `+=`. */
export const assignment = /[ \t]*(?::[\w \t.,[\]|]{1,80}?)?(\+?)=(?!=)/y;

const closers: Readonly<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
const copyCall = /[ \t]*(?:\.(?:deep)?copy[ \t]*)?(?=\()/y;
const subscript =
  /[ \t]*(?:\[ *(?:['"](?<key>[^'"\n]{0,100})['"] *|(?<from>-?\d+)? *(?:(?<colon>:) *(?<to>-?\d+)? *:? *)?)\]|\.copy\( *\))/y;
/** Lists that are built from others stop here, or a few lines of `a = a + a` would fill the memory. */
const longestBuiltList = 1000;

/** Two lists as one, or code if either is something else. */
export function join(first: Value, second: Value): Value {
  if (first.kind !== 'list' || second.kind !== 'list' || first.items.length + second.items.length > longestBuiltList)
    return { kind: 'code', at: first.at, text: '+' };
  return { ...first, end: undefined, items: [...first.items, ...second.items] };
}

/** Reads literals, and the plain ways to copy and join them. Nothing is run. */
export class ValueReader {
  readonly variables: Map<string, Value> = new Map();
  private readonly scanner: Scanner;
  private readonly locate: Locate;
  private depth: number = 0;

  constructor(scanner: Scanner, locate: Locate) {
    this.scanner = scanner;
    this.locate = locate;
  }

  read(): Value {
    let value = this.readSliced();
    while (this.scanner.skip('+')) value = join(value, this.readSliced());
    return value;
  }

  private readSliced(): Value {
    const { scanner } = this;
    const isName = scanner.token.kind === 'word' && scanner.dialect === 'python';
    if (!isName) return this.readSingle();
    const { text, at } = scanner.token;
    const whole = this.variables.get(text);
    const found = scanner.ahead(subscript);
    if (!found) {
      if (!whole || !scanner.ahead(/[.[]/y)) return this.readSingle();
      scanner.next();
      return { kind: 'code', at, text };
    }
    scanner.nextAfter(subscript);
    const { from, colon, to, key } = found.groups as Partial<Record<string, string>>;
    if (whole?.kind === 'mapping' || key !== undefined) {
      const pairs = whole?.kind === 'mapping' && whole.pairs.length <= longestBuiltList ? whole.pairs : [];
      return pairs.findLast(([name]) => name.text === (key ?? from))?.[1] ?? { kind: 'code', at, text };
    }
    if (whole?.kind === 'list' && from === undefined && to === undefined) return whole;
    if (whole?.kind !== 'list' || whole.items.length > longestBuiltList) return { kind: 'code', at, text };
    if (colon) return { ...whole, items: whole.items.slice(Number(from ?? 0), Number(to ?? Infinity)) };
    return whole.items.at(Number(from)) ?? { kind: 'code', at, text };
  }

  private readSingle(): Value {
    const { scanner } = this;
    const { kind, text, at } = scanner.token;
    if (scanner.is('[({')) return this.readBrackets();
    if (kind === 'word' && /^(?:list|tuple|copy|deepcopy)$/.test(text) && scanner.ahead(copyCall)) {
      scanner.nextAfter(copyCall);
      return this.readBrackets();
    }
    if (scanner.is(',])}') || (this.depth > 0 && this.isAtStatement()))
      return { kind: 'fault', at, text: 'a value should be here.' };
    scanner.next();
    if (kind === 'open-string') return { kind: 'fault', at, text: 'a quote on this line is never closed. Close it.' };
    if (kind === 'string' || (kind === 'word' && scanner.dialect === 'data')) return { kind: 'text', at, text };
    return this.variables.get(text) ?? { kind: 'code', at, text };
  }

  /** A new statement ends any brackets that were left open, so one slip costs one set. */
  private isAtStatement(): boolean {
    const { scanner } = this;
    const { kind, text, startsLine } = scanner.token;
    if (kind !== 'word' || !startsLine || scanner.dialect === 'data') return kind === 'end';
    return /^(?:def|class|import|draw_attempt)$/.test(text) || scanner.ahead(assignment) !== null;
  }

  /** An item in brackets. The rest of an expression, such as `-450` or `draw(a, b)`, is passed over as code. */
  private readItem(): Value {
    const { scanner } = this;
    const item = this.read();
    const isOver = (): boolean => scanner.is(',:])}') || this.isAtStatement();
    const continues = scanner.is('%*') || (scanner.token.kind === 'word' && /^(?:for|if)$/.test(scanner.token.text));
    if (scanner.dialect === 'data' || isOver() || (item.kind !== 'code' && !continues)) return item;
    let text = 'text' in item ? item.text : '[';
    while (!isOver()) {
      if (scanner.is('[({')) this.readBrackets();
      else if (scanner.next().text === 'for') text = 'for';
    }
    return { kind: 'code', at: item.at, text };
  }

  private readBrackets(): Value {
    const { scanner } = this;
    const { text: opener, at } = scanner.next();
    if (++this.depth > limits.depth)
      throw new InputError({ ...this.locate(at), message: 'brackets may be nested at most 200 deep. Remove some.' });
    const items: Value[] = [];
    const pairs: [Leaf, Value][] = [];
    let [hasComma, isComprehension] = [false, false];
    while (!scanner.is('])}') && !this.isAtStatement()) {
      const item = this.readItem();
      isComprehension ||= item.kind === 'code' && item.text === 'for';
      if (opener === '{' && 'text' in item && scanner.skip(':')) pairs.push([item, this.readItem()]);
      else items.push(item);
      if (scanner.skip(',')) hasComma = true;
      else if (!scanner.is('])}') && !this.isAtStatement())
        items.push({ kind: 'fault', at: scanner.token.at, text: 'a comma or a quote is missing before this. Add it.' });
    }
    this.depth--;
    const isClosed = scanner.is(closers[opener]);
    const end = scanner.token.at + Number(scanner.is('])}'));
    scanner.skip('])}');
    if (isComprehension) return { kind: 'code', at, text: 'for' };
    if (!isClosed)
      items.push({ kind: 'fault', at, text: `this "${opener}" is never closed. Add its "${closers[opener]}".` });
    if (opener === '{') {
      const stray = (item: Value): Leaf =>
        item.kind === 'fault'
          ? item
          : { kind: 'fault', at: item.at, text: 'a name and a colon should come before this.' };
      return { kind: 'mapping', at, pairs, faults: items.map(stray) };
    }
    return opener === '(' && items.length === 1 && !hasComma ? items[0] : { kind: 'list', at, items, end };
  }
}
