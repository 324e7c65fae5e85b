import { fit, group, scene } from '@tortile/core';
import type { Tool } from '@tortile/engine';
import * as v from 'valibot';
import { storedFilesSchema } from '../handout/types.ts';
import type { StoredFiles } from '../record/types.ts';
import { setAnAssignmentCover } from './cover.ts';

/** An assignment that is being set. It may have mistakes. */
export interface Draft {
  readonly title?: string;
  /** The first is the assignment file. There are none until the teacher has chosen how to start. */
  readonly files: StoredFiles;
}

/** An assignment that is being set. */
export const setAnAssignment: Tool<Draft> = {
  id: 'set-an-assignment',
  schema: v.object({ title: v.optional(v.string()), files: storedFilesSchema }),
  initial: { files: [] },
  view({ title = 'An assignment' }, { width, height, theme }) {
    const cover = setAnAssignmentCover(theme);
    const transform = fit({ x: 0, y: 0, width: cover.width, height: cover.height }, { x: 0, y: 0, width, height });
    return scene({ width, height, background: cover.background, label: title }, [group([cover.root], { transform })]);
  },
};
