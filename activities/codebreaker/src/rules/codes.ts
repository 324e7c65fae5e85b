import { InputError, memo } from '@tortile/core';

/** Which codes there are. In Bagels the pegs are digits, and the colours are 0 to 9. */
export interface CodeKind {
  readonly pegs: number;
  readonly colours: number;
  /** Whether a code, and so a guess, may use a colour twice. */
  readonly repeats: boolean;
}

/** One colour for each peg, counted from 0. */
export type Code = readonly number[];

/** How many pegs of a guess are in the right place (Fermi), and how many more are in a wrong one (Pico). */
export interface Clue {
  readonly exact: number;
  readonly near: number;
}

/** The most that a game may have of each. */
export const codebreakerLimits = { codes: 100_000, pegs: 8, colours: 10, tries: 15 } as const;

const { codes: mostCodes, pegs: mostPegs, colours: mostColours } = codebreakerLimits;

/** How many codes there are of a kind. */
export function countCodes({ pegs, colours, repeats }: CodeKind): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colours : Math.max(0, colours - peg);
  return count;
}

/** The clue that a code gives to a guess. No peg is counted twice. */
export function clueFor(guess: Code, code: Code): Clue {
  const exact = guess.filter((colour, peg) => colour === code[peg]).length;
  const timesIn = (pegs: Code, colour: number): number => pegs.filter((other) => other === colour).length;
  let common = 0;
  for (const colour of new Set(guess)) common += Math.min(timesIn(guess, colour), timesIn(code, colour));
  return { exact, near: common - exact };
}

export const sameClue = (a: Clue, b: Clue): boolean => a.exact === b.exact && a.near === b.near;

/** A clue as one small number, below `clueKeys`. */
export const clueKey = ({ exact, near }: Clue): number => exact * (mostPegs + 1) + near;
export const clueKeys = (mostPegs + 1) ** 2;

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Every code of a kind, numbered in dictionary order and packed so that a clue takes a few machine steps. */
export class CodeBook {
  readonly kind: CodeKind;
  readonly all: Int32Array;
  /** A hexadecimal digit for each peg. */
  private readonly digits: Uint32Array;
  /** Two words with a bit for "has a first red", "has a second red" and so on. Shared bits are shared pegs. */
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(kind: CodeKind) {
    const { pegs, colours, repeats } = (this.kind = kind);
    const count = countCodes(kind);
    if (pegs > mostPegs || colours > mostColours || count > mostCodes)
      throw new InputError('a game has at most 8 pegs, 10 colours and 100,000 codes. Use fewer pegs or colours.');
    this.all = new Int32Array(count);
    this.digits = new Uint32Array(count);
    this.low = new Int32Array(count);
    this.high = new Int32Array(count);
    const copies = repeats ? pegs : 1;
    const used = new Uint8Array(colours);
    let next = 0;
    const extend = (length: number, digits: number, low: number, high: number): void => {
      if (length === pegs) {
        this.digits[next] = digits;
        this.low[next] = low;
        this.high[next] = high;
        this.all[next] = next++;
        return;
      }
      for (let colour = 0; colour < colours; colour++) {
        if (used[colour] === copies) continue;
        const bit = colour * copies + used[colour]++;
        if (bit < 32) extend(length + 1, digits * 16 + colour, low | (1 << bit), high);
        else extend(length + 1, digits * 16 + colour, low, high | (1 << (bit - 32)));
        used[colour]--;
      }
    };
    extend(0, 0, 0, 0);
  }

  codeAt(index: number): Code {
    const { pegs } = this.kind;
    return Array.from({ length: pegs }, (_, peg) => (this.digits[index] >>> (4 * (pegs - 1 - peg))) & 15);
  }

  indexOf(code: Code): number {
    const index = this.digits.indexOf(code.reduce((digits, colour) => digits * 16 + colour, 0));
    if (index >= 0 && `${this.codeAt(index)}` === `${code}`) return index;
    throw new InputError(`[${code}] is not a code of this game. Check its length, its colours and its repeats.`);
  }

  /** The `clueKey` of the clue between two codes. */
  keyBetween(a: number, b: number): number {
    let differs = this.digits[a] ^ this.digits[b];
    differs |= differs >>> 2;
    const exact = this.kind.pegs - (Math.imul((differs | (differs >>> 1)) & 0x11111111, 0x11111111) >>> 28);
    const high = this.high[a] & this.high[b];
    return exact * mostPegs + countBits(this.low[a] & this.low[b]) + (high && countBits(high));
  }

  /** How many of some codes would give each clue to a guess, by `clueKey`. */
  split(guess: number, codes: Int32Array, sizes: Int32Array = new Int32Array(clueKeys)): Int32Array {
    sizes.fill(0);
    for (let i = 0; i < codes.length; i++) sizes[this.keyBetween(guess, codes[i])]++;
    return sizes;
  }

  /** Those of some codes that give this clue to a guess. */
  keep(codes: Int32Array, guess: number, key: number): Int32Array {
    const kept: number[] = [];
    for (let i = 0; i < codes.length; i++) if (this.keyBetween(guess, codes[i]) === key) kept.push(codes[i]);
    return Int32Array.from(kept);
  }
}

const books = memo((name: string) => new CodeBook(JSON.parse(name) as CodeKind), 4);

export const kindName = ({ pegs, colours, repeats }: CodeKind): string => JSON.stringify({ pegs, colours, repeats });

export const bookOf = (kind: CodeKind): CodeBook => books(kindName(kind));
