import type { IDBPDatabase } from 'idb';
import type { Entry, Stores, Transaction } from './types.ts';

type Upgrade = (database: IDBPDatabase<Stores>, transaction: Transaction<'versionchange'>) => Promise<void> | void;

/** What version 1 kept for a page, under the page's id. */
interface Slot {
  readonly id: string;
  readonly revision: string;
  readonly updated: number;
  readonly progress?: string;
  readonly extras?: object;
}

/** The field that names a document, if it has one. */
export function titleField(document: unknown): 'name' | 'title' | undefined {
  return (['name', 'title'] as const).find((field) => typeof Object(document)[field] === 'string');
}

/** A document's own name. */
export function titleOf(document: unknown): string | undefined {
  const field = titleField(document);
  return field && Object(document)[field];
}

/** A slot as an entry, which keeps the page's id as its key. Only a game in progress had a status line. */
export function entryOfSlot({ id, ...slot }: Slot, head: object, hasMoves: boolean): Entry {
  const entry = { ...slot, key: id, activity: id, created: slot.updated, opened: slot.updated };
  if ('document' in head) return { ...entry, stage: 'document', title: titleOf(head.document) };
  return { ...entry, stage: slot.progress ? 'playing' : hasMoves ? 'finished' : 'new' };
}

const createSlots: Upgrade = (database) => {
  for (const name of ['entries', 'heads', 'actions'] as const) database.createObjectStore(name);
};

const slotsToLibrary: Upgrade = async (database, transaction) => {
  for (const name of ['fields', 'thumbnails', 'results'] as const) database.createObjectStore(name);
  const entries = transaction.objectStore('entries');
  for (const slot of (await entries.getAll()) as unknown as Slot[]) {
    const head = await transaction.objectStore('heads').get(slot.id);
    const hasMoves = (await transaction.objectStore('actions').count([slot.id, 1])) > 0;
    await entries.put(entryOfSlot(slot, Object(head), hasMoves), slot.id);
  }
};

/** Each step makes the next version of the database. Add a step at the end, and never change a released one. */
export const upgrades: readonly Upgrade[] = [createSlots, slotsToLibrary];
