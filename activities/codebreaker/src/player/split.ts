import { clueKeys, type CodeBook } from '../rules/codes.ts';

/** What a guess does to the codes that are still possible: it sorts them into groups, one for each clue. */
export interface Split {
  readonly groups: number;
  readonly largest: number;
  /** How many codes are left on average. A right guess leaves none. */
  readonly meanLeft: number;
  /** The entropy of the clue. */
  readonly bits: number;
  readonly canWin: boolean;
}

/** The clues worked out for one guess, which keeps a move to some tens of milliseconds. */
const mostComparisons = 1_000_000;
const mostSampledCodes = 2000;

/** Σ n log n over the groups. The less it is, the more the clue tells. */
export function disorder(sizes: Int32Array): number {
  let sum = 0;
  for (let key = 0; key < sizes.length; key++) if (sizes[key] > 1) sum += sizes[key] * Math.log2(sizes[key]);
  return sum;
}

export function splitBy(book: CodeBook, guess: number, codes: Int32Array): Split {
  const sizes = book.split(guess, codes);
  const canWin = codes.includes(guess);
  return {
    groups: sizes.filter(Boolean).length,
    largest: Math.max(...sizes),
    meanLeft: (sizes.reduce((sum, size) => sum + size * size, 0) - Number(canWin)) / codes.length,
    bits: Math.log2(codes.length) - disorder(sizes) / codes.length,
    canWin,
  };
}

/** Steps of the golden ratio spread a sample evenly, without falling in step with the order of the codes. */
function sample(codes: Int32Array, count: number): Int32Array {
  if (codes.length <= count) return codes;
  return Int32Array.from({ length: count }, (_, i) => codes[Math.floor(((i * 0.6180339887498949) % 1) * codes.length)]);
}

/** The guess whose clue tells most. Of equals, one that could be the code. Large games are judged on a sample. */
export function mostTellingGuess(book: CodeBook, codes: Int32Array): number {
  if (codes.length <= 2) return codes[0];
  const judges = sample(codes, mostSampledCodes);
  const tries = Math.floor(mostComparisons / Math.max(judges.length, 100));
  const sizes = new Int32Array(clueKeys);
  let best = codes[0];
  let least = Infinity;
  for (const guesses of [sample(codes, tries >> 1), sample(book.all, tries)]) {
    for (const guess of guesses) {
      const score = disorder(book.split(guess, judges, sizes));
      if (score < least - 1e-9) {
        best = guess;
        least = score;
      }
      if (least === 0) return best;
    }
  }
  return best;
}

/**
 * How many of the possible codes a guess leads to finding in time. The last try finds one, if it is among them.
 * With two tries, one code in each group can be found.
 */
export function winsWithin({ groups, canWin }: Split, triesLeft: number): number {
  return triesLeft === 1 ? Number(canWin) : groups;
}

/** With one or two tries left, the guess that wins most often. It is `usual` unless another does better. */
export function likeliestToWin(book: CodeBook, codes: Int32Array, triesLeft: number, usual: number): number {
  if (triesLeft === 1) return codes.includes(usual) ? usual : codes[0];
  const judges = sample(codes, mostSampledCodes);
  const tries = Math.floor(mostComparisons / Math.max(judges.length, 100));
  const sizes = new Int32Array(clueKeys);
  const groupsOf = (guess: number): number =>
    book.split(guess, judges, sizes).reduce((groups, size) => groups + Math.sign(size), 0);
  let best = usual;
  let most = groupsOf(usual);
  for (const guess of [...sample(codes, tries >> 1), ...sample(book.all, tries)]) {
    const groups = groupsOf(guess);
    if (groups <= most) continue;
    best = guess;
    most = groups;
  }
  return best;
}
