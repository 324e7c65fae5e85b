import { fit, group, scene } from '@tortile/core';
import { countOf, type Tool } from '@tortile/engine';
import { markAClassCover } from '../class/cover.ts';
import { migrations } from '../class/migrations.ts';
import { drawWall } from '../class/wall.ts';
import { emptyRecord } from './merge.ts';
import { toRecord } from './migration.ts';
import { rosterOf, settingOf } from './roster.ts';
import { recordSchema } from './schema.ts';
import type { ClassRecord } from './types.ts';

/** A class that is being marked. Its view is the first few pictures. */
export const markAClass: Tool<ClassRecord> = {
  id: 'mark-a-class',
  schema: recordSchema,
  migrations: [...migrations, toRecord],
  initial: emptyRecord,
  view(record, { width, height, theme }) {
    const students = rosterOf(record).map(({ marked }) => marked);
    const picture = drawWall(settingOf(record).rubric, students, 6) ?? markAClassCover(theme);
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    const label = `A class of ${countOf(students.length, 'student')}`;
    return scene({ width, height, background: picture.background, label }, [group([picture.root], { transform })]);
  },
};
