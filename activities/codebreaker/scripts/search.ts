import { clueKey, clueKeys, type CodeBook } from '../src/rules/codes.ts';
import { disorder } from '../src/player/split.ts';

/** A guess, and the plan after each clue that it can get. `total` is the guesses that all its codes take together. */
export interface Plan {
  readonly guess: number;
  readonly total: number;
  readonly next: ReadonlyMap<number, Plan>;
}

/**
 * Finds a plan with few guesses in all, by branch and bound. At each step it tries the `width` guesses of greatest
 * entropy, only one for each pattern of clue counts.
 */
export function searchPlan(book: CodeBook, mostGuesses: number, width: number): Plan | undefined {
  const win = clueKey({ exact: book.kind.pegs, near: 0 });
  const branches = Math.max(...book.all.map((guess) => book.split(guess, book.all).filter(Boolean).length)) - 1;
  const sizes = new Int32Array(clueKeys);
  const solved = new Map<string, Plan | number>();

  /** At best one code is found at once, one for each clue in two guesses, and so on. */
  function floorFor(count: number): number {
    let total = 0;
    for (let room = 1; count > 0; count -= room, room *= branches) total += count;
    return total;
  }

  function shortlist(codes: Int32Array): { guess: number; floor: number }[] {
    const byPattern = new Map<string, { guess: number; floor: number; score: number }>();
    for (const guess of [...codes, ...book.all]) {
      book.split(guess, codes, sizes);
      let pattern = '';
      let floor = codes.length;
      for (let key = 0; key < clueKeys; key++) {
        if (sizes[key] === 0) continue;
        pattern += String.fromCharCode(key, sizes[key]);
        if (key !== win) floor += floorFor(sizes[key]);
      }
      if (floor === floorFor(codes.length) && !sizes.some((size) => size > 2)) return [{ guess, floor }];
      if (byPattern.has(pattern) || sizes.includes(codes.length)) continue;
      byPattern.set(pattern, { guess, floor, score: disorder(sizes) - 2 * sizes[win] });
    }
    return [...byPattern.values()].sort((a, b) => a.score - b.score).slice(0, width);
  }

  function planAfter(guess: number, floor: number, codes: Int32Array, guesses: number, limit: number) {
    const next = new Map<number, Plan>();
    let total = floor;
    for (const [key, size] of book.split(guess, codes).entries()) {
      if (size === 0 || key === win) continue;
      total -= floorFor(size);
      const plan = solve(book.keep(codes, guess, key), guesses - 1, limit - total);
      if (!plan) return undefined;
      total += plan.total;
      next.set(key, plan);
    }
    return { guess, total, next };
  }

  /** The best plan whose total is under `limit`. A failure is remembered as the limit that it could not beat. */
  function solve(codes: Int32Array, guesses: number, limit: number): Plan | undefined {
    if (guesses < Math.min(codes.length, 2) || floorFor(codes.length) >= limit) return undefined;
    const name = String.fromCharCode(guesses, ...codes);
    const known = solved.get(name) ?? 0;
    if (typeof known !== 'number') return known.total < limit ? known : undefined;
    if (known >= limit) return undefined;
    let best: Plan | undefined;
    for (const { guess, floor } of shortlist(codes)) {
      const toBeat = best?.total ?? limit;
      if (floor < toBeat) best = planAfter(guess, floor, codes, guesses, toBeat) ?? best;
    }
    solved.set(name, best ?? limit);
    return best;
  }

  return solve(book.all, mostGuesses, Infinity);
}
