import { tortoiseLimits } from '../limits.ts';
import type { Span } from './syntax.ts';

export interface Token extends Span {
  readonly kind: 'word' | 'number' | 'text' | 'hex' | 'sign' | 'comment';
  readonly typed: string;
  /** In lower case, and with one spelling for each sign. */
  readonly key: string;
  /** Whether a space comes before it. */
  readonly spaced: boolean;
}

const gap = /[\s\u200b]*/y;
const word = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const hex = /#(?:[0-9a-f]{3}){1,4}(?![\p{L}\p{N}])/iuy;
const number = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const text = /["“”][^"“”]*["“”]?|['‘’][^'‘’]*['‘’]?/y;
const sign = /[=!<>]=|\*\*|[^]/uy;

const spellings = new Map(
  Object.entries({ '**': '^', '−': '-', '–': '-', '×': '*', '÷': '/', '≤': '<=', '≥': '>=', '≠': '!=' }),
);

/** The commands that are followed by a colour, where `#` may start one. */
export const colourWords: ReadonlySet<string> = new Set(['color', 'colour', 'fill', 'background']);

function endOf(pattern: RegExp, line: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(line) ? pattern.lastIndex : 0;
}

/** A line's first word in lower case, or nothing if it starts in another way. */
export function firstWord(line: string): string {
  const start = endOf(gap, line, 0);
  return line.slice(start, endOf(word, line, start)).toLowerCase();
}

/** Splits any line into tokens. It stops one past the most that a line may have. */
export function tokenise(line: string): Token[] {
  const tokens: Token[] = [];
  for (let end = 0; tokens.length <= tortoiseLimits.tokens;) {
    const start = endOf(gap, line, end);
    if (start >= line.length) break;
    const spaced = start > end;
    let kind: Token['kind'];
    if (line[start] === '#') {
      end = tokens.length === 1 && colourWords.has(tokens[0].key) ? endOf(hex, line, start) : 0;
      kind = end ? 'hex' : 'comment';
      end ||= line.length;
    } else if ((end = endOf(number, line, start))) kind = 'number';
    else if ((end = endOf(word, line, start))) kind = 'word';
    else if ((end = endOf(text, line, start))) kind = 'text';
    else [kind, end] = ['sign', endOf(sign, line, start)];
    const typed = line.slice(start, end);
    const key = kind === 'sign' ? (spellings.get(typed) ?? typed) : typed.toLowerCase();
    tokens.push({ kind, typed, key, spaced, column: start + 1, length: end - start });
  }
  return tokens;
}

/** A line's tokens, without its comment. */
export function codeTokens(line: string): Token[] {
  const tokens = tokenise(line);
  if (tokens.at(-1)?.kind === 'comment') tokens.pop();
  return tokens;
}

/** The stretch from the first of some tokens to the last. */
export function spanOf(tokens: readonly Token[]): Span {
  const last = tokens[tokens.length - 1];
  return { column: tokens[0].column, length: last.column + last.length - tokens[0].column };
}

/** Some tokens as they were typed, with one space for each gap. */
export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ typed, spaced }, i) => (i && spaced ? ` ${typed}` : typed)).join('');
}
