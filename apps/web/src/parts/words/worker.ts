import type { Problem } from '@tortile/core';
import { readDictionary } from '@tortile/words';
import { serve } from '../../kit/worker.ts';

/** What the page can ask of this worker. */
export interface Reader {
  /** A file's words, one on each line: one string crosses to the page far sooner than a list of them. */
  read(bytes: Uint8Array): { lines: string; warnings: Problem[] };
}

serve<Reader>({
  read(bytes) {
    const { dictionary, warnings } = readDictionary(bytes);
    return { lines: dictionary.words.join('\n'), warnings };
  },
});
