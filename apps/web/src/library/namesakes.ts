import type { Entry } from '../storage/types.ts';

/** For each entry with the name of an older one, or that is an unnamed copy of one, its number among them, from 2. */
export function numberNamesakes(entries: readonly Entry[]): Map<string, number> {
  const counts = new Map<string, number>();
  const numbers = new Map<string, number>();
  const oldestFirst = entries.toSorted((a, b) => a.created - b.created || a.key.length - b.key.length);
  for (const { key, activity, title, subject, level, day, original = key } of oldestFirst) {
    const name = JSON.stringify([activity, title?.trim() || [subject ?? original, level, day]]);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    if (count > 1) numbers.set(key, count);
  }
  return numbers;
}
