import { dayAfter } from '../storage/days.ts';
import type { Result } from '../storage/types.ts';

/** The days whose daily game was finished on the day. One that is caught up later mends no streak. */
export function daysKept(results: readonly Result[]): Set<string> {
  return new Set(results.flatMap(({ day, date }) => (day && date <= day ? [day] : [])));
}

/** How many days in a row end with a day. A streak is alive until that day is over, so it may end the day before. */
export function streakOn(day: string, kept: ReadonlySet<string>): number {
  let length = Number(kept.has(day));
  for (let before = dayAfter(day, -1); kept.has(before); before = dayAfter(before, -1)) length++;
  return length;
}

/** A daily game's result in a few words, which give nothing away. */
export function resultText({ achievement, ending, counts }: Result): string {
  if (ending === 'lost') return achievement?.text ?? 'Lost';
  return `${achievement?.text ?? 'Done'}${counts ? '' : ', with help'}`;
}
