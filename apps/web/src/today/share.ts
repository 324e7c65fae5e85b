import { dayText } from '../storage/days.ts';
import type { Result } from '../storage/types.ts';
import { dailies, dailyKey } from './dailies.ts';
import { daysKept, resultText, streakOn } from './streaks.ts';

/** The most days in a row that there have been. */
export function longestStreak(kept: ReadonlySet<string>): number {
  return Math.max(0, ...[...kept].map((day) => streakOn(day, kept)));
}

/** A day's results as a message, with the address where a friend gets the same games. */
export function shareText(
  day: string,
  results: readonly Result[],
  titleOf: (id: string) => string,
  site: string,
): string {
  const lines = Object.keys(dailies).map((id) => {
    const result = results.find(({ key }) => key === dailyKey(id, day));
    if (!result) return `⬜ ${titleOf(id)}`;
    return `${result.ending === 'lost' ? '❌' : '✅'} ${titleOf(id)}: ${resultText(result)}`;
  });
  const kept = daysKept(results);
  const streak = kept.has(day) ? streakOn(day, kept) : 0;
  const heading = `Tortile, ${dayText(day)}${streak > 1 ? ` (${streak} days in a row)` : ''}`;
  return [heading, ...lines, `${site}#/today?day=${day}`].join('\n');
}
