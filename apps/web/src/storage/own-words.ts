import { writeEntry } from './contents.ts';
import { allEntries, onLibraryChange } from './entries.ts';
import { changeLibrary, readEntry } from './library.ts';
import { mergeEntry } from './merge.ts';
import type { Transaction } from './types.ts';
import { type OwnWords, wordListEntry, wordListId } from './word-list.ts';

async function putInUse(transaction: Transaction, key: string | undefined): Promise<void> {
  for (const entry of await transaction.objectStore('entries').getAll()) {
    if (entry.activity === wordListId) await writeEntry(transaction, { ...entry, isInUse: entry.key === key });
  }
}

/** Makes the word games use one of the library's lists. */
export function useWordList(key: string): Promise<void> {
  return changeLibrary((transaction) => putInUse(transaction, key));
}

/** Calls back with the person's own list that the word games use, if any: now, and whenever that changes. */
export function watchOwnWords(take: (own: OwnWords | undefined) => void): () => void {
  let last: { readonly revision?: string } | undefined;
  async function follow(): Promise<void> {
    const entry = (await allEntries()).find(({ isInUse, deleted }) => isInUse && !deleted);
    if (last && last.revision === entry?.revision) return;
    const found = entry && (await readEntry(entry.key).catch(() => undefined));
    last = { revision: entry?.revision };
    take((found?.stored as { document: OwnWords } | undefined)?.document);
  }
  void follow();
  return onLibraryChange((kind) => void (kind === 'entries' && follow()));
}

/** Adds a list to the library and uses it. With none, goes back to the bundled list; the others stay in the library. */
export function writeOwnWords(own: OwnWords | undefined): Promise<void> {
  const whole = own && wordListEntry(own);
  return changeLibrary(async (transaction) => {
    if (whole) await mergeEntry(transaction, whole);
    await putInUse(transaction, whole?.entry.key);
  });
}
