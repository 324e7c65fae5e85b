import { createRandom, type Random } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { type Expression, Fault, type Operation, type Variable } from '../language/syntax.ts';
import type { State } from './state.ts';

const radians = Math.PI / 180;

/** The random stream starts afresh this often, so that a run can be picked up anywhere from a count alone. */
const rollsPerStream = 4096;

/** Whether two numbers differ by no more than rounding, so that `0.1 + 0.2 == 0.3` and a closed square is at 0. */
function same(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9;
}

/** Works out expressions against a state. Every result is finite, or it throws a `Fault`. */
export class Evaluator {
  private readonly state: State;
  private readonly seed: string;
  private stream: Random | undefined;

  constructor(state: State, seed: string) {
    this.state = state;
    this.seed = seed;
  }

  value(expression: Expression): number {
    if (typeof expression === 'number') return expression;
    if (expression.operator === 'variable') {
      const value = this.state.values[this.placeOf(expression)];
      if (!Number.isNaN(value)) return value;
      throw new Fault(expression, `${quote(expression.name)} has no value yet. Set it before this line runs.`);
    }
    const result = this.apply(expression);
    if (Number.isFinite(result)) return result;
    throw new Fault(
      expression,
      Number.isNaN(result)
        ? 'a negative number has no such root. Check the value with "if", or use "abs".'
        : 'the result is too large to hold. Check for a number that grows without end.',
    );
  }

  assign(variable: Variable, value: number): void {
    this.state.values[this.placeOf(variable)] = value;
  }

  private placeOf({ local, slot }: Variable): number {
    const { calls } = this.state;
    return local ? calls[calls.length - 1].base + slot : slot;
  }

  private apply(operation: Operation): number {
    const { operator, operands } = operation;
    const a = operands.length > 0 ? this.value(operands[0]) : 0;
    if (operator === 'and') return Number(a !== 0 && this.value(operands[1]) !== 0);
    if (operator === 'or') return Number(a !== 0 || this.value(operands[1]) !== 0);
    const b = operands.length > 1 ? this.value(operands[1]) : 0;
    switch (operator) {
      case '+':
        return a + b;
      case '-':
        return a - b;
      case '*':
        return a * b;
      case '/':
        return a / divisor(operation, b);
      case '%':
        return a - b * Math.floor(a / divisor(operation, b));
      case '^':
        return (b < 0 ? divisor(operation, a) : a) ** b;
      case '==':
        return Number(same(a, b));
      case '!=':
        return Number(!same(a, b));
      case '<':
        return Number(a < b && !same(a, b));
      case '<=':
        return Number(a < b || same(a, b));
      case '>':
        return Number(a > b && !same(a, b));
      case '>=':
        return Number(a > b || same(a, b));
      case 'not':
        return Number(a === 0);
      case 'sin':
        return sine(a);
      case 'cos':
        return sine((a % 360) + 90);
      case 'tan':
        return sine(a) / divisor(operation, sine((a % 360) + 90));
      case 'sqrt':
        return Math.sqrt(a);
      case 'abs':
        return Math.abs(a);
      case 'round':
        return Math.round(a);
      case 'floor':
        return Math.floor(a);
      case 'min':
        return Math.min(a, b);
      case 'max':
        return Math.max(a, b);
      case 'pi':
        return Math.PI;
      case 'xcor':
        return this.state.x;
      case 'ycor':
        return this.state.y;
      case 'heading':
        return this.state.heading;
      case 'random':
        if (operands.length === 0) return this.roll();
        return operands.length === 1 ? this.pick(operation, 0, Math.ceil(a) - 1) : this.pick(operation, a, b);
    }
  }

  private pick(operation: Operation, low: number, high: number): number {
    const count = Math.floor(high) - Math.ceil(low) + 1;
    if (count > 0) return Math.ceil(low) + Math.floor(this.roll() * count);
    throw new Fault(
      operation,
      `there is no whole number from ${low} to ${high} to pick. Write it as in "random 10" or "random 1 6".`,
    );
  }

  private roll(): number {
    const used = this.state.rolls % rollsPerStream;
    if (!this.stream || used === 0) {
      this.stream = createRandom(`${this.seed}/${(this.state.rolls - used) / rollsPerStream}`);
      for (let i = 0; i < used; i++) this.stream.float();
    }
    this.state.rolls++;
    return this.stream.float();
  }
}

function sine(degrees: number): number {
  return degrees % 180 === 0 ? 0 : Math.sin((degrees % 360) * radians);
}

function divisor(operation: Operation, value: number): number {
  if (value !== 0) return value;
  throw new Fault(operation, 'division by zero. Check the value with "if" before this line.');
}
