import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@tortile/core';
import { wasRead } from './input.ts';

const usageFaults: Readonly<Record<string, string>> = {
  EEXIST: 'part of this path is a file, not a folder. Choose another place.',
  ENOTDIR: 'part of this path is a file, not a folder. Choose another place.',
  ELOOP: 'this link leads back to itself. Choose another place.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
};

const systemFaults: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  EFBIG: 'the file is larger than this system allows.',
  EACCES: 'permission to write here is denied. Choose another folder.',
  EPERM: 'permission to write here is denied. Choose another folder.',
  EROFS: 'this disk is read-only. Choose another folder.',
};

/** How a write treats a file that this run has read. */
export interface WriteOptions {
  /** Allows replacing it, as a game does with its own save. */
  readonly overInput?: boolean;
}

/** Writes a file whole or not at all, and never over an input. Missing folders are made, and `-` is stdout. */
export function writeOutput(file: string, content: Uint8Array | string, { overInput }: WriteOptions = {}): void {
  if (file === '-') return void process.stdout.write(content);
  try {
    mkdirSync(dirname(file), { recursive: true });
    const existing = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError({ file, message: 'this is a folder. Give the name of a file.' });
    if (existing && !overInput && wasRead(existing)) {
      throw new InputError({ file, message: 'the output would overwrite the input. Give it another name.' });
    }
    if (existing && !existing.isFile()) writeFileSync(file, content);
    else replaceFile(existing ? realpathSync(file) : file, content, existing && Number(existing.mode));
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? '';
    if (usageFaults[code]) throw new InputError({ file, message: usageFaults[code] });
    throw systemFaults[code] ? new Error(`${file} was not written: ${systemFaults[code]}`) : error;
  }
}

/** The packages for this take a short write, as on a full disk, for success, and put half a file in place. */
function replaceFile(file: string, content: Uint8Array | string, mode: number | undefined): void {
  const draft = join(dirname(file), `.tortile-${process.pid}.tmp`);
  deferInterrupts();
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** With a listener, a signal waits for the running code, so Ctrl-C cannot land between a draft and its renaming. */
export function deferInterrupts(): void {
  for (const [signal, code] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ] as const) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(code));
  }
}
