import type { Migration } from '@tortile/engine';
import type { Identity } from '../download/index.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import { toStoredFiles } from './files.ts';
import { entriesOfFirstForm, type FirstDecision } from './first-decisions.ts';
import { additionOf, type Arrival, arrivalOf, type EncodedProgram } from './grow.ts';
import { emptyRecord, mergeRecords } from './merge.ts';
import type { Setting } from './types.ts';

/** A class as a list of students, with their files only until all were run. */
interface ListedClass extends Setting {
  readonly title?: string;
  readonly waiting: readonly { identity: Identity; warnings: readonly string[]; program: EncodedProgram | string }[];
  readonly students: readonly MarkedStudent[];
  readonly decisions: readonly (readonly [key: string, decision: FirstDecision])[];
}

function arrivalOfMarked(student: MarkedStudent): Arrival {
  const { key, name, number, downloadId, late, file, folder, flags, origin, main, source, checks } = student;
  const identity = { key, name, number, downloadId, late, file, folder, flags, origin };
  const program = { main, files: toStoredFiles({ [main]: source }), isPartial: true };
  return arrivalOf({ identity, warnings: [] }, main === '' ? Object.values(checks)[0].detail : program);
}

export const toRecord: Migration<unknown> = {
  name: 'keep every version and decision in one record',
  migrate(stored) {
    const { title, waiting, students, decisions, assignment, rubric, template, python } = stored as ListedClass;
    const setting = { assignment, rubric, template, python, starter: template };
    if (waiting.length + students.length === 0) return emptyRecord;
    const arrivals = new Map([
      ...students.map((student) => [student.key, arrivalOfMarked(student)] as const),
      ...waiting.map((each) => [each.identity.key, arrivalOf(each, each.program)] as const),
    ]);
    const work = additionOf(emptyRecord, setting, [...arrivals.values()], title);
    const [{ id, turn }] = work.settings;
    const results = students.map((marking) => ({
      id: arrivals.get(marking.key)?.id ?? '',
      turn,
      setting: id,
      marking,
    }));
    const decided = new Map(decisions);
    return mergeRecords(work, { results, entries: entriesOfFirstForm(work, (key) => decided.get(key)) });
  },
};
