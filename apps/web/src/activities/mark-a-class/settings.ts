import { InputError } from '@tortile/core';
import { type Assignment, assignmentAmong, fromStoredFiles, type Setting, toStoredFiles } from '@tortile/marking';
import type { SentFile } from '@tortile/read/submissions';
import { loadAssignment } from '../../parts/marking/assignments.ts';

/** What a teacher may set before choosing the class. */
export interface Settings extends Pick<Setting, 'template' | 'python'> {
  readonly assignment: NonNullable<Setting['assignment']>;
  readonly encoding?: string;
  readonly given: Readonly<Record<string, Uint8Array>>;
}

export function sentFile(file: File): SentFile {
  const name = file.webkitRelativePath || file.name;
  const read = async (blob: Blob): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.arrayBuffer());
    } catch {
      throw new InputError({ file: name, message: 'this cannot be read. For a folder, use "Choose a folder".' });
    }
  };
  return {
    file: name,
    path: name.split('/'),
    size: file.size,
    read: () => read(file),
    readPart: (offset, length) => read(file.slice(offset, offset + length)),
  };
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
