import { quote } from '@tortile/read';
import { type Expression, Fault, type Operation, type Operator, type Scope, type Variable } from './syntax.ts';
import type { Token } from './tokens.ts';
import { functionGuides, joiningWords } from './words.ts';

/** How tightly each operator holds its two sides. */
const strengths = new Map(
  [['or'], ['and'], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%'], ['^']].flatMap((signs, level) =>
    signs.map((sign) => [sign, level] as const),
  ),
);
const comparing = 2;
const power = 5;

export const isOperator = (token: Token): boolean => strengths.has(token.key);

function operation(operator: string, { column, length }: Token, operands: readonly Expression[]): Operation {
  return { operator: operator as Operator, operands, column, length };
}

const slotsByList = new WeakMap<readonly string[], ReadonlyMap<string, number>>();

/** Where a name is in a list that no longer changes. A search of 500 names for each word would be slow. */
function slotOf(name: string, names: readonly string[]): number | undefined {
  let slots = slotsByList.get(names);
  if (!slots) slotsByList.set(names, (slots = new Map(names.map((known, slot) => [known, slot]))));
  return slots.get(name);
}

/** The variable that a word names, if there is one. */
export function findVariable({ key: name, column, length }: Token, { within, globals }: Scope): Variable | undefined {
  const localSlot = within && slotOf(name, within.locals);
  const slot = localSlot ?? slotOf(name, globals);
  if (slot === undefined) return undefined;
  return { operator: 'variable', name, slot, local: localSlot !== undefined, column, length };
}

/** Reads values from the tokens of one line, from left to right. */
export class ValueReader {
  readonly tokens: readonly Token[];
  readonly scope: Scope;
  /** The index of the next token. The first is the command. */
  at: number = 1;

  constructor(tokens: readonly Token[], scope: Scope) {
    this.tokens = tokens;
    this.scope = scope;
  }

  peek(): Token | undefined {
    return this.tokens[this.at];
  }

  /** Passes the next token if it is this one. */
  skip(key: string): boolean {
    if (this.peek()?.key !== key) return false;
    this.at++;
    return true;
  }

  /** A whole expression, such as `n / 3 + 1`. */
  expression(weakest: number = 0): Expression {
    let left = this.prefixed();
    let compared = false;
    for (let sign = this.peek(); sign; sign = this.peek()) {
      if (sign.key === '=') throw new Fault(sign, '"=" does not compare. Did you mean "=="?');
      const strength = strengths.get(sign.key);
      if (strength === undefined || strength < weakest) break;
      if (compared && strength === comparing)
        throw new Fault(sign, 'comparisons cannot be chained. Join them with "and", as in "0 < x and x < 9".');
      compared = strength === comparing;
      this.at++;
      left = operation(sign.key, sign, [left, this.expression(strength === power ? power : strength + 1)]);
    }
    return left;
  }

  /** Whether one of several values starts here. A sign starts one only in the form ` -5`. */
  startsArgument(): boolean {
    const token = this.peek();
    if (!token) return false;
    if (token.key === '-' || token.key === '+') return token.spaced && this.tokens[this.at + 1]?.spaced === false;
    return token.kind === 'number' || token.key === '(' || (token.kind === 'word' && !joiningWords.has(token.key));
  }

  /** One of several values: a signed number, a name, or an expression in brackets. */
  argument(): Expression {
    const sign = this.tokens[this.at];
    if (this.skip('-')) return negate(sign, this.single(false));
    this.skip('+');
    return this.single(false);
  }

  private prefixed(): Expression {
    const sign = this.tokens[this.at];
    if (this.skip('not')) return operation('not', sign, [this.expression(comparing)]);
    if (this.skip('-')) return negate(sign, this.expression(power));
    return this.skip('+') ? this.expression(power) : this.single(true);
  }

  private single(mayTakeArguments: boolean): Expression {
    const token = this.peek();
    if (!token) {
      const last = this.tokens[this.at - 1];
      throw new Fault(last, `a value is missing after ${quote(last.typed)}. Add a number or a name.`);
    }
    this.at++;
    if (token.kind === 'number') return this.number(token);
    if (token.key === '(') return this.closed(token, this.expression());
    if (token.kind === 'word' && !joiningWords.has(token.key))
      return findVariable(token, this.scope) ?? this.call(token, mayTakeArguments);
    const advice = token.key === ':' ? 'Write the name without a colon.' : 'Put a number or a name here.';
    throw new Fault(token, `${token.kind === 'text' ? 'text' : quote(token.typed)} is not a number. ${advice}`);
  }

  private number(token: Token): number {
    const after = this.peek();
    if (after && !after.spaced && (after.kind === 'word' || after.kind === 'number')) {
      const span = { column: token.column, length: token.length + after.length };
      const typed = quote(token.typed + after.typed);
      throw new Fault(span, `${typed} is not a number. Write it in digits, with no unit, and multiply with "*".`);
    }
    const value = Number(token.typed);
    if (!Number.isFinite(value)) throw new Fault(token, 'this number is too large. Use a smaller one.');
    return value;
  }

  private closed<Value>(opening: Token, value: Value): Value {
    if (this.skip(')')) return value;
    const found = this.peek();
    if (!found) throw new Fault(opening, 'this bracket is never closed. Add ")".');
    if (found.key === ',')
      throw new Fault(found, 'brackets hold one value. Put spaces between values, as in "goto 10 -5".');
    throw new Fault(found, `${quote(found.typed)} is not expected here. Put an operator or ")" before it.`);
  }

  /** A function with its values, as `random 1 6` or as `random(1, 6)`. */
  private call(name: Token, mayTakeArguments: boolean): Expression {
    const guide = functionGuides.get(name.key);
    if (!guide) throw this.unknownName(name);
    const most = guide.takes.length;
    const operands: Expression[] = [];
    const opening = this.peek();
    if (opening?.key === '(' && !opening.spaced) {
      this.at++;
      if (this.peek()?.key !== ')') {
        do operands.push(this.expression());
        while (this.skip(','));
      }
      this.closed(opening, operands);
    } else if (most > 0 && !mayTakeArguments) {
      throw new Fault(name, `${quote(name.typed)} needs brackets here. Write it as "(${guide.example})".`);
    } else {
      while (operands.length < most && this.startsArgument()) operands.push(this.argument());
    }
    if (operands.length > most || (operands.length < most && name.key !== 'random')) {
      const count = ['no values', 'one value', 'two values'][most];
      throw new Fault(name, `${quote(name.typed)} takes ${count}. Write it as in "${guide.example}".`);
    }
    return operation(name.key, name, operands);
  }

  private unknownName(name: Token): Fault {
    const { within, globals, procedures, speller } = this.scope;
    if (procedures.has(name.key))
      return new Fault(name, `${quote(name.typed)} is a procedure, not a number. Call it on a line of its own.`);
    const known = [...(within?.locals ?? []), ...globals];
    const guess = name.length > 1 && speller.suggest(name.key, known, known.length, functionGuides.keys());
    const advice = guess || ` Give it a value first, as in ${quote(`set ${name.typed} 10`)}.`;
    return new Fault(name, `unknown name ${quote(name.typed)}.${advice}`);
  }
}

function negate(sign: Token, value: Expression): Expression {
  return typeof value === 'number' ? 0 - value : operation('-', sign, [0, value]);
}
