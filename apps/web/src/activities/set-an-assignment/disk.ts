// An assignment's files, to and from the teacher's device.
import { InputError } from '@tortile/core';
import {
  type Assignment,
  assignmentAmong,
  type Draft,
  filesForModel,
  formOf,
  fromStoredFiles,
  isAssignmentFile,
  toStoredFiles,
} from '@tortile/marking';
import { type Program, sourceOf } from '@tortile/python';
import { documentOf, studioLimits } from '@tortile/python-studio';
import { decodeText } from '@tortile/read';
import { unpack } from '@tortile/read/submissions';
import { zipSync } from 'fflate';
import { download } from '../../kit/index.ts';
import { loadAssignment } from '../../parts/marking/assignments.ts';
import { sentFile } from '../../parts/marking/sent-file.ts';
import { readAll } from '../../parts/python/read-files.ts';

function draftOf(main: string, files: Program['files']): Draft {
  const title = formOf(decodeText(files[main]))?.title;
  return { title, files: toStoredFiles({ [main]: files[main], ...files }) };
}

export function draftOfAssignment({ main, files }: Assignment): Draft {
  return draftOf(main, files);
}

/** A first draft for a model answer and the files that it needs. */
export function draftOfModel(files: Program['files']): Draft {
  const { name } = documentOf(files).files[0];
  const others = Object.keys(files).filter((other) => other !== name);
  return draftOf('assignment.yaml', { ...files, ...filesForModel(name, sourceOf(files[name]), others) });
}

/** An assignment with the files that it uses, or else a model answer. One with a mistake opens too, to be mended. */
export async function readDraft(chosen: readonly File[]): Promise<Draft> {
  const sent = chosen.map(sentFile);
  if (!(await unpack(sent)).files.some(({ file }) => isAssignmentFile(file)))
    return draftOfModel(await readAll(chosen));
  const { main, files } = await assignmentAmong(sent);
  try {
    return draftOfAssignment(await loadAssignment(files, main));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const small: Record<string, Uint8Array> = {};
    for (const [name, file] of Object.entries(files))
      if (typeof file === 'object' && 'read' in file && file.size <= studioLimits.characters)
        small[name] = await file.read();
    if (!(main in small) || Object.keys(small).length > studioLimits.files) throw error;
    return draftOf(main, small);
  }
}

/** Saves a lone assignment file as it is, and one with other files as a zip. The command and Mark a class take either. */
export function saveDraft({ title, files }: Draft): void {
  const contents = fromStoredFiles(files) as Record<string, Uint8Array<ArrayBuffer>>;
  if (files.length === 1) return download(files[0][0], contents[files[0][0]], 'application/octet-stream');
  download(`${title?.trim() || 'assignment'}.zip`, zipSync(contents) as Uint8Array<ArrayBuffer>, 'application/zip');
}
