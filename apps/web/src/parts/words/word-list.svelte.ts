import { describeProblem, InputError } from '@tortile/core';
import type { Activity, Parts } from '@tortile/engine';
import { type Dictionary, wordsLimits } from '@tortile/words';
import { english } from '@tortile/words/english';
import {
  chooseFile,
  describeError,
  notify,
  type OwnWords,
  readFile,
  watchOwnWords,
  WorkerClient,
  writeOwnWords,
} from '../../kit/index.ts';
import type { Reader } from './worker.ts';

/** The list that both word games use: the bundled one, or a person's own, which this browser keeps. */
class WordList {
  /** Whether the stored list has been looked for. No game is dealt until then. */
  isReady: boolean = $state(false);
  isReading: boolean = $state(false);
  /** Why the last file could not be used, or what was made of its lines. Its field shows these, as it may be in a dialog. */
  error: string | undefined = $state();
  warnings: readonly string[] = $state.raw([]);
  own: OwnWords | undefined = $state.raw();
  readonly dictionary: Dictionary = $derived(this.own ? { words: this.own.lines.split('\n') } : english());

  constructor() {
    watchOwnWords((own) => {
      this.own = own;
      this.isReady = true;
    });
  }

  async choose(): Promise<void> {
    const file = await chooseFile('.txt,.csv,.dic,.lst,text/plain');
    if (!file) return;
    const thread = new WorkerClient<Reader>(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    );
    const kind = { what: 'a dictionary', mostBytes: wordsLimits.dictionaryBytes };
    this.isReading = true;
    this.error = undefined;
    try {
      const read = await readFile(file, kind, (bytes) => thread.call('read', bytes));
      if (read) {
        await this.use({ name: file.name, lines: read.lines });
        const warnings = read.warnings.map((warning) => describeProblem({ ...warning, file: file.name }));
        this.warnings = [...this.warnings, ...warnings];
      }
    } catch (error) {
      this.error = describeError(error);
    }
    thread.close();
    this.isReading = false;
  }

  /** Changes to a list, or back to the bundled one. */
  async use(own: OwnWords | undefined): Promise<void> {
    this.error = undefined;
    this.warnings = await writeOwnWords(own).then(
      () => [],
      () => (own ? ['This browser’s storage is full or blocked, so your list lasts until the page is closed.'] : []),
    );
    this.own = own;
  }
}

export const wordList: WordList = new WordList();

/** A game that deals from English, and says so, when the person's own list has too few words for it. */
export function orEnglish<P extends Parts>(chosen: Activity<P>, inEnglish: Activity<P>): Activity<P> {
  return {
    ...chosen,
    deal(options, seed) {
      try {
        return chosen.deal(options, seed);
      } catch (error) {
        if (!(error instanceof InputError) || !wordList.own) throw error;
        notify(`${wordList.own.name}: ${error.message} This game uses the English list.`);
        return inEnglish.deal(options, seed);
      }
    },
  };
}
