import { advance, glyphIndex } from '../font/metrics.ts';
import type { Font, PathData, Point } from '../scene.ts';

/** An emoji: a flag, a keycap, or pictures with their skin tones and joiners. */
const emoji =
  '\\p{RI}{2}|[#*0-9]\\ufe0f?\\u20e3|(?:\\p{EPres}(?!\\ufe0e)|\\p{ExtPict}(?=\\ufe0f|\\p{EMod}))' +
  '(?:[\\ufe0f\\p{EMod}\\u{e0020}-\\u{e007f}]|\\u200d\\p{ExtPict}){0,30}';

const mayHoldEmoji = /\ufe0f|[\u20e3-\u2bff]|[\ud83c-\ud83e]/;

/** Matches an emoji as group 1, or a character with its accents. */
export const clusters: RegExp = new RegExp(`(${emoji})|[^]\\p{M}{0,30}`, 'gu');

/** Like `clusters`, but takes plain ASCII a stretch at a time, which is far quicker. */
export const stretches: RegExp = new RegExp(`[!-~][ -~]{0,255}(?!\\p{M})|${clusters.source}`, 'gu');

/** Matches the letters and marks that run from right to left. */
export const rightToLeft: RegExp =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A match of `clusters` or `stretches`, or one glyph of a family, measured. */
export interface Piece {
  readonly text: string;
  /** In thousandths of the font size. */
  readonly units: number;
  readonly bundled?: boolean;
  readonly emoji?: boolean;
  /** Its outline, and how far that is moved from the pen. */
  readonly glyph?: Point & { readonly outline: PathData };
}

/** Joins accents to their letters, and makes spaces of control characters, which renderers treat differently. */
export function printable(content: string): string {
  const line = String(content);
  if (/^[ -~]*$/.test(line)) return line;
  // Putting a long pile of accents in order takes quadratic time.
  return line
    .replace(/(\p{M}{30})\p{M}+/gu, '$1')
    .normalize()
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu, ' ');
}

export function pieceOf([text, emoji]: readonly (string | undefined)[] & { 0: string }, weight: Font['weight']): Piece {
  if (emoji) return { text, units: 1200, bundled: false, emoji: true };
  let units = 0;
  let bundled = true;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code > 0xffff) at++;
    units += advance(code, weight);
    bundled &&= glyphIndex(code) >= 0;
  }
  return { text, units, bundled, emoji: false };
}

/** The width of one line, in thousandths of the font size. */
export function unitsOf(content: string, weight: Font['weight']): number {
  const line = printable(content);
  if (!mayHoldEmoji.test(line)) return pieceOf([line], weight).units;
  let units = 0;
  for (const match of line.matchAll(stretches)) units += pieceOf(match, weight).units;
  return units;
}
