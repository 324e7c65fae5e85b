import { type Operation, operators, square, strictValue } from './operations.ts';

/** One value of a program. Its arguments `a`, `b` and `c` are the places of earlier steps. */
export type Step =
  | { readonly type: 'x' }
  | { readonly type: 'constant'; readonly value: number }
  | { readonly type: 'apply'; readonly operation: Operation; readonly a: number; readonly b?: number }
  | { readonly type: 'choose'; readonly a: number; readonly b: number; readonly c: number };

/** The place of x in every program. */
export const placeOfX = 0;

/** An expression as a flat list of steps, so that running it needs no recursion. Each method gives its step's place. */
export class Program {
  readonly steps: Step[] = [{ type: 'x' }];
  /** Each power whose exponent is a constant. `base` is a place. */
  readonly powers: { readonly base: number; readonly exponent: number }[] = [];

  constant(value: number): number {
    return this.steps.push({ type: 'constant', value }) - 1;
  }

  /** An operation on constants is worked out at once. */
  apply(operation: Operation, a: number, b?: number): number {
    const first = this.steps[a],
      second = this.steps[b ?? a];
    if (second.type === 'constant') {
      if (operation === operators['**']) this.powers.push({ base: a, exponent: second.value });
      if (first.type === 'constant') return this.constant(strictValue(operation, first.value, second.value));
      if (operation === operators['**'] && second.value === 2) return this.apply(square, a);
    }
    return this.steps.push({ type: 'apply', operation, a, b }) - 1;
  }

  /** `b if a else c`. The side that is not chosen may be undefined. */
  choose(a: number, b: number, c: number): number {
    return this.steps.push({ type: 'choose', a, b, c }) - 1;
  }
}
