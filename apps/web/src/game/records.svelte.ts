import type { Status } from '@tortile/engine';
import { postToParent } from '../shell/embedding.ts';
import { bestResults } from '../statistics/figures.ts';
import type { Autosave } from '../storage/autosave.svelte.ts';
import { dayOf } from '../storage/days.ts';
import { allResults } from '../storage/entries.ts';
import { changeLibrary } from '../storage/library.ts';
import { mergeResult } from '../storage/merge.ts';
import type { Result } from '../storage/types.ts';

/** The results of one game, which its statistics and best results come from. */
export class Records {
  all: readonly Result[] = $state.raw([]);
  private readonly autosave: Autosave;

  constructor(autosave: Autosave) {
    this.autosave = autosave;
    void this.reload();
  }

  /** Takes in what other tabs have added. */
  async reload(): Promise<void> {
    const stored = (await allResults()).filter(({ activity }) => activity === this.autosave.work.id);
    const keys = new Set(stored.map(({ key }) => key));
    this.all = [...stored, ...this.all.filter(({ key }) => !keys.has(key))];
  }

  /**
   * Notes how the open game ended, and gives true if that is a new best. Only a game's first ending is kept: not one
   * after an undo, in a copy, or in a second try at a daily game. `counts` says whether it may be a record.
   */
  add({ ending, level, achievement, measures, score, message }: Status, counts: boolean): boolean {
    const { entry } = this.autosave;
    if (!entry) return false;
    const { activity, day, original: key = entry.key } = entry;
    const isFirst = !this.all.some((other) => other.key === key);
    const named = level ?? 'Other games';
    const posted = { activity, ending, level, score, measures, message, counts: counts && isFirst };
    postToParent({ type: 'result', ...posted, achievement: achievement && { kind: named, ...achievement } });
    if (!isFirst) return false;
    const when = { date: dayOf(), time: Date.now(), day };
    const result = { key, activity, level: named, ending, ...when, achievement, measures, counts };
    this.all = [...this.all, result];
    // The autosave gives the warning if storage refuses.
    changeLibrary((transaction) => mergeResult(transaction, result)).catch(() => undefined);
    return bestResults(this.all.filter((other) => other.level === named))[0] === result;
  }
}
