// Small classes for tests, marked with no Python: a program passes each check that its text does not say it fails.
import { findStudents, unpack } from '@tortile/read/submissions';
import {
  additionOf,
  arrivalsOf,
  candidatesOf,
  type Change,
  classOf,
  type ClassRecord,
  emptyRecord,
  entriesFor,
  findSubmissions,
  type Marker,
  mergeRecords,
  type Rubric,
  runStudent,
  schemeOf,
  type Setting,
  stillToRun,
  type TextStorage,
  unmarked,
} from '../src/index.ts';

const check = (id: string, more = {}) => ({ id, title: `The ${id} check`, weight: 1, ...more });

/** Ten marks: six by three checks, and four by eye. */
export const rubric: Rubric = {
  title: 'Stars',
  criteria: [
    { id: 'star', title: 'One star', marks: 4, checks: [check('points'), check('size', { needs: ['points'] })] },
    { id: 'sky', title: 'The sky', marks: 2, checks: [check('secret', { hidden: true })] },
    { id: 'art', title: 'Artwork', marks: 4, byEye: true, checks: [] },
  ],
  flags: [],
};

export const marker: Pick<Marker, 'mark'> = {
  async mark({ main, files }) {
    const source = new TextDecoder().decode(files[main] as Uint8Array);
    const verdictOf = (id: string) => {
      const passed = !source.includes(`fails ${id}`);
      return [id, { passed, detail: `${id} is ${passed ? 'right' : 'wrong <&>'}.` }];
    };
    const checks = Object.fromEntries(['points', 'size', 'secret'].map(verdictOf));
    return { ...unmarked(rubric, ''), python: 3, main, source, checks };
  },
};

/** Each path is one that was given on a command line, or one inside `download/`. */
export async function arrivalsIn(files: Record<string, string>, record = emptyRecord) {
  const sent = Object.entries(files).map(([file, text]) => {
    const bytes = new TextEncoder().encode(text);
    const path = file.startsWith('download/') ? file.split('/') : file.split('/').slice(-1);
    return { file, path, size: bytes.length, read: async () => bytes };
  });
  return arrivalsOf(candidatesOf(await findSubmissions(await findStudents(await unpack(sent), schemeOf(record)))));
}

/** Runs the first few who are still to run. */
export async function run(record: ClassRecord, most = Infinity) {
  const students = stillToRun(record).slice(0, most);
  const results = await Promise.all(students.map((student) => runStudent(marker, record, student)));
  return mergeRecords(record, { results: results.flatMap((result) => result ?? []) });
}

export async function withFiles(record: ClassRecord, files: Record<string, string>, setting: Setting = { rubric }) {
  return mergeRecords(record, additionOf(record, setting, await arrivalsIn(files, record)));
}

export async function classWith(files: Record<string, string>, record = emptyRecord, setting?: Setting) {
  return run(await withFiles(record, files, setting));
}

let clock = 0;

export function decided(record: ClassRecord, by: string, ...changes: Change[]) {
  return mergeRecords(record, { entries: entriesFor(classOf(record), changes, by, ++clock) });
}

export function memoryStorage(): TextStorage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
}
