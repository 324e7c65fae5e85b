import { InputError } from '@tortile/core';
import { erase, readContents, readWhole, writeEntry, writeWhole } from './contents.ts';
import { transact } from './database.ts';
import { announceChange, unsaved } from './entries.ts';
import { copyOf } from './open-entry.ts';
import { freshToken } from './token.ts';
import type { Entry, Transaction } from './types.ts';
import { titleField } from './upgrades.ts';

/** How many days a deleted entry can be brought back for. */
export const daysDeleted: number = 30;

/** The longest name that Rename gives. Every document's own name can be this long. */
export const longestTitle: number = 60;

/** Changes the library, whole or not at all. Throws an `InputError` if storage refuses. */
export async function changeLibrary<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
  const value = await transact('readwrite', work).catch(() => {
    throw new InputError(
      'this browser’s storage is full or blocked, so nothing was changed. Allow storage for this site, or make room.',
    );
  });
  announceChange('entries');
  return value;
}

/** Changes an entry as it is now stored, which another tab may have changed since it was listed. */
async function changeEntry(
  key: string,
  work: (transaction: Transaction, entry: Entry) => Promise<void>,
): Promise<void> {
  await unsaved.get(key)?.save();
  await changeLibrary(async (transaction) => {
    if (unsaved.get(key)?.hasFailed) throw new Error('The entry is not stored.');
    const entry = await transaction.objectStore('entries').get(key);
    if (entry) await work(transaction, entry);
  });
}

/** An entry with its save or document, as a file holds it. */
export async function readEntry(key: string): Promise<{ entry: Entry; stored: object } | undefined> {
  const open = unsaved.get(key);
  if (open) return { entry: open.entry, stored: open.latest.stored() };
  return transact('readonly', async (transaction) => {
    const entry = await transaction.objectStore('entries').get(key);
    return entry && { entry, stored: await readContents(transaction, entry) };
  });
}

/** A save or a document under a new name. Only a document with a name of its own changes. */
function retitled(stored: object, title: string): object {
  const field = 'document' in stored && titleField(stored.document);
  return field ? { ...stored, document: { ...Object(stored.document), [field]: title } } : stored;
}

export function renameEntry(key: string, title: string): Promise<void> {
  return changeEntry(key, async (transaction, entry) => {
    const whole = entry.stage === 'document' ? await readWhole(transaction, entry) : undefined;
    const stored = whole && retitled(whole.stored, title);
    if (!stored || stored === whole.stored) return writeEntry(transaction, { ...entry, title });
    return writeWhole(transaction, { ...whole, stored, entry: { ...entry, title, revision: freshToken() } });
  });
}

export function copyEntry(key: string, title: string): Promise<void> {
  return changeEntry(key, async (transaction, entry) => {
    const whole = await readWhole(transaction, entry);
    const copy = { ...copyOf(entry), title, opened: 0 };
    await writeWhole(transaction, { ...whole, entry: copy, stored: retitled(whole.stored, title) });
  });
}

/** Moves an entry to the deleted ones, or back. */
export function setDeleted(key: string, isDeleted: boolean): Promise<void> {
  return changeEntry(key, (transaction, entry) =>
    writeEntry(transaction, { ...entry, deleted: isDeleted ? Date.now() : undefined }),
  );
}

/** Whether an entry was deleted too long ago to be kept. */
export function isOverdue({ deleted }: Entry): boolean {
  return deleted !== undefined && Date.now() - deleted > daysDeleted * 86_400_000;
}

/** Removes some of the deleted entries for good. */
export async function eraseDeleted(isToGo: (entry: Entry) => boolean): Promise<void> {
  await changeLibrary(async (transaction) => {
    for (const entry of await transaction.objectStore('entries').getAll()) {
      if (entry.deleted && isToGo(entry)) await erase(transaction, entry.key);
    }
  });
}
