// Finding an assignment among the files that a teacher gives: alone, in a folder or in a zip.
import { InputError } from '@tortile/core';
import { listOf } from '@tortile/engine';
import { quote } from '@tortile/read';
import { isClutter, type SentFile, unpack } from '@tortile/read/submissions';
import type { AssignmentFiles } from './assignment.ts';

/** Whether a name is that of an assignment's own file. */
export function isAssignmentFile(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** The assignment among some files, and the files of its folder. Give both to `readAssignment`. */
export async function assignmentAmong(sent: readonly SentFile[]): Promise<{ main: string; files: AssignmentFiles }> {
  const { files: unpacked, unread } = await unpack(sent);
  const all = unpacked.filter(({ path }) => !path.slice(1).some(isClutter));
  const yamls = all.filter(({ file }) => isAssignmentFile(file));
  const named = yamls.filter(({ path }) => /^assignment\.ya?ml$/i.test(path[path.length - 1]));
  const depth = Math.min(...(named.length > 0 ? named : yamls).map(({ path }) => path.length));
  const found = (named.length > 0 ? named : yamls).filter(({ path }) => path.length === depth);
  if (found.length === 0 && unread.length > 0)
    throw new InputError({ file: unread[0].file, message: unread[0].message });
  if (found.length === 0) throw new InputError('there is no assignment.yaml here.');
  if (found.length > 1) {
    const names = listOf(found.slice(0, 4).map(({ path }) => quote(path.slice(-2).join('/'))));
    throw new InputError(`there are several assignments here: ${names}. Give one of them.`);
  }
  const folder = found[0].path.slice(0, -1);
  const beside = all.filter(({ path }) => folder.every((name, index) => path[index] === name));
  return {
    main: found[0].path[folder.length],
    files: Object.fromEntries(beside.map((file) => [file.path.slice(folder.length).join('/'), file])),
  };
}
