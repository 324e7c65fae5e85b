import { InputError } from '@tortile/core';
import { mostSaveBytes, ownerOf, readStored } from '@tortile/engine';
import { quote, readJson, refuseOver } from '@tortile/read';
import { cardOf } from '../catalogue.ts';
import { isBackup } from '../storage/backup-format.ts';
import { mostBackupBytes, restoreBackup } from '../storage/backup.ts';
import { inUnicode } from './encoding.ts';
import { route } from './route.svelte.ts';

/**
 * Gives a file's bytes to `read`, refusing one past a limit. Text comes in Unicode, unless its kind `isRaw`. Any
 * `InputError` names the file.
 */
export async function readFile<Value>(
  file: File,
  kind: { readonly what: string; readonly mostBytes: number; readonly advice?: string; readonly isRaw?: boolean },
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    refuseOver(file.size, kind.mostBytes, kind.what, kind.advice);
    const buffer = await file.arrayBuffer().catch(() => {
      throw new InputError('this cannot be read. Choose a file, not a folder.');
    });
    const bytes = new Uint8Array(buffer);
    return await read(kind.isRaw ? bytes : await inUnicode(file.name, bytes));
  } catch (error) {
    throw error instanceof InputError ? error.inFile(file.name) : error;
  }
}

/** The first megabyte of a file, which is enough to tell what it is. */
async function startOf(file: File): Promise<string> {
  const text = await file
    .slice(0, 1_000_000)
    .text()
    .catch(() => '');
  // Without its zero bytes, the ASCII in a UTF-16 file can be matched too.
  return text.replaceAll('\0', '');
}

/** Opens a save or a document on the page that it belongs to, or restores a backup. */
export async function openSavedFile(file: File): Promise<void> {
  const isLarge = /^\s*\{\s*"format": ?"tortile-backup"/.test(await startOf(file));
  const kind = isLarge
    ? { what: 'a backup', mostBytes: mostBackupBytes }
    : { what: 'a saved file', mostBytes: mostSaveBytes };
  return readFile(file, kind, async (bytes) => {
    const json = readJson(bytes);
    if (isBackup(json)) return restoreBackup(json);
    const owner = ownerOf(readStored(json));
    if (!cardOf(owner))
      throw new InputError(`this Tortile has no game called ${quote(owner)}. Update Tortile to open it.`);
    route.open(owner, json);
  });
}

/** The page that reads a file, or nothing for a saved file. */
async function pageFor(file: File): Promise<string | undefined> {
  const extension = file.name.toLowerCase().split('.').at(-1) ?? '';
  if (extension === 'ipynb' && cardOf('python')) return 'python';
  if (extension === 'py' || extension === 'pyw') {
    return /\bdraw_attempt\b|['"]Piece [A-D]['"]/.test(await startOf(file)) || !cardOf('python')
      ? 'jigsaw-attempts'
      : 'python';
  }
  if (file.type.startsWith('image/') || ['jpg', 'jpeg', 'png', 'webp', 'heic'].includes(extension)) return 'jigsaw';
  if (extension === 'csv' || extension === 'tsv') {
    return /\bPiece [A-D]\b/.test(await startOf(file)) ? 'jigsaw-attempts' : 'timeline-deck';
  }
  if (extension === 'yaml' || extension === 'yml') return 'set-an-assignment';
  return extension === 'tortoise' ? 'tortoise' : extension === 'zip' ? 'mark-a-class' : undefined;
}

/** Opens any file that Tortile reads, on the page that reads it. */
export async function openAnyFile(file: File): Promise<void> {
  const page = await pageFor(file);
  if (page && cardOf(page)) return route.go(page, { file });
  if (/\.json$/i.test(file.name) || (await startOf(file)).includes('"tortile-')) return openSavedFile(file);
  const known =
    'a saved file or a backup (.json), a program (.py, .ipynb or .tortoise), a deck (.csv), a class (.zip) or a photo';
  throw new InputError(`Tortile cannot tell what this is. Open ${known}.`).inFile(file.name);
}
