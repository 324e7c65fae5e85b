import { isWorkedOn } from '../storage/entries.ts';
import type { Entry } from '../storage/types.ts';

/** The game of a day that the person has begun: the latest that is going on, or else one that they finished. */
export function begunDaily(entries: readonly Entry[], id: string, day: string): Entry | undefined {
  const begun = entries
    .filter((entry) => entry.activity === id && entry.day === day && !entry.deleted && isWorkedOn(entry))
    .sort((a, b) => b.updated - a.updated);
  return begun.find(({ stage }) => stage === 'playing') ?? begun.at(0);
}
