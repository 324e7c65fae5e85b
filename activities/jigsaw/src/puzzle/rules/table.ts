import {
  type Box,
  boxAround,
  centreOf,
  grow,
  type Matrix,
  memo,
  type Point,
  rotate,
  transformBox,
  transformPoint,
  unite,
} from '@tortile/core';
import { cellOf, type Cut, isEdgePiece, unitOf } from '../cut.ts';
import type { JigsawSetup } from './setup.ts';

/** How pieces lie: where they put the picture's origin, and their quarter turns to the right. Pieces that fit agree on it. */
export interface Placement extends Point {
  readonly turn: number;
}

/** A loose piece, or pieces that are joined. Its first piece names it. */
export interface Cluster extends Placement {
  readonly pieces: readonly number[];
  /** The number of the move that last picked it up. */
  readonly raised: number;
}

/** A puzzle in play. It has no secrets, so it is also what the player sees. */
export interface JigsawState {
  readonly setup: JigsawSetup;
  /** Each cluster, at the number of its first piece. */
  readonly clusters: readonly (Cluster | null)[];
  /** For each piece, the first piece of its cluster. */
  readonly firsts: readonly number[];
  /** How many clusters there are: 1 when the puzzle is finished. */
  readonly count: number;
  readonly moves: number;
  readonly time: number;
}

export function clusterOf({ clusters, firsts }: Pick<JigsawState, 'clusters' | 'firsts'>, piece: number): Cluster {
  return clusters[firsts[piece]] as Cluster;
}

/** The clusters from the bottom up. Larger ones lie lower, so nothing can be lost under a group. */
export const stackOf = memo(({ clusters }: JigsawState): readonly Cluster[] =>
  clusters
    .filter((cluster) => cluster !== null)
    .sort((a, b) => b.pieces.length - a.pieces.length || a.raised - b.raised),
);

/** The transform from the picture to the table. */
export function matrixOf({ x, y, turn }: Placement): Matrix {
  const [a, b, c, d] = rotate(turn * 90);
  return [a, b, c, d, x, y];
}

/** The middle of a piece on the table. */
export function centreOfPiece(cut: Cut, piece: number, placement: Placement): Point {
  return transformPoint(matrixOf(placement), centreOf(cellOf(cut, piece)));
}

const extentOf = memo((cut: Cut, pieces: readonly number[]): Box => {
  const cell = cellOf(cut, 0);
  const corners = new Int32Array(2 * pieces.length);
  for (let i = 0; i < pieces.length; i++) {
    corners[2 * i] = pieces[i] % cut.cols;
    corners[2 * i + 1] = Math.floor(pieces[i] / cut.cols);
  }
  const { x, y, width, height } = boxAround(corners) ?? cell;
  return { x: x * cell.width, y: y * cell.height, width: (width + 1) * cell.width, height: (height + 1) * cell.height };
});

/** A box on the table around a cluster and any tabs that it can have. */
function boxOfCluster(cut: Cut, cluster: Cluster): Box {
  return grow(transformBox(matrixOf(cluster), extentOf(cut, cluster.pieces)), 0.4 * unitOf(cut));
}

/** A box on the table around one or more clusters. */
export function boxOfClusters(cut: Cut, clusters: readonly Cluster[]): Box {
  return clusters.map((cluster) => boxOfCluster(cut, cluster)).reduce((all, box) => unite(all, box) ?? all);
}

/** A placement turned by quarters about the middle of one piece. */
export function turnedAbout(cut: Cut, piece: number, placement: Placement, quarters: number): Placement {
  const turn = (placement.turn + quarters) % 4;
  const pivot = centreOfPiece(cut, piece, placement);
  const moved = centreOfPiece(cut, piece, { x: 0, y: 0, turn });
  return { x: Math.round(pivot.x - moved.x) + 0, y: Math.round(pivot.y - moved.y) + 0, turn };
}

/** Whether all the edge pieces are joined. */
export const frameIsDone = memo(({ setup, firsts }: JigsawState): boolean =>
  firsts.every((first, piece) => first === firsts[0] || !isEdgePiece(setup.cut, piece)),
);

/** The share of the joins that have been made, from 0 to 1. */
export function progressOf({ firsts, count }: JigsawState): number {
  return (firsts.length - count) / (firsts.length - 1);
}
