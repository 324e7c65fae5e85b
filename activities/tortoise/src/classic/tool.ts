import { type Tool, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { countLines } from '../rules/language/lines.ts';
import { tortoiseLimits } from '../rules/limits.ts';
import { sourceSchema } from '../tool.ts';
import type { TortoiseClassicDocument, TortoiseClassicUi } from '../types.ts';
import { classicStatus, editClassic } from './controls.ts';
import { viewClassic } from './view.ts';

const boat = `# A sailing boat
color saddle brown
move 100
right 120
move 50
right 60
move 150
right 60
move 50
right 120
move 100

color gray40
left 90
move 170

color red
right 150
move 170
right 120
move 85
color orange
move 68
right 115
move 162
`;

/** The course's page: a program that is run one line at a time, and grows as its boxes are clicked. */
export const tortoiseClassic: Tool<TortoiseClassicDocument, TortoiseClassicUi> = {
  id: 'tortoise-classic',
  schema: v.pipe(
    v.object({ source: sourceSchema, line: wholeSchema(0, tortoiseLimits.document) }),
    v.check(({ source, line }) => line <= countLines(source), 'the counter is past the last line'),
  ),
  initial: { source: boat, line: 0 },
  view: viewClassic,
  edit: editClassic,
  status: classicStatus,
  buttons: () => [
    { command: 'left', label: 'Left 30' },
    { command: 'right', label: 'Right 30' },
    { command: 'restart', label: 'Restart' },
    { command: 'back', label: 'Back' },
    { command: 'next', label: 'Next' },
    { command: 'all', label: 'Run all' },
  ],
};
