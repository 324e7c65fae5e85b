import { fit, group, InputError, scene } from '@tortile/core';
import { countOf, type Tool } from '@tortile/engine';
import type { Program } from '@tortile/python';
import * as v from 'valibot';
import { identitySchema } from '../download/index.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import type { Decision } from '../marks/results.ts';
import type { Rubric } from '../marks/rubric.ts';
import { fromStoredFiles, toStoredFiles } from '../record/files.ts';
import type { StoredFiles } from '../record/types.ts';
import type { Candidate } from './candidates.ts';
import { markAClassCover } from './cover.ts';
import { migrations } from './migrations.ts';
import { decisionSchema, rubricSchema, studentSchema } from './schema.ts';
import { drawWall } from './wall.ts';

/** A candidate as a document holds one. */
export interface WaitingStudent extends Pick<Candidate, 'identity' | 'warnings'> {
  readonly program: string | { readonly main: string; readonly files: StoredFiles; readonly encoding?: string };
}

/** What "Mark a class" keeps. Each large part has a field of its own, so that a new mark does not store the rest again. */
export interface MarkAClassDocument {
  readonly title?: string;
  /** A built-in assignment's name, or a teacher's own files, the first of which is the assignment itself. */
  readonly assignment?: string | StoredFiles;
  /** The rubric that the class is marked by, which a later change to a built-in assignment leaves alone. */
  readonly rubric?: Rubric;
  /** The whole class, while any of it is not marked. */
  readonly waiting: readonly WaitingStudent[];
  readonly students: readonly MarkedStudent[];
  /** By each student's key. */
  readonly decisions: readonly (readonly [key: string, decision: Decision])[];
  /** The key of the student on show. */
  readonly opened?: string;
  /** The text of a template that replaces the assignment's. */
  readonly template?: string;
  readonly python?: 2 | 3;
}

/** A document may hold 100 MB, and the marks need room too. */
const mostProgramBytes = 40_000_000;

const storedFiles = v.array(v.tuple([v.string(), v.pipe(v.string(), v.regex(/^[\w+/]*=*$/))]));
const storedProgram = v.object({ main: v.string(), files: storedFiles, encoding: v.optional(v.string()) });

/** Reads each candidate's files, so that the marking can go on after a reload. */
export async function toWaiting(candidates: readonly Candidate[]): Promise<WaitingStudent[]> {
  const waiting: WaitingStudent[] = [];
  let room = mostProgramBytes;
  const encode = ({ main, files, encoding }: Program): WaitingStudent['program'] => {
    for (const { length } of Object.values(files)) room -= length;
    if (room >= 0) return { main, files: toStoredFiles(files), ...(encoding && { encoding }) };
    throw new InputError(
      'this page takes 40 MB of programs and their files at once. Mark the class in parts, or with the tortile command.',
    );
  };
  for (const { identity, warnings, load } of candidates) {
    const loaded = await load();
    waiting.push({ identity, warnings, program: typeof loaded === 'string' ? loaded : encode(loaded) });
  }
  return waiting;
}

/** The reverse of `toWaiting`. */
export function fromWaiting({ program, ...rest }: WaitingStudent): Candidate {
  const decode = ({ main, files, encoding }: Exclude<typeof program, string>): Program => ({
    main,
    files: { [main]: '', ...fromStoredFiles(files) },
    encoding,
  });
  return { ...rest, load: () => Promise.resolve(typeof program === 'string' ? program : decode(program)) };
}

/** A class that is being marked. Its view is the first few pictures. */
export const markAClass: Tool<MarkAClassDocument> = {
  id: 'mark-a-class',
  schema: v.object({
    title: v.optional(v.string()),
    assignment: v.optional(v.union([v.string(), storedFiles])),
    rubric: v.optional(rubricSchema),
    waiting: v.array(
      v.object({
        identity: identitySchema,
        warnings: v.array(v.string()),
        program: v.union([v.string(), storedProgram]),
      }),
    ),
    students: v.array(studentSchema),
    decisions: v.array(v.tuple([v.string(), decisionSchema])),
    opened: v.optional(v.string()),
    template: v.optional(v.string()),
    python: v.optional(v.picklist([2, 3])),
  }),
  migrations,
  initial: { waiting: [], students: [], decisions: [] },
  view({ rubric, students }, { width, height, theme }) {
    const picture = (rubric && drawWall(rubric, students, 6)) ?? markAClassCover(theme);
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    const label = `A class of ${countOf(students.length, 'student')}`;
    return scene({ width, height, background: picture.background, label }, [group([picture.root], { transform })]);
  },
};
