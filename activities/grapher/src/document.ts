import { InputError } from '@tortile/core';
import * as v from 'valibot';
import { grapherLimits } from './limits.ts';
import type { Method } from './sampling/points.ts';
import { isWideEnough, largestBound, type Problem, readProblem } from './analysis/problem.ts';
import type { Rectangle } from './types.ts';

/** What the grapher shows. The texts are as they were typed, so a half-typed one can be saved too. */
export interface GrapherDocument {
  readonly expression: string;
  readonly x: readonly [string, string];
  /** A blank bound is found from the graph. */
  readonly y: readonly [string, string];
  readonly points: number;
  readonly seed: string;
  /** `both` shows random and Sobol points side by side. */
  readonly method: Method | 'both';
  /** What is in view after a pan or a zoom. Without it the view fits the rectangle. */
  readonly window?: Rectangle;
}

/** Whether a rectangle can be drawn. */
export function isUsable({ xMin, xMax, yMin, yMax }: Rectangle): boolean {
  return isWideEnough(xMin, xMax) && isWideEnough(yMin, yMax) && Math.max(-xMin, xMax, -yMin, yMax) <= 4 * largestBound;
}

const typed = v.pipe(v.string(), v.maxLength(grapherLimits.characters));

export const documentSchema: v.GenericSchema<unknown, GrapherDocument> = v.object({
  expression: typed,
  x: v.strictTuple([typed, typed]),
  y: v.strictTuple([typed, typed]),
  points: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(grapherLimits.points)),
  seed: typed,
  method: v.picklist(['random', 'sobol', 'both']),
  window: v.optional(
    v.pipe(
      v.object({ xMin: v.number(), xMax: v.number(), yMin: v.number(), yMax: v.number() }),
      v.check(isUsable, 'the view is empty, reversed or too large'),
    ),
  ),
});

export function methodsOf({ method }: Pick<GrapherDocument, 'method'>): Method[] {
  return method === 'both' ? ['random', 'sobol'] : [method];
}

/** A document's integral, or what is wrong with it. */
export function problemOrError(document: GrapherDocument): Problem | InputError {
  try {
    return readProblem(document);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
