import { memo, unite } from '@tortile/core';
import * as v from 'valibot';
import { isEdgePiece } from './cut.ts';
import { start } from './rules/rules.ts';
import {
  type Cluster,
  clusterOf,
  frameIsDone,
  isLoose,
  type JigsawState,
  overviewOf,
  stackOf,
  turnedAbout,
} from './rules/table.ts';
import type { JigsawUi } from './types.ts';
import { clothNames } from './view/cloths.ts';

export const nothing: readonly number[] = [];

export function startUi(state: JigsawState): JigsawUi {
  // Taking in the deal too keeps the camera still through a replay.
  const overview = unite(overviewOf(state), overviewOf(start(state.setup))) ?? state.setup.table;
  const tray = state.trays.findIndex(({ pieces }) => pieces.length > 0);
  return {
    overview,
    selected: nothing,
    selecting: false,
    edgesOnly: false,
    ghost: true,
    preview: 'off',
    ...(tray >= 0 && { tray }),
  };
}

const finite = v.pipe(v.number(), v.finite());
const camera = v.object({ x: finite, y: finite, zoom: v.pipe(finite, v.gtValue(0)) });

export const savedUiSchema: v.GenericSchema<unknown, Partial<JigsawUi>> = v.partial(
  v.object({
    camera,
    lens: camera,
    edgesOnly: v.boolean(),
    tray: v.pipe(finite, v.integer(), v.minValue(0)),
    collector: v.pipe(finite, v.integer(), v.minValue(0)),
    scroll: finite,
  }),
);

export const preferencesSchema: v.GenericSchema<unknown, Partial<JigsawUi>> = v.partial(
  v.object({
    ghost: v.boolean(),
    cloth: v.picklist(clothNames),
    preview: v.picklist(['off', 'small', 'large']),
    previewAt: v.object({ x: finite, y: finite }),
  }),
);

/** The clusters on show, from the bottom up. The edges filter hides loose inner pieces until the frame is done. */
export const shownOf = memo((state: JigsawState, edgesOnly: boolean): readonly Cluster[] =>
  edgesOnly && !frameIsDone(state)
    ? stackOf(state).filter(
        ({ pieces, x, y }) => pieces.length > 1 || !(x || y) || isEdgePiece(state.setup.cut, pieces[0]),
      )
    : stackOf(state),
);

/** The loose pieces that can be seen on the table. */
export function looseOnShow(state: JigsawState, { edgesOnly }: JigsawUi): number[] {
  return shownOf(state, edgesOnly).flatMap((cluster) => (isLoose(state.setup, cluster) ? cluster.pieces : []));
}

/** The clusters of some pieces as they lie in the hand, before they are carried anywhere. */
export const liftedOf = memo((state: JigsawState, pieces: readonly number[], turn: number): readonly Cluster[] => {
  const named = new Map(pieces.map((piece) => [clusterOf(state, piece), piece]));
  return [...named]
    .map(([cluster, piece]) => (turn ? { ...cluster, ...turnedAbout(state.setup.cut, piece, cluster, turn) } : cluster))
    .sort((a, b) => b.pieces.length - a.pieces.length);
});
