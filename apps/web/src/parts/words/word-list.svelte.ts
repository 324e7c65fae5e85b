import { describeProblem, InputError } from '@tortile/core';
import type { Activity, Parts } from '@tortile/engine';
import { type Dictionary, wordsLimits } from '@tortile/words';
import { english } from '@tortile/words/english';
import {
  attempt,
  chooseFile,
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
    const read = await attempt(() => readFile(file, kind, (bytes) => thread.call('read', bytes)));
    thread.close();
    if (read) await this.use({ name: file.name, lines: read.lines });
    this.isReading = false;
    for (const warning of read?.warnings ?? []) notify(describeProblem({ ...warning, file: file.name }));
  }

  /** Changes to a list, or back to the bundled one. */
  async use(own: OwnWords | undefined): Promise<void> {
    await writeOwnWords(own).catch(
      () => own && notify('This browser’s storage is full or blocked, so your list lasts until the page is closed.'),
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
