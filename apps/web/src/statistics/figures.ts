import { type Achievement, clockText, type Measure, withCommas } from '@tortile/engine';
import type { Result } from '../storage/types.ts';

/** A result that may be a record. */
export type Ranked = Result & { readonly achievement: Achievement };

/** The statistics of one level of one game. */
export interface Figures {
  readonly games: number;
  /** Missing where a game is only finished, and never won or lost. */
  readonly wins?: { readonly count: number; readonly streak: number; readonly longestStreak: number };
  /** The five best, the best first. */
  readonly best: readonly Ranked[];
  /** In the words of the game's own results, such as "1:07" or "4.5 guesses". */
  readonly average?: string;
  readonly measures: readonly { readonly name: string; readonly average: string; readonly best?: string }[];
}

export function isRanked(result: Result): result is Ranked {
  return result.counts && result.achievement !== undefined;
}

const costOf = ({ value, better }: Achievement | Measure): number => (better === 'lower' ? value : -value);

/** The five best of one level's results. Of two that are equal, the earlier stays ahead. No score at all is no best. */
export function bestResults(results: readonly Result[]): Ranked[] {
  return results
    .filter(isRanked)
    .filter(({ achievement: { value, better } }) => value > 0 || better === 'lower')
    .sort((a, b) => costOf(a.achievement) - costOf(b.achievement))
    .slice(0, 5);
}

/** A mean, worded like the results that it is the mean of. */
function meanText(achievements: readonly (Achievement | Measure)[]): string {
  const mean = achievements.reduce((sum, { value }) => sum + value, 0) / achievements.length;
  // The largest has the plural, and shows whether the value is milliseconds.
  const { text } = achievements.reduce((a, b) => (b.value > a.value ? b : a));
  if (text.includes(':')) return clockText(mean) + (mean < 60_000 ? `.${Math.floor(mean / 100) % 10}` : '');
  return text.replace(/[\d,]+(?:\.(\d+))?/, (_, decimals?: string) =>
    decimals ? mean.toFixed(decimals.length) : withCommas(Number(mean.toFixed(mean < 100 ? 1 : 0))),
  );
}

/** Of the games that may be records. A Sprint that is thrown away in ten drops would have the best speed for good. */
function measuresOf(games: readonly Result[]): Figures['measures'] {
  const all = games.filter(isRanked).flatMap(({ measures = [] }) => measures);
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const own = all.filter((measure) => measure.name === name);
    const best = own.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    return { name, average: meanText(own), best: best.better && best.text };
  });
}

/** The figures of one level's results, which are given oldest first. */
export function figuresOf(results: readonly Result[]): Figures {
  // Best results from before every game was noted have no ending, so they tell nothing of the games between them.
  const games = results.filter(({ ending }) => ending !== undefined);
  const scored = games.filter(isRanked).map(({ achievement }) => achievement);
  const wins = { count: 0, streak: 0, longestStreak: 0 };
  for (const { ending } of games) {
    wins.count += Number(ending === 'won');
    wins.streak = ending === 'won' ? wins.streak + 1 : 0;
    wins.longestStreak = Math.max(wins.longestStreak, wins.streak);
  }
  return {
    games: games.length,
    wins: games.some(({ ending }) => ending !== 'finished') ? wins : undefined,
    best: bestResults(results),
    average: scored.length > 0 ? meanText(scored) : undefined,
    measures: measuresOf(games),
  };
}

/** Results in groups, each oldest first, with the group that was played last at the front. */
export function groupedBy(field: 'activity' | 'level', results: readonly Result[]): [string, Result[]][] {
  const groups = new Map<string, Result[]>();
  for (const result of results.toSorted((a, b) => a.time - b.time)) {
    const group = groups.get(result[field]) ?? [];
    group.push(result);
    groups.delete(result[field]);
    groups.set(result[field], group);
  }
  return [...groups].reverse();
}
