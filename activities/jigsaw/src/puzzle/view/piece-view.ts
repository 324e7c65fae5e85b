import { group, type GroupNode, memo, outlineOf, path, rect, type SceneNode, type Style } from '@tortile/core';
import { covering, partWithin, pictureOf } from '../artwork.ts';
import { jointOutline } from '../outline.ts';
import { idOfCluster } from '../controls/pointer.ts';
import { awayFromLight, cardOf } from '../relief.ts';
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
  const card = cardOf(setup.cut, pictureIn(setup), pieces, turn, idOfCluster(pieces[0]));
  return group(card, { transform: matrixOf(cluster) });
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
