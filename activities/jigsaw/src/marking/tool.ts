import { fit, group, InputError, scene } from '@tortile/core';
import { countOf, type Tool } from '@tortile/engine';
import type { Program } from '@tortile/python';
import { base64 } from 'rfc4648';
import * as v from 'valibot';
import { markAClassCover } from './cover.ts';
import type { Candidate } from './class.ts';
import { decisionSchema } from './decision.ts';
import { identitySchema, studentSchema } from './schema.ts';
import type { Decision, MarkedStudent } from './types.ts';
import { drawWall } from './wall.ts';

/** A candidate as a document holds one. The files are in base64. */
export interface WaitingStudent extends Pick<Candidate, 'identity' | 'warnings'> {
  readonly program:
    string | { readonly main: string; readonly files: readonly (readonly [name: string, content: string])[] };
}

/** What "Mark a class" keeps. Each large part has a field of its own, so that a new mark does not store the rest again. */
export interface MarkAClassDocument {
  readonly title?: string;
  /** The whole class, while any of it is not marked. */
  readonly waiting: readonly WaitingStudent[];
  readonly students: readonly MarkedStudent[];
  /** By each student's key. */
  readonly decisions: readonly (readonly [key: string, decision: Decision])[];
  /** The key of the student on show. */
  readonly opened?: string;
  /** The text of another year's template. */
  readonly template?: string;
  readonly python?: 2 | 3;
}

/** A document may hold 100 MB, and the marks need room too. */
const mostProgramBytes = 40_000_000;

const storedProgram = v.object({
  main: v.string(),
  files: v.array(v.tuple([v.string(), v.pipe(v.string(), v.regex(/^[\w+/]*=*$/))])),
});

/** Reads each candidate's files, so that the marking can go on after a reload. */
export async function toWaiting(candidates: readonly Candidate[]): Promise<WaitingStudent[]> {
  const waiting: WaitingStudent[] = [];
  let room = mostProgramBytes;
  for (const candidate of candidates) {
    const loaded = await candidate.load();
    const encode = ({ main, files }: Program): WaitingStudent['program'] => ({
      main,
      files: Object.entries(files as Record<string, Uint8Array>).map(([name, bytes]) => {
        if ((room -= bytes.length) >= 0) return [name, base64.stringify(bytes)];
        throw new InputError(
          'this page takes 40 MB of programs and their files at once. Mark the class in parts, or with the tortile command.',
        );
      }),
    });
    waiting.push({
      identity: candidate.identity,
      warnings: candidate.warnings,
      program: typeof loaded === 'string' ? loaded : encode(loaded),
    });
  }
  return waiting;
}

/** The reverse of `toWaiting`. */
export function fromWaiting({ program, ...rest }: WaitingStudent): Candidate {
  const decode = ({ main, files }: Exclude<typeof program, string>): Program => ({
    main,
    files: Object.fromEntries([
      [main, ''],
      ...files.map(([name, content]) => [name, base64.parse(content, { loose: true })]),
    ]) as Program['files'],
  });
  return { ...rest, load: () => Promise.resolve(typeof program === 'string' ? program : decode(program)) };
}

/** A class that is being marked. Its view is the first few solved pictures. */
export const markAClass: Tool<MarkAClassDocument> = {
  id: 'mark-a-class',
  schema: v.object({
    title: v.optional(v.string()),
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
  initial: { waiting: [], students: [], decisions: [] },
  view({ students }, { width, height, theme }) {
    const picture = drawWall(students, 6) ?? markAClassCover(theme);
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    const label = `A class of ${countOf(students.length, 'student')}`;
    return scene({ width, height, background: picture.background, label }, [group([picture.root], { transform })]);
  },
};
