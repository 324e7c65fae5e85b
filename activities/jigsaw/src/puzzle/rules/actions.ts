import { timeSchema, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { jigsawLimits } from '../limits.ts';
import { coordinate } from './setup.ts';

/**
 * `move` turns the cluster of each named piece by quarters about that piece, slides them all, and joins what then fits.
 * `arrange` lays clusters out, as `[piece, x, y, …]`, and joins nothing. Both take a piece out of its tray.
 * `stow` puts loose pieces at the end of a tray, in order.
 * `tray` names a tray, or adds one after the last. With no name it takes the tray away, and its pieces go to the first.
 */
export type JigsawAction =
  | {
      readonly type: 'move';
      readonly pieces: readonly number[];
      readonly dx: number;
      readonly dy: number;
      readonly turn?: number;
      readonly time: number;
    }
  | { readonly type: 'arrange'; readonly places: readonly number[]; readonly time: number }
  | { readonly type: 'stow'; readonly pieces: readonly number[]; readonly tray: number; readonly time: number }
  | { readonly type: 'tray'; readonly tray: number; readonly name?: string; readonly time: number };

export type Move = Extract<JigsawAction, { type: 'move' }>;

const pieces = v.pipe(v.array(wholeSchema(0, jigsawLimits.pieces)), v.maxLength(jigsawLimits.pieces));
const tray = wholeSchema(0, jigsawLimits.trays);

export const actionSchema: v.GenericSchema<unknown, JigsawAction> = v.variant('type', [
  v.object({
    type: v.literal('move'),
    pieces,
    dx: coordinate,
    dy: coordinate,
    turn: v.optional(wholeSchema(0, 3)),
    time: timeSchema,
  }),
  v.object({
    type: v.literal('arrange'),
    places: v.pipe(v.array(coordinate), v.maxLength(3 * jigsawLimits.pieces)),
    time: timeSchema,
  }),
  v.object({ type: v.literal('stow'), pieces, tray, time: timeSchema }),
  v.object({
    type: v.literal('tray'),
    tray,
    name: v.optional(v.pipe(v.string(), v.maxLength(jigsawLimits.trayName))),
    time: timeSchema,
  }),
]);
