import { timeSchema, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { tetrisLimits } from './pieces.ts';

export const slides = ['left', 'right', 'down'] as const;

/** The moves that repeat while their key is held. */
export type Slide = (typeof slides)[number];

/** How a held key repeats, in milliseconds: the wait before the first repeat, and between the rest. */
export interface Repeat {
  readonly delay: number;
  readonly interval: number;
}

/** A whole move at once, as the computer plays and hints: where the piece lands, after a hold or not. */
export interface Placement {
  readonly hold: boolean;
  readonly turns: number;
  readonly row: number;
  readonly col: number;
}

/** Something done at a `time`, in whole milliseconds of play. A slide with `repeat` goes on until its `release`. */
export type TetrisAction = { readonly time: number } & (
  | { readonly type: 'start' | 'wait' | 'turnLeft' | 'turnRight' | 'turnHalf' | 'drop' | 'hold' }
  | { readonly type: Slide; readonly times?: number; readonly repeat?: Repeat }
  /** Without a `slide`, every key comes up. */
  | { readonly type: 'release'; readonly slide?: Slide }
  | ({ readonly type: 'place' } & Placement)
);

const time = timeSchema;
const position = wholeSchema(-tetrisLimits.pieceSide, tetrisLimits.mostSide);

export const actionSchema: v.GenericSchema<unknown, TetrisAction> = v.variant('type', [
  v.object({ time, type: v.picklist(['start', 'wait', 'turnLeft', 'turnRight', 'turnHalf', 'drop', 'hold']) }),
  v.object({
    time,
    type: v.picklist(slides),
    times: v.optional(wholeSchema(1, tetrisLimits.mostSide)),
    repeat: v.optional(v.object({ delay: wholeSchema(1, 1000), interval: wholeSchema(1, 1000) })),
  }),
  v.object({ time, type: v.literal('release'), slide: v.optional(v.picklist(slides)) }),
  v.object({
    time,
    type: v.literal('place'),
    hold: v.boolean(),
    turns: wholeSchema(0, 3),
    row: position,
    col: position,
  }),
]);
