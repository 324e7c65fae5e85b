import { type Assignment, assignmentAmong, fromStoredFiles, type Setting, toStoredFiles } from '@tortile/marking';
import { loadAssignment } from '../../parts/marking/assignments.ts';
import { sentFile } from '../../parts/marking/sent-file.ts';

/** What a teacher may set before choosing the class. */
export interface Settings extends Pick<Setting, 'template' | 'python'> {
  readonly assignment: NonNullable<Setting['assignment']>;
  readonly encoding?: string;
  readonly given: Readonly<Record<string, Uint8Array>>;
}

/** The assignment that a document or its settings name. */
export async function assignmentOf({
  assignment: source = [],
  template,
}: Pick<Setting, 'assignment' | 'template'>): Promise<Assignment> {
  const assignment = await (typeof source === 'string'
    ? loadAssignment(source)
    : loadAssignment(fromStoredFiles(source), source.at(0)?.[0]));
  return template === undefined ? assignment : { ...assignment, template };
}

/** Reads a teacher's own assignment, and gives the files that it uses, as a document holds them. */
export async function readOwnAssignment(chosen: readonly File[]): Promise<Settings['assignment']> {
  const { files, main } = await assignmentAmong(chosen.map(sentFile));
  const used = (await loadAssignment(files, main)).files;
  return toStoredFiles({ [main]: used[main], ...used });
}
