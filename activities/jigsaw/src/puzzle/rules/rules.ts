import { memo, type Point } from '@tortile/core';
import { accept, clamp, createRandom, refuse, type Result } from '@tortile/engine/rules';
import { neighboursOf, unitOf } from '../cut.ts';
import type { JigsawAction, Move } from './actions.ts';
import type { JigsawSetup } from './setup.ts';
import { boxOfClusters, type Cluster, clusterOf, isLocked, type JigsawState, type Tray, turnedAbout } from './table.ts';
import { nameTray, removeTray, stow, traysWithout } from './trays.ts';

/** Neighbours join when they are within this share of a piece of their true places. */
export const snapReach = 0.25;

/** A state being changed by one move. */
interface Draft {
  readonly setup: JigsawSetup;
  readonly clusters: (Cluster | null)[];
  firsts: readonly number[];
  trays: readonly Tray[];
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
  const { cut, places, inTray } = setup;
  const firsts = Array.from({ length: cut.rows * cut.cols }, (_, piece) => piece);
  const trays = [{ name: 'Box', pieces: inTray ? createRandom(cut.edges).shuffle(firsts) : [] }];
  const rows = new Map(trays[0].pieces.map((piece, place) => [piece, place % 2]));
  const clusters = firsts.map((piece) => {
    const [x, y, turn] = places.slice(3 * piece, 3 * piece + 3);
    return keptOnTable(setup, {
      pieces: [piece],
      x,
      y,
      turn,
      raised: 0,
      ...(inTray && { isStowed: true, trayRow: rows.get(piece) }),
    });
  });
  return { setup, clusters, firsts, trays, count: firsts.length, moves: 0, time: 0 };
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
        !other.isStowed &&
        other.turn === cluster.turn &&
        (other.x - cluster.x) ** 2 + (other.y - cluster.y) ** 2 <= reach * reach;
      if (fits && other.pieces.length > (best?.pieces.length ?? 0)) best = other;
    }
  }
  return best;
}

/** A cluster, moved right onto its place on the board if it is close to it and the game locks pieces. */
function drawnToBoard(setup: JigsawSetup, cluster: Cluster): Cluster {
  const isClose = cluster.turn === 0 && cluster.x ** 2 + cluster.y ** 2 <= (snapReach * unitOf(setup.cut)) ** 2;
  return setup.locks && isClose ? { ...cluster, x: 0, y: 0 } : cluster;
}

/** Joins all that fits a cluster. It moves to meet its first match, and later matches come to it, unless one is locked. */
function snap(draft: Draft, dropped: Cluster): void {
  const { setup } = draft;
  const moved = drawnToBoard(setup, dropped);
  let cluster = moved;
  // Only pieces that have changed place can have new matches.
  let shifted = moved.pieces;
  for (let other = matchFor(draft, cluster); other; other = matchFor(draft, cluster, shifted)) {
    const [larger, smaller] = other.pieces.length >= cluster.pieces.length ? [other, cluster] : [cluster, other];
    const goesToMeet: boolean = !isLocked(setup, cluster) && (cluster === moved || isLocked(setup, other));
    const { x, y } = goesToMeet ? other : cluster;
    shifted = goesToMeet ? cluster.pieces : shifted.concat(other.pieces);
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
    return { pieces: cluster.pieces, ...turnedAbout(setup.cut, piece, cluster, turn), raised };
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
    const { pieces, turn, raised } = clusterOf(draft, places[i]);
    const cluster = { pieces, turn, raised, x: places[i + 1], y: places[i + 2] };
    draft.clusters[cluster.pieces[0]] = keptOnTable(draft.setup, cluster);
  }
}

export function apply(state: JigsawState, action: JigsawAction): Result<JigsawState> {
  if (state.count === 1) return refuse('The puzzle is finished.');
  const next = { ...state, moves: state.moves + 1, time: Math.max(state.time, action.time) };
  if (action.type === 'tray')
    return action.name === undefined ? removeTray(next, action.tray) : nameTray(next, action.tray, action.name);

  const pieces = action.type === 'arrange' ? action.places.filter((_, i) => i % 3 === 0) : action.pieces;
  if (pieces.length === 0) return refuse('Choose a piece to move.');
  if (pieces.some((piece) => state.firsts[piece] === undefined)) return refuse('This puzzle has no such piece.');
  if (pieces.some((piece) => isLocked(state.setup, clusterOf(state, piece))))
    return refuse('That piece is locked in its place.');
  if (action.type === 'stow') return stow(next, pieces, action.tray);
  if (action.type === 'arrange' && action.places.length % 3) return refuse('Each piece needs an x and a y.');
  if (action.type === 'move' && action.turn && !state.setup.rotation) return refuse('These pieces do not turn.');

  const draft: Draft = { ...next, clusters: state.clusters.slice() };
  if (pieces.some((piece) => clusterOf(state, piece).isStowed)) draft.trays = traysWithout(state.trays, pieces);
  if (action.type === 'move') move(draft, action);
  else arrange(draft, action.places);
  const clicks = draft.count < state.count || pieces.some((piece) => isLocked(state.setup, clusterOf(draft, piece)));
  return accept(draft, draft.count === 1 ? 'finish' : clicks ? 'join' : 'drop');
}
