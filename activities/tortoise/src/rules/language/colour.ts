import { colourNames, parseColour } from '@tortile/core';
import { didYouMean, quote } from '@tortile/read';
import { Fault } from './syntax.ts';
import { spanOf, textOf, type Token } from './tokens.ts';

/** The colour names that a program may use, in lower case and without spaces. */
export function tkColourNames(): string[] {
  return colourNames().filter((name) => name !== 'transparent');
}

/** The colour that some tokens spell, as `#rrggbb`. Tk's hex has from one to four digits for each channel. */
export function spelledColour(tokens: readonly Token[]): string | undefined {
  if (tokens.length === 1 && tokens[0].kind === 'hex') {
    const digits = tokens[0].key.slice(1);
    const each = digits.length / 3;
    const channel = (i: number): string => digits.slice(i * each, (i + 1) * each);
    return `#${[0, 1, 2].map((i) => channel(i).repeat(2).slice(0, 2)).join('')}`;
  }
  if (!tokens.every(({ kind }) => kind === 'word' || kind === 'number')) return undefined;
  const hex = parseColour(textOf(tokens));
  return hex?.length === 7 ? hex : undefined;
}

/** The colour that the rest of a line names, as 0xRRGGBB. */
export function readColour(tokens: readonly Token[]): number {
  const hex = spelledColour(tokens);
  if (hex) return parseInt(hex.slice(1), 16);
  if (tokens[0].kind === 'hex') {
    const rest = tokens.slice(1);
    throw new Fault(spanOf(rest), `${quote(textOf(rest))} follows the colour. Remove it, or put "#" before it.`);
  }
  const typed = textOf(tokens);
  if (tokens[0].kind === 'text') throw new Fault(spanOf(tokens), 'a colour has no quotes. Write it as in "color red".');
  const advice = /^[0-9a-f]{6}$/i.test(typed)
    ? ` Did you mean "#${typed}"?`
    : didYouMean(typed, ['green', 'none', ...tkColourNames()]) ||
      ' Use a name such as "sea green", hex such as "#2e8b57", or "none".';
  throw new Fault(spanOf(tokens), `unknown colour ${quote(typed)}.${advice}`);
}
