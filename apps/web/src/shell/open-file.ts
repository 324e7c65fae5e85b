import { InputError } from '@tortile/core';
import { mostSaveBytes, ownerOf, readStored } from '@tortile/engine';
import { quote, readJson, refuseOver } from '@tortile/read';
import { cardOf } from '../catalogue.ts';
import { isBackup, restoreBackup } from '../storage/backup.ts';
import { route } from './route.svelte.ts';

/** Gives a file's bytes to `read`, refusing one past a limit. Any `InputError` names the file. */
export async function readFile<Value>(
  file: File,
  kind: { readonly what: string; readonly mostBytes: number; readonly advice?: string },
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    refuseOver(file.size, kind.mostBytes, kind.what, kind.advice);
    const buffer = await file.arrayBuffer().catch(() => {
      throw new InputError('this cannot be read. Choose a file, not a folder.');
    });
    return await read(new Uint8Array(buffer));
  } catch (error) {
    throw error instanceof InputError ? error.inFile(file.name) : error;
  }
}

/** Opens a save or a document on the page that it belongs to, or restores a backup. */
export function openSavedFile(file: File): Promise<void> {
  return readFile(file, { what: 'a saved file', mostBytes: mostSaveBytes }, async (bytes) => {
    const json = readJson(bytes);
    if (isBackup(json)) return restoreBackup(json);
    const owner = ownerOf(readStored(json));
    if (!cardOf(owner))
      throw new InputError(`this Tortile has no game called ${quote(owner)}. Update Tortile to open it.`);
    route.open(owner, json);
  });
}
