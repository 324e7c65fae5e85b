import { memo } from '@tortile/core';
import type { Program } from '@tortile/python';
import { base64 } from 'rfc4648';
import type { ClassRecord, Setting, StoredProgram, StoredFiles, Version } from './types.ts';

/** Files in the form that a record holds. */
export function toStoredFiles(files: Program['files']): StoredFiles {
  const bytesOf = (file: string | Uint8Array): Uint8Array =>
    typeof file === 'string' ? new TextEncoder().encode(file) : file;
  return Object.entries(files).map(([name, file]) => [name, base64.stringify(bytesOf(file))]);
}

/** The reverse of `toStoredFiles`. */
export function fromStoredFiles(files: StoredFiles): Record<string, Uint8Array> {
  return Object.fromEntries(files.map(([name, content]) => [name, base64.parse(content, { loose: true })]));
}

const byDigest = memo((files: StoredFiles) => new Map(files));

/** A version as the sandbox takes it, or the reason that there is nothing to run. */
export function programIn(record: Pick<ClassRecord, 'files'>, { program }: Version): Program | string {
  if (typeof program === 'string') return program;
  const contents = byDigest(record.files);
  if (program.files.some(([, digest]) => !contents.has(digest))) return 'This copy of the class lacks their files.';
  const files = fromStoredFiles(program.files.map(([name, digest]) => [name, contents.get(digest) ?? '']));
  return { main: program.main, files: { [program.main]: '', ...files }, encoding: program.encoding };
}

/** The Python files that a student sent beside the main one. `given` are the teacher's. */
export function modulesIn({ program }: Version, { given = [] }: Pick<Setting, 'given'>): StoredProgram['files'] {
  if (typeof program === 'string') return [];
  const others = [program.main, ...given.map(([name]) => name)];
  return program.files.filter(([name]) => /\.pyw?$/i.test(name) && !others.includes(name));
}
