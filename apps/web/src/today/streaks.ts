import { dayAfter } from '../storage/days.ts';
import type { Result } from '../storage/types.ts';
import { dailies } from './dailies.ts';

/** The days whose daily game was finished on the day. One that is played later or earlier is in no streak. */
export function daysKept(results: readonly Result[]): Set<string> {
  return new Set(results.flatMap(({ day, date }) => (day && date === day ? [day] : [])));
}

/** How many days in a row end with a day. A streak is alive until that day is over, so it may end the day before. */
export function streakOn(day: string, kept: ReadonlySet<string>): number {
  let length = Number(kept.has(day));
  for (let before = dayAfter(day, -1); kept.has(before); before = dayAfter(before, -1)) length++;
  return length;
}

/** A daily game's result in a few words, which give nothing away. */
export function resultText({ activity, level, achievement, ending, counts }: Result): string {
  const size = dailies[activity]?.hasSizes ? `${level} in ` : '';
  if (ending === 'lost') return achievement ? `Lost, with ${achievement.text}` : 'Lost';
  return `${achievement ? size + achievement.text : 'Done'}${counts ? '' : ', with help'}`;
}
