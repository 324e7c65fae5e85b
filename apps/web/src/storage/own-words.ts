import { countOf } from '@tortile/engine';
import * as v from 'valibot';
import { type WholeEntry, writeEntry } from './contents.ts';
import { allEntries, watchLibrary } from './entries.ts';
import { changeLibrary, readEntry } from './library.ts';
import { fingerprint, mergeEntry } from './merge.ts';
import type { Transaction } from './types.ts';

/** The `activity` of a word list's entry. It has no page of its own. */
export const wordListId: string = 'word-list';

/** A person's own word list as it is stored: its file's name, and its words, one on each line. */
export interface OwnWords {
  readonly name: string;
  readonly lines: string;
}

function areDistinctWords(lines: string): boolean {
  const words = lines.split('\n');
  return words.every((word) => /^[a-z]{1,64}$/.test(word)) && new Set(words).size === words.length;
}

export const ownWordsSchema: v.GenericSchema<OwnWords> = v.object({
  name: v.string(),
  lines: v.pipe(
    v.string(),
    v.check(areDistinctWords, 'expected distinct lower-case words, one on each line. Use an unedited backup.'),
  ),
});

/** A word list as an entry that is in use. The same words always have the same key. */
export function wordListEntry({ name, lines }: OwnWords): WholeEntry {
  const now = Date.now();
  return {
    entry: {
      key: `words:${fingerprint([name, lines])}`,
      activity: wordListId,
      revision: '',
      stage: 'document',
      title: name,
      progress: countOf(lines.split('\n').length, 'word'),
      created: now,
      updated: now,
      opened: now,
      isInUse: true,
    },
    stored: { format: 'tortile-document', version: 1, tool: wordListId, document: { name, lines } },
  };
}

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
  return watchLibrary(follow, () => undefined);
}

/** Adds a list to the library and uses it. With none, goes back to the bundled list; the others stay in the library. */
export function writeOwnWords(own: OwnWords | undefined): Promise<void> {
  const whole = own && wordListEntry(own);
  return changeLibrary(async (transaction) => {
    if (whole) await mergeEntry(transaction, whole);
    await putInUse(transaction, whole?.entry.key);
  });
}
