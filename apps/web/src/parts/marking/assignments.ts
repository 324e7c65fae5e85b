import { InputError } from '@tortile/core';
import { type Assignment, type AssignmentFiles, readAssignment } from '@tortile/marking';
import { quote } from '@tortile/read';
import { checkSets } from './check-sets.ts';

const builtInFiles = Object.entries(
  import.meta.glob<string>('../../../../../assignments/*/*', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]) => ({ assignment: path.split('/').at(-2) ?? '', name: path.split('/').at(-1) ?? '', text }));

/** The names of the built-in assignments. */
export const builtInNames: readonly string[] = [...new Set(builtInFiles.map(({ assignment }) => assignment))];

/** Reads a built-in assignment by its name, or a teacher's own files. */
export function loadAssignment(source: string | AssignmentFiles, main?: string): Promise<Assignment> {
  if (typeof source !== 'string') return readAssignment(source, { checkSets, main });
  const files = builtInFiles.filter(({ assignment }) => assignment === source);
  if (files.length === 0) throw new InputError(`no built-in assignment is called ${quote(source)}. Update Tortile.`);
  return readAssignment(Object.fromEntries(files.map(({ name, text }) => [name, text])), { checkSets });
}
