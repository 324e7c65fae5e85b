import { group, type GroupNode, memo, outlineOf, path, rect, type SceneNode, type Style } from '@tortile/core';
import { covering, partWithin, pictureOf } from '../artwork.ts';
import { jointOutline } from '../outline.ts';
import { ids } from './ids.ts';
import { awayFromLight, cardOf, joinedSides, layersOf } from '../relief.ts';
import { boardOf } from '../rules/scatter.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import { type Cluster, matrixOf } from '../rules/table.ts';

const pictureIn = ({ artwork, cut }: JigsawSetup): SceneNode => covering(pictureOf(artwork), cut);

/** The uncut picture, in its own coordinates. */
export const drawPicture = memo((setup: JigsawSetup): GroupNode => {
  const board = boardOf(setup.cut);
  return group([partWithin(pictureIn(setup), board)], { clip: outlineOf(rect(board)), cache: true });
});

/** A cluster where it lies on the table. */
export const drawCluster = memo((setup: JigsawSetup, cluster: Cluster): GroupNode => {
  const { pieces, turn } = cluster;
  const card = cardOf(setup.cut, pictureIn(setup), pieces, turn, ids.piece(pieces[0]));
  return group(card, { transform: matrixOf(cluster) });
});

const placed = memo(
  (node: SceneNode, x: number, y: number, turn: number): GroupNode =>
    group([node], { transform: matrixOf({ x, y, turn }) }),
  2,
);

/**
 * A cluster at rest. Each piece of a group is a node of its own, which stays the same when the group grows elsewhere, so
 * that a join repaints only what is around it.
 */
export const drawAtRest = memo((setup: JigsawSetup, cluster: Cluster): readonly SceneNode[] => {
  const { pieces, x, y, turn } = cluster;
  if (pieces.length === 1) return [drawCluster(setup, cluster)];
  const sides = joinedSides(setup.cut, pieces);
  const layers = pieces
    .map((piece, i) => ({ piece, ...layersOf(setup.cut, pictureIn(setup), turn, sides[i], ids.piece(piece), piece) }))
    .sort((a, b) => a.piece - b.piece);
  return [...layers.map(({ under }) => under), ...layers.map(({ face }) => face)].map((node) =>
    placed(node, x, y, turn),
  );
});

/** The outline of a cluster on the table. */
export function traceCluster({ cut }: JigsawSetup, cluster: Omit<Cluster, 'raised'>, style: Style): GroupNode {
  return group([path(jointOutline(cut, cluster.pieces), { join: 'round', ...style })], {
    transform: matrixOf(cluster),
  });
}

/** Clusters in the hand, over the longer shadow of something lifted. */
export const drawLifted = memo((setup: JigsawSetup, clusters: readonly Cluster[]): readonly SceneNode[] => [
  ...clusters.flatMap((cluster) =>
    [9, 12, 15].map((depth) => awayFromLight(setup.cut, 0, depth, traceCluster(setup, cluster, { fill: '#00000016' }))),
  ),
  ...clusters.map((cluster) => drawCluster(setup, cluster)),
]);
