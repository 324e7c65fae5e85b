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
import { boardOf } from './scatter.ts';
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
  /** Whether it is in a tray. Its place is then where it last lay, which a move out of the tray starts from. */
  readonly isStowed?: boolean;
  /** The row that it keeps to while it is in a tray that shows two. */
  readonly trayRow?: number;
}

/** A named row of loose pieces, off the table. */
export interface Tray {
  readonly name: string;
  readonly pieces: readonly number[];
}

/** A puzzle in play. It has no secrets, so it is also what the player sees. */
export interface JigsawState {
  readonly setup: JigsawSetup;
  /** Each cluster, at the number of its first piece. */
  readonly clusters: readonly (Cluster | null)[];
  /** For each piece, the first piece of its cluster. */
  readonly firsts: readonly number[];
  /** There is always a first tray. */
  readonly trays: readonly Tray[];
  /** How many clusters there are: 1 when the puzzle is finished. */
  readonly count: number;
  readonly moves: number;
  readonly time: number;
}

export function clusterOf({ clusters, firsts }: Pick<JigsawState, 'clusters' | 'firsts'>, piece: number): Cluster {
  return clusters[firsts[piece]] as Cluster;
}

/** Whether a cluster lies at its place on the board, in a game where it then stays there. */
export function isLocked({ locks }: JigsawSetup, { x, y, turn }: Placement): boolean {
  return locks === true && x === 0 && y === 0 && turn === 0;
}

/** Whether a cluster is one piece that can still be moved. */
export function isLoose(setup: JigsawSetup, cluster: Cluster): boolean {
  return cluster.pieces.length === 1 && !isLocked(setup, cluster);
}

export function looseOnTable(state: JigsawState): number[] {
  return stackOf(state).flatMap((cluster) => (isLoose(state.setup, cluster) ? cluster.pieces : []));
}

/** The clusters on the table, from the bottom up. Locked and larger ones lie lower, so nothing is lost under them. */
export const stackOf = memo(({ setup, clusters }: JigsawState): readonly Cluster[] =>
  clusters
    .filter((cluster): cluster is Cluster => cluster !== null && !cluster.isStowed)
    .sort(
      (a, b) =>
        Number(isLocked(setup, b)) - Number(isLocked(setup, a)) ||
        b.pieces.length - a.pieces.length ||
        a.raised - b.raised,
    ),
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

export const middleOf = (state: JigsawState, piece: number): Point =>
  centreOfPiece(state.setup.cut, piece, clusterOf(state, piece));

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

/** A box around the board and every piece on the table; or around just some pieces. */
export function overviewOf(state: JigsawState, pieces?: readonly number[]): Box {
  const { cut } = state.setup;
  if (pieces)
    return boxOfClusters(
      cut,
      pieces.map((piece) => clusterOf(state, piece)),
    );
  return stackOf(state).reduce(
    (all, cluster) => unite(all, boxOfCluster(cut, cluster)) ?? all,
    grow(boardOf(cut), 0.4 * unitOf(cut)),
  );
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

/** How many more joins finish the puzzle. All that is locked counts as joined, through the board. */
export const joinsLeft = memo((state: JigsawState): number => state.count - Math.max(1, lockedCount(state)));

const lockedCount = memo(
  (state: JigsawState): number => stackOf(state).filter((cluster) => isLocked(state.setup, cluster)).length,
);

/** The share of the joins that have been made, from 0 to 1. The first piece on the board counts as one. */
export function progressOf(state: JigsawState): number {
  const joins = state.firsts.length - Number(lockedCount(state) === 0);
  return (joins - joinsLeft(state)) / joins;
}
