import type { Font } from '../scene.ts';
import { codeRanges, leastWidth, packedWidths } from './widths.generated.ts';

/** The bundled font's name and measures. Heights are shares of the font size. */
export const bundledFont = {
  family: 'Tortile Nunito',
  defaultSize: 16,
  capHeight: 0.705,
  descent: 0.21,
  lineHeight: 1.3,
  cssWeights: { regular: 400, bold: 700 },
} as const;

/** The CSS font families that draw emoji in colour on macOS, Windows and Linux. */
export const emojiFamilies: string = "'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji'";

/** The system's fonts that draw a standard family until it has loaded. */
export const standInFamilies: Readonly<Record<string, string>> = {
  sans: 'Arial',
  serif: "'Times New Roman', serif",
  mono: "'Courier New', monospace",
};

/** Glyph widths and outlines are in thousandths of the font size. */
export const unitsPerEm: number = 1000;

let places: Int16Array | undefined;

/** A character's place in the bundled font, or −1 if the font lacks it. */
export function glyphIndex(code: number): number {
  if (!places) {
    places = new Int16Array(0x2300).fill(-1);
    // The ranges are how many characters the font lacks, how many it then has, and so on.
    for (let i = 0, next = 0, place = 0; i < codeRanges.length; i += 2) {
      next += codeRanges[i];
      for (let left = codeRanges[i + 1]; left > 0; left--) places[next++] = place++;
    }
  }
  return code < places.length ? places[code] : -1;
}

const widths: Record<'regular' | 'bold', number[]> = { regular: [], bold: [] };
let entries: string[] | undefined;

/**
 * An entry is in base 36: two digits for the regular width above `leastWidth`, and the rest for what bold adds. A letter
 * that is as wide with its accent as without has an empty one.
 */
function unpackWidth(code: number, weight: Font['weight']): number {
  const entry = (entries ??= packedWidths.split(','))[glyphIndex(code)];
  if (!entry) return advance(String.fromCharCode(code).normalize('NFD').charCodeAt(0), weight);
  return leastWidth + parseInt(entry.slice(0, 2), 36) + (weight === 'bold' ? parseInt(entry.slice(2), 36) : 0);
}

/** How far a character moves the pen, in thousandths of the font size. For one that the font lacks, an estimate. */
export function advance(code: number, weight: Font['weight'] = 'regular'): number {
  const index = glyphIndex(code);
  if (index >= 0) return (widths[weight][index] ??= unpackWidth(code, weight));
  if (code >= 0x3400 && code < 0xa000) return 1000;
  if (/[\p{M}\p{Cf}]/u.test(String.fromCodePoint(code))) return 0;
  return code > 0xffff ? 1200 : code >= 0x1100 ? 1000 : 620;
}
