import { memo, type Point } from '@tortile/core';
import {
  accept,
  clamp,
  clockText,
  countOf,
  refuse,
  type Result,
  type Status,
  timeSchema,
  wholeSchema,
} from '@tortile/engine';
import * as v from 'valibot';
import { neighboursOf, unitOf } from '../cut.ts';
import { jigsawLimits } from '../limits.ts';
import { coordinate, type JigsawSetup } from './setup.ts';
import { boxOfClusters, type Cluster, clusterOf, type JigsawState, progressOf, turnedAbout } from './table.ts';

/**
 * `move` turns the cluster of each named piece by quarters about that piece, slides them all, and joins what then fits.
 * `arrange` lays clusters out, as `[piece, x, y, …]`, and joins nothing.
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
  | { readonly type: 'arrange'; readonly places: readonly number[]; readonly time: number };

export type Move = Extract<JigsawAction, { type: 'move' }>;

export const actionSchema: v.GenericSchema<unknown, JigsawAction> = v.variant('type', [
  v.object({
    type: v.literal('move'),
    pieces: v.pipe(v.array(wholeSchema(0, jigsawLimits.pieces)), v.maxLength(jigsawLimits.pieces)),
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
]);

/** Neighbours join when they are within this share of a piece of their true places. */
export const snapReach = 0.25;

/** A state being changed by one move. */
interface Draft {
  readonly setup: JigsawSetup;
  readonly clusters: (Cluster | null)[];
  firsts: readonly number[];
  count: number;
  readonly moves: number;
  readonly time: number;
}

/** The part of a slide that keeps some clusters on the table. */
export function slideOnTable({ cut, table }: JigsawSetup, clusters: readonly Cluster[], { x, y }: Point): Point {
  const box = boxOfClusters(cut, clusters);
  return {
    x: clamp(Math.round(x), Math.ceil(table.x - box.x), Math.floor(table.x + table.width - box.x - box.width)) + 0,
    y: clamp(Math.round(y), Math.ceil(table.y - box.y), Math.floor(table.y + table.height - box.y - box.height)) + 0,
  };
}

function keptOnTable(setup: JigsawSetup, cluster: Cluster): Cluster {
  const { x, y } = slideOnTable(setup, [cluster], { x: 0, y: 0 });
  return x || y ? { ...cluster, x: cluster.x + x, y: cluster.y + y } : cluster;
}

/** Remembered, so that undo gives back the very same clusters and the view keeps its pictures of them. */
export const start = memo((setup: JigsawSetup): JigsawState => {
  const { cut, places } = setup;
  const firsts = Array.from({ length: cut.rows * cut.cols }, (_, piece) => piece);
  const clusters = firsts.map((piece) => {
    const [x, y, turn] = places.slice(3 * piece, 3 * piece + 3);
    return keptOnTable(setup, { pieces: [piece], x, y, turn, raised: 0 });
  });
  return { setup, clusters, firsts, count: firsts.length, moves: 0, time: 0 };
});

/** The largest cluster that holds a true neighbour of this one, turned the same way and close to its true place. */
function matchFor(draft: Draft, cluster: Cluster, pieces: readonly number[] = cluster.pieces): Cluster | undefined {
  const { cut } = draft.setup;
  const reach = snapReach * unitOf(cut);
  let best: Cluster | undefined;
  for (const piece of pieces) {
    for (const neighbour of neighboursOf(cut, piece)) {
      if (neighbour < 0 || draft.firsts[neighbour] === cluster.pieces[0]) continue;
      const other = clusterOf(draft, neighbour);
      const fits =
        other.turn === cluster.turn && (other.x - cluster.x) ** 2 + (other.y - cluster.y) ** 2 <= reach * reach;
      if (fits && other.pieces.length > (best?.pieces.length ?? 0)) best = other;
    }
  }
  return best;
}

/** Joins all that fits a cluster. It moves to meet its first match, and later matches come to it. */
function snap(draft: Draft, moved: Cluster): void {
  let cluster = moved;
  // Only pieces that have changed place can have new matches.
  let shifted = moved.pieces;
  for (let other = matchFor(draft, cluster); other; other = matchFor(draft, cluster, shifted)) {
    const [larger, smaller] = other.pieces.length >= cluster.pieces.length ? [other, cluster] : [cluster, other];
    const { x, y } = cluster === moved ? other : cluster;
    if (cluster !== moved) shifted = shifted.concat(other.pieces);
    const firsts = draft.firsts.slice();
    for (const piece of smaller.pieces) firsts[piece] = larger.pieces[0];
    cluster = { ...moved, x, y, pieces: larger.pieces.concat(smaller.pieces) };
    draft.clusters[smaller.pieces[0]] = null;
    draft.clusters[larger.pieces[0]] = cluster;
    draft.firsts = firsts;
    draft.count--;
  }
  draft.clusters[cluster.pieces[0]] = keptOnTable(draft.setup, cluster);
}

function move(draft: Draft, { pieces, dx, dy, turn = 0 }: Move): void {
  const { setup, moves: raised } = draft;
  const turned = pieces.map((piece) => {
    const cluster = clusterOf(draft, piece);
    return { ...cluster, ...turnedAbout(setup.cut, piece, cluster, turn), raised };
  });
  // A piece may reach past the table's edge to join a group there, and the two are then drawn back together.
  const joins = turned.length === 1 && matchFor(draft, { ...turned[0], x: turned[0].x + dx, y: turned[0].y + dy });
  const slide = joins ? { x: dx, y: dy } : slideOnTable(setup, turned, { x: dx, y: dy });
  for (const cluster of turned) {
    draft.clusters[cluster.pieces[0]] = { ...cluster, x: cluster.x + slide.x, y: cluster.y + slide.y };
  }
  for (const piece of pieces) snap(draft, clusterOf(draft, piece));
}

function arrange(draft: Draft, places: readonly number[]): void {
  for (let i = 0; i < places.length; i += 3) {
    const cluster = { ...clusterOf(draft, places[i]), x: places[i + 1], y: places[i + 2] };
    draft.clusters[cluster.pieces[0]] = keptOnTable(draft.setup, cluster);
  }
}

export function apply(state: JigsawState, action: JigsawAction): Result<JigsawState> {
  if (state.count === 1) return refuse('The puzzle is finished.');
  const pieces = action.type === 'move' ? action.pieces : action.places.filter((_, i) => i % 3 === 0);
  if (pieces.length === 0) return refuse('Choose a piece to move.');
  if (pieces.some((piece) => state.firsts[piece] === undefined)) return refuse('This puzzle has no such piece.');
  if (action.type === 'arrange' && action.places.length % 3) return refuse('Each piece needs an x and a y.');
  if (action.type === 'move' && action.turn && !state.setup.rotation) return refuse('These pieces do not turn.');

  const time = Math.max(state.time, action.time);
  const draft: Draft = { ...state, clusters: state.clusters.slice(), moves: state.moves + 1, time };
  if (action.type === 'move') move(draft, action);
  else arrange(draft, action.places);
  return accept(draft, draft.count === 1 ? 'finish' : draft.count < state.count ? 'join' : 'drop');
}

export function status(state: JigsawState): Status {
  const { count, moves, time, firsts, setup } = state;
  const pieces = countOf(firsts.length, 'piece');
  if (moves === 0) return { turn: 0, message: `${pieces}. Drag two that fit together.` };
  if (count > 1) {
    const message = `${Math.floor(100 * progressOf(state))}% done: ${countOf(count - 1, 'join')} to go.`;
    return { turn: 0, time, message };
  }
  const text = clockText(time);
  const kind = setup.rotation ? `${pieces}, turned` : pieces;
  const achievement = { kind, value: time, better: 'lower', text } as const;
  return { turn: 0, time, ending: 'won', message: `Finished! ${pieces} in ${text}.`, achievement };
}
