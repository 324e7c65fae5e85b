import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classWith, decided, run, withFiles } from '../../test/classes.ts';
import { classOf, type ClassRecord, mergeRecords, openRecord, saveRecord } from '../index.ts';

/** Two share an id of Canvas's, two a file's name, and two a path. Each one's work and comments carry their name. */
const people: Record<string, (version: number) => [path: string, header?: string]> = {
  ann: (version) => [`leeann_101_${10 + version}_stars.py`],
  mo: (version) => [`roemo_101_${20 + version}_stars.py`],
  bo: (version) => [`kimbo_LATE_2_${30 + version}_stars.py`],
  cy: () => ['cy/main.py'],
  di: () => ['di/main.py'],
  ed: () => ['work.py', '# Student name: Ed Fox\n# Student no: n1111111\n'],
  flo: () => ['work.py', '# Student name: Flo Gee\n# Student no: n2222222\n'],
};

function fileOf(name: string, version: number) {
  const [path, header = ''] = people[name](version);
  return { [path]: `${header}owner = '${name}'\nversion = ${version}` };
}

const copy = fc.nat(2);
const person = fc.constantFrom(...Object.keys(people));
const steps = fc.array(
  fc.oneof(
    fc.record({ do: fc.constant('add'), copy, person, version: fc.nat(2), runs: fc.nat(2) }),
    fc.record({ do: fc.constant('comment'), copy, place: fc.nat() }),
    fc.record({ do: fc.constant('merge'), copy, from: copy }),
    fc.record({ do: fc.constant('reload'), copy }),
  ),
  { minLength: 15, maxLength: 40 },
);

function ownersOf({ files }: ClassRecord, { versions }) {
  const textOf = ({ program }) => atob(new Map(files).get(program.files[0][1]) ?? '');
  return [...new Set<string | undefined>(versions.map((version) => /owner = '(\w+)'/.exec(textOf(version))?.[1]))];
}

test('through adds, interruptions, merges and reloads, no decision is lost or moves to another student', async () => {
  const first = await classWith(fileOf('ann', 0));
  const property = fc.asyncProperty(steps, async (all) => {
    const copies = [first, first, first];
    /** Each person's comments that no marker has seen and written over. */
    const standing = new Map(Object.keys(people).map((name) => [name, new Set<string>()]));
    for (const [index, step] of all.entries()) {
      const record = copies[step.copy];
      if (step.do === 'add')
        copies[step.copy] = await run(await withFiles(record, fileOf(step.person, step.version)), step.runs);
      else if (step.do === 'merge') copies[step.copy] = mergeRecords(record, copies[step.from]);
      else if (step.do === 'reload') copies[step.copy] = openRecord(JSON.parse(saveRecord(record)));
      else {
        const { students } = classOf(record);
        const student = students[step.place % students.length];
        const [owner = ''] = ownersOf(record, student);
        for (const { value } of student.entries) standing.get(owner)?.delete(value as string);
        standing.get(owner)?.add(`${owner} ${index}`);
        copies[step.copy] = decided(record, `Marker ${step.copy}`, {
          kind: 'comment',
          student: student.key,
          value: `${owner} ${index}`,
        });
      }
    }
    const [a, b, c] = copies;
    const merged = mergeRecords(mergeRecords(a, b), c);
    expect(mergeRecords(c, mergeRecords(b, a))).toEqual(merged);
    for (const each of copies) expect(mergeRecords(merged, each)).toBe(merged);

    const finished = await run(merged);
    const rows = classOf(finished).students.map((student) => {
      const shown = [student.comment, ...student.conflicts.flatMap(({ entries }) => entries.map(({ value }) => value))];
      return [
        ownersOf(finished, student).join(),
        { shown: new Set(shown.filter(Boolean)), isRun: student.isRun },
      ] as const;
    });
    const added = new Set(['ann', ...all.flatMap((step) => (step.do === 'add' ? [step.person] : []))]);
    expect(rows.length).toBe(added.size);
    expect(new Map(rows)).toEqual(
      new Map([...added].map((name) => [name, { shown: standing.get(name), isRun: true }])),
    );
  });
  await fc.assert(property, { seed: 23, numRuns: 60 });
});
