import { centreOf, compose, group, memo, rotate, type SceneNode, translate } from '@tortile/core';
import { easeOut, lerp } from '@tortile/engine/view';
import { drawCluster } from './piece-view.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import { cellOf } from '../cut.ts';
import { centreOfPiece, type Cluster, clusterOf, isLocked, type JigsawState, type Placement } from '../rules/table.ts';

/** More clusters than this change places at once, since gliding them all would stutter. */
const mostGliding = 160;

/** One cluster on its way. */
export interface Glide {
  readonly cluster: Cluster;
  readonly from: Placement;
  readonly to: Placement;
}

/** What one step between two states looks like. */
export interface Step {
  /** Of the two states, the one with more clusters: they move apart or together as it has them. */
  readonly base: JigsawState;
  readonly glides: readonly Glide[];
  /** A piece of each gliding cluster. */
  readonly gliding: readonly number[];
  /** The clusters that were locked, or joined to a larger one, where they now lie. */
  readonly joined: readonly Cluster[];
}

export const stepBetween = memo((previous: JigsawState, state: JigsawState): Step => {
  const base = previous.count > state.count ? previous : state;
  const all = base.clusters.flatMap((cluster) => {
    if (!cluster) return [];
    const [piece] = cluster.pieces;
    return { cluster, from: clusterOf(previous, piece), to: clusterOf(state, piece) };
  });
  const moving = all
    .filter(({ from, to }) => !from.isStowed && !to.isStowed)
    .filter(({ from, to }) => from.x !== to.x || from.y !== to.y || from.turn !== to.turn);
  const glides = moving.length > mostGliding ? [] : moving;
  const joined = all
    .filter(({ from, to }) =>
      isLocked(state.setup, to)
        ? !isLocked(state.setup, from)
        : to.pieces.length > from.pieces.length && to.pieces[0] !== from.pieces[0],
    )
    .map(({ cluster, to }) => ({ ...to, pieces: cluster.pieces }));
  return { base, glides, gliding: glides.map(({ cluster }) => cluster.pieces[0]), joined };
});

/** The shortest way from one turn to another, in degrees. */
export const degreesBetween = (from: number, to: number): number => 90 * (((to - from + 5) % 4) - 1);

export function drawGlide(setup: JigsawSetup, { cluster, from, to }: Glide, progress: number): SceneNode {
  const share = easeOut(progress);
  const [piece] = cluster.pieces;
  const [start, end] = [from, to].map((placement) => centreOfPiece(setup.cut, piece, placement));
  const pivot = centreOf(cellOf(setup.cut, piece));
  const transform = compose(
    translate(lerp(start.x, end.x, share), lerp(start.y, end.y, share)),
    rotate(90 * from.turn + degreesBetween(from.turn, to.turn) * share),
    translate(-pivot.x, -pivot.y),
  );
  const { children } = drawCluster(setup, cluster);
  return group(children, { transform, cache: from.turn === to.turn });
}
