import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { fakeSandbox } from '../../../../test/fake-sandbox.ts';
import { readAssignment } from '../assignment/read.ts';
import type { CheckSet } from '../check.ts';
import { scoreOf } from '../marks/score.ts';
import { Cancelled } from './lanes.ts';
import { Marker } from './marker.ts';

/** A program prints its own text. */
const printing = ({ main, files }) => ({ output: files[main] });
const own: CheckSet = {
  checks: {
    says: {
      title: 'It says a word',
      options: v.strictObject({ word: v.string() }),
      run: async (subject, { word }) => ({ passed: (await subject.run()).output.includes(word), detail: word }),
    },
    breaks: { title: 'It breaks', run: () => JSON.parse('{') },
    often: {
      title: 'Often',
      run: (subject) =>
        Promise.all(Array.from({ length: 8 }, () => subject.run())).then(() => ({ passed: true, detail: '' })),
    },
  },
};
const assignmentOf = (checks: string, more = '', files = {}) =>
  readAssignment(
    { 'assignment.yaml': `title: Words\n${more}\ncriteria: [{ id: all, marks: 6, checks: [${checks}] }]`, ...files },
    { checkSets: { own: () => own } },
  );
const says = (word: string, more = '') => `{ id: ${word}, use: own/says, word: ${word}${more} }`;
const programOf = (text: string, others = {}) => ({ main: 'ann.py', files: { 'ann.py': text, ...others } });

test('a new weight, title or a dropped check runs nothing again, and a changed check runs only itself', async () => {
  const program = programOf('a b');
  const first = await new Marker(
    fakeSandbox(printing),
    await assignmentOf(`${says('a')}, ${says('b')}, ${says('c')}`),
  ).mark(program);
  async function again(checks: string, changed = program, options = {}) {
    const [sandbox, assignment] = [fakeSandbox(printing), await assignmentOf(checks)];
    const marking = await new Marker(sandbox, assignment, options).mark(changed, first);
    return [scoreOf(assignment.rubric, marking).total, sandbox.runs.length];
  }
  expect(await again(`${says('a', ', weight: 4, title: New')}, ${says('b', ', hidden: true')}, ${says('c')}`)).toEqual([
    5, 0,
  ]);
  expect(await again(`${says('b')}, ${says('c')}`)).toEqual([3, 0]);
  // Each marking begins with a run of the whole file.
  expect(await again(`${says('a')}, ${says('b')}, { id: c, use: own/says, word: a }`)).toEqual([6, 2]);
  expect(await again(`${says('a')}, ${says('c')}`, programOf('a b', { 'helper.py': '' }))).toEqual([3, 3]);
  expect(await again(`${says('a')}, ${says('c')}`, program, { seed: 1 })).toEqual([3, 3]);
});

test('what the machine lost is open, and is run again', async () => {
  const assignment = await assignmentOf(says('a'));
  const lost = await new Marker(
    fakeSandbox(() => ({ isLost: true })),
    assignment,
  ).mark(programOf('a'));
  expect(lost.checks.a).toMatchObject({ passed: null, cause: 'machine' });
  expect((await new Marker(fakeSandbox(printing), assignment).mark(programOf('a'), lost)).checks.a.passed).toBe(true);
});

test('a case that the template passes earns nothing by itself', async () => {
  const cases = '{ id: words, use: own/says, cases: [{ word: given }, { word: a }, { word: b }] }';
  const assignment = await assignmentOf(cases, 'template: starter.py', { 'starter.py': 'given' });
  const marker = new Marker(
    fakeSandbox(({ main, files }) => ({ output: String(files[main]) })),
    assignment,
  );
  const totals = ['given', 'given a', 'given a b'].map(
    async (text) => scoreOf(assignment.rubric, await marker.mark(programOf(text))).total,
  );
  expect(await Promise.all(totals)).toEqual([0, 4, 6]);
});

test('a check that breaks is open, and costs the others nothing', async () => {
  const assignment = await assignmentOf(`${says('a')}, { id: b, use: own/breaks }`);
  expect((await new Marker(fakeSandbox(printing), assignment).mark(programOf('a'))).checks).toMatchObject({
    a: { passed: true },
    b: { passed: null, cause: 'check' },
  });
});

test('a program sees the shared files, and never the model, the checks or the assignment', async () => {
  const files = { 'solution.py': 'model', 'checks.py': 'checks', 'shapes.py': 'shared' };
  const assignment = await assignmentOf(says('a'), 'model: solution.py\nwith: shapes.py', files);
  const seen = new Set<string>();
  const sandbox = fakeSandbox((program) => (Object.keys(program.files).forEach((name) => seen.add(name)), {}));
  await new Marker(sandbox, assignment).mark(programOf('a', { ...assignment.files, 'own.txt': '' }));
  expect([...seen].sort()).toEqual(['ann.py', 'own.txt', 'shapes.py']);
});

test('a place that nobody waits for takes a slow program’s runs', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  async function sessionsOf(ms: number, students: number) {
    const sandbox = fakeSandbox(() => sleep(0).then(() => ((now += ms), {})), 2);
    const marker = new Marker(sandbox, await assignmentOf('{ id: a, use: own/often }'));
    await Promise.all(Array.from({ length: students }, () => marker.mark(programOf('a'))));
    return sandbox.sessions.length;
  }
  const sessions = [await sessionsOf(1, 1), await sessionsOf(500, 1), await sessionsOf(500, 2)];
  clock.mockRestore();
  expect(sessions).toEqual([1, 2, 2]);
});

test('a marking that is cancelled, or whose sandbox fails, gives no result', async () => {
  const assignment = await assignmentOf('{ id: a, use: own/often }');
  const sandbox = fakeSandbox(printing);
  await expect(
    new Marker(sandbox, assignment, { isCancelled: () => sandbox.runs.length > 2 }).mark(programOf('a')),
  ).rejects.toThrow(Cancelled);
  const failing = fakeSandbox(() => Promise.reject(new Error('Python could not start')));
  await expect(new Marker(failing, assignment).mark(programOf('a'))).rejects.toThrow('could not start');
});
