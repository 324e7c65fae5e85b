import { countOf } from '@tortile/engine';
import * as v from 'valibot';
import type { WholeEntry } from './contents.ts';
import { fingerprint } from './merge.ts';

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
