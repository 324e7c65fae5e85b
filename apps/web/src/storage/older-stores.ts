import { deleteDB, openDB } from 'idb';
import { mergeAll } from './merge.ts';
import type { OwnWords } from './word-list.ts';
import { allPreferences, keyPrefix } from './remembered.svelte.ts';
import type { Transaction } from './types.ts';
import { workOfVersion1 } from './version-1.ts';

async function readWordsDatabase(): Promise<OwnWords | undefined> {
  const database = await openDB('tortile-words');
  try {
    return database.objectStoreNames.contains('lists') ? await database.get('lists', 'own') : undefined;
  } finally {
    database.close();
  }
}

/**
 * Moves into the library what version 1 kept outside its database. Nothing is removed until the library has it, and a
 * move that is cut short and made again adds nothing twice.
 */
export async function moveOlderStores(
  transact: (work: (transaction: Transaction) => Promise<unknown>) => Promise<unknown>,
): Promise<void> {
  const words = await readWordsDatabase();
  const preferences = allPreferences();
  const work = workOfVersion1(preferences, words, Date.now());
  await transact((transaction) => mergeAll(transaction, work));
  for (const name of work.names) {
    // An old tab may have added to it meanwhile.
    if (localStorage.getItem(keyPrefix + name) === preferences[name]) localStorage.removeItem(keyPrefix + name);
  }
  await deleteDB('tortile-words');
}
