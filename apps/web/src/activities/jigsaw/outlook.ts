import type { JigsawState, JigsawUi } from '@tortile/jigsaw';
import * as v from 'valibot';
import { Remembered } from '../../kit/index.ts';

const finite = v.pipe(v.number(), v.finite());

const schema = v.object({
  ghost: v.optional(v.boolean(), true),
  preview: v.optional(v.picklist(['off', 'small', 'large']), 'off'),
  /** The puzzle that the rest belongs to. */
  puzzle: v.optional(v.string()),
  edgesOnly: v.optional(v.boolean(), false),
  camera: v.optional(v.object({ x: finite, y: finite, zoom: v.pipe(finite, v.gtValue(0)) })),
});

/** Brings back the view of the table that the first release stored. What the library has kept since goes on top. */
export function withOldOutlook({ setup }: JigsawState, ui: JigsawUi): JigsawUi {
  const { ghost, preview, puzzle, edgesOnly, camera } = new Remembered('jigsaw:outlook', (stored = {}) =>
    v.parse(schema, stored),
  ).value;
  return { ...ui, ghost, preview, ...(puzzle === setup.cut.corners.slice(0, 24) && { edgesOnly, camera }) };
}
