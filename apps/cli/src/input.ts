import { type BigIntStats, createReadStream, fstatSync, statSync } from 'node:fs';
import { InputError } from '@tortile/core';
import { describeEncoding, encodingNamed, refuseOver, toUnicode } from '@tortile/read/decode';
import { type Command, InvalidArgumentError } from 'commander';
import { warn } from './terminal.ts';

/** What a file is meant to be, such as "a scene file", and the most bytes that it may have. */
export interface FileKind {
  readonly what: string;
  readonly mostBytes: number;
  /** What to do about one that is too large, if not to split it. */
  readonly advice?: string;
  /** Its bytes are wanted as they are, even if they are text that is not Unicode. */
  readonly isRaw?: boolean;
}

let encoding: string | undefined;

/** Adds `--encoding` to a command, or to each of its subcommands. */
export function withEncodingOption(command: Command): void {
  if (command.commands.length > 0) return command.commands.forEach(withEncodingOption);
  command.option('--encoding <name>', 'the encoding of files that are not Unicode (default: a guess)', (typed) => {
    encoding = encodingNamed(typed);
    if (encoding) return encoding;
    throw new InvalidArgumentError('Give a name such as windows-1252, windows-1251, gbk, shift_jis or cp949.');
  });
}

/** Goes on with the encoding of an earlier run, unless `--encoding` gave another. */
export function keepEncoding(earlier: string | undefined): void {
  encoding ??= earlier;
}

/** The encoding that was chosen, if one was. */
export function chosenEncoding(): string | undefined {
  return encoding;
}

/** Says which encoding was guessed for a file, or for the names in it. */
export function warnOfGuess(file: string, guess: string, what: string = 'it is not Unicode, and was'): void {
  warn({ file, message: `${what} read as ${describeEncoding(guess)}. --encoding chooses another.` });
}

/** A text file's bytes in Unicode, as `--encoding` asks or by a guess, which is told. Other files stay as they are. */
export function inUnicode(file: string, content: Uint8Array): Uint8Array {
  const { bytes, guess } = toUnicode(content, encoding);
  if (guess) warnOfGuess(file, guess);
  return bytes;
}

const inputs = new Set<string>();

/** NTFS numbers its files past 2 ** 53, where two of them can round to one number. */
export const identityOf = (stats: BigIntStats): string => `${stats.dev}:${stats.ino}`;

/** Records a file as an input, so that no output replaces it. */
export function noteInput(stats: BigIntStats): void {
  // A terminal is both read and written, and some network disks give every file the number 0.
  if (stats.isFile() && stats.ino !== 0n) inputs.add(identityOf(stats));
}

/** Whether a file is one that this run has read, under any name. */
export function wasRead(stats: BigIntStats): boolean {
  return inputs.has(identityOf(stats));
}

/** A file's name in messages. */
export function displayName(file: string): string {
  return file === '-' ? 'stdin' : file;
}

const readFaults: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check its name and folder.',
  ENOTDIR: 'there is no such file. Check its name and folder.',
  ENAMETOOLONG: 'there is no such file: the name is too long.',
  ELOOP: 'this link leads back to itself. Give the file that it should lead to.',
  EISDIR: 'this is a folder. Give a file.',
  EACCES: 'permission to read it is denied. Check its permissions.',
};

/** Why a file cannot be read, if the system's error is one that a person can mend. */
export function readFault(error: unknown): InputError | undefined {
  const fault = readFaults[(error as NodeJS.ErrnoException).code ?? ''];
  return fault ? new InputError(fault) : undefined;
}

async function readBytes(file: string, { what, mostBytes, advice }: FileKind): Promise<Uint8Array> {
  try {
    const stats = file === '-' ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
    if (stats.isDirectory()) throw new InputError(readFaults.EISDIR);
    refuseOver(Number(stats.size), mostBytes, what, advice);
    noteInput(stats);
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk as Buffer);
      refuseOver((length += (chunk as Buffer).length), mostBytes, what, advice);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw readFault(error) ?? error;
  }
}

/** Reads a file, or stdin for `-`, and hands its bytes to `read`. Every `InputError` then names the file. */
export async function readInput<Value>(
  file: string,
  kind: FileKind,
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    const bytes = await readBytes(file, kind);
    return await read(kind.isRaw ? bytes : inUnicode(displayName(file), bytes));
  } catch (error) {
    throw error instanceof InputError ? error.inFile(displayName(file)) : error;
  }
}
