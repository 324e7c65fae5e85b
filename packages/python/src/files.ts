// Which files a program is given copies of.
import { InputError, type Problem } from '@tortile/core';
import { refuseOver } from '@tortile/read/decode';
import { importTest } from './imports.ts';
import type { Program } from './run.ts';
import { mostProgramBytes, sourceOf } from './source.ts';

/** A file whose bytes are read only if they are wanted. */
export interface ProgramFile {
  /** Its path in the sandbox, such as `art/cat.py`. */
  readonly name: string;
  /** Its name in messages. */
  readonly file: string;
  readonly size: number;
  /** Throws an `InputError` if it cannot be read. */
  read(): Promise<Uint8Array>;
}

/** A program that is ready to run, and the files that it names but did not get. */
export interface GatheredProgram extends Program {
  readonly warnings: readonly Problem[];
}

/** The most that a program sees beside its main file. */
export const fileLimits = { bytes: 20_000_000, count: 1000 } as const;

/** Whether a file is of a kind that programs are given: Python, text, or a picture. */
export function isProgramMaterial(name: string): boolean {
  return /\.(?:pyw?|txt|csv|tsv|json|dat|xml|gif|png|jpe?g|jfif|bmp|p[pg]m|xbm)$/i.test(name);
}

function startsPath(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (/["'/\\]/.test(text[at - 1] ?? '')) return true;
  }
  return false;
}

function readableSource(content: string | Uint8Array): string {
  try {
    return sourceOf(content);
  } catch (error) {
    // The fault is reported when the file is run.
    if (error instanceof InputError) return '';
    throw error;
  }
}

/** Returns a test of whether a program's source imports a Python file, or has another file's name in a string. */
export function mentionsOf(source: string | Uint8Array): (name: string) => boolean {
  const text = readableSource(source).toLowerCase();
  const imports = importTest(text);
  return (name) => {
    const path = name.toLowerCase();
    return path.endsWith('.py') ? imports(path) : startsPath(text, path.replace(/.*\//, ''));
  };
}

/**
 * A program, with as many of the other files as fit: first those that it names, then the smallest. The `extra` files
 * go beside the main one, in place of any with the same names.
 */
export async function programAmong(
  main: ProgramFile,
  others: readonly ProgramFile[],
  extra: Program['files'] = {},
): Promise<GatheredProgram> {
  let source: Uint8Array;
  try {
    refuseOver(main.size, mostProgramBytes(main.name), 'a Python file');
    source = await main.read();
  } catch (error) {
    throw error instanceof InputError ? error.inFile(main.file) : error;
  }
  const mentions = mentionsOf(source);
  const bySize = others
    .filter(({ name }) => name !== main.name && isProgramMaterial(name))
    .sort((one, other) => one.size - other.size);
  const files = new Map<string, string | Uint8Array>();
  const warnings: Problem[] = [];
  let room = fileLimits.bytes;
  for (const other of new Set([...bySize.filter(({ name }) => mentions(name)), ...bySize])) {
    try {
      if (other.size > room || files.size === fileLimits.count) {
        throw new InputError(
          `a program sees at most ${fileLimits.count} files, of ${fileLimits.bytes / 1e6} MB in all.`,
        );
      }
      files.set(other.name, await other.read());
      room -= other.size;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (mentions(other.name)) warnings.push({ file: other.file, message: `left out: ${error.problems[0].message}` });
    }
  }
  const folder = main.name.replace(/[^/]*$/, '');
  for (const [name, content] of Object.entries(extra)) files.set(folder + name, content);
  return { main: main.name, files: Object.fromEntries(files.set(main.name, source)), warnings };
}
