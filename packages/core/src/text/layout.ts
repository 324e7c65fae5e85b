import { InputError } from '../errors.ts';
import { faceOf } from '../font/faces.ts';
import { bundledFont, standInFamilies, unitsPerEm } from '../font/metrics.ts';
import { limits } from '../limits.ts';
import type { Box, Font, PathData, Point, TextNode } from '../scene.ts';
import { clusters, type Piece, pieceOf, printable, rightToLeft, stretches, unitsOf } from './clusters.ts';

/** One glyph of a line: an outline in thousandths of the font size, and where its origin is. */
export interface PlacedGlyph extends Point {
  readonly outline: PathData;
}

/** A stretch of text that is all in the default font, all glyphs of a family, or all left to the system's text engine. */
export interface TextRun {
  readonly text: string;
  readonly x: number;
  /** Whether it is in the default font. */
  readonly bundled?: boolean;
  /** The room that it has. For a system font this is an estimate, which the text may be narrowed to fit. */
  readonly width?: number;
  /** Whether it is one emoji. */
  readonly emoji?: boolean;
  /** Its outlines, where it is in the text's `family`. */
  readonly glyphs?: readonly PlacedGlyph[];
}

/** A line of text with nothing left for a renderer to decide. Runs start at their x, on the baseline. */
export interface TextLayout extends Required<Pick<Font, 'size' | 'weight'>> {
  readonly runs: readonly TextRun[];
  readonly baseline: number;
  readonly box: Box;
  /** How far the line leans to the right for each unit above its baseline, where there is no italic face. */
  readonly slant: number;
  /** The CSS font families that stand in for a `family` that has not loaded. */
  readonly standIn?: string;
}

/** Text engines overrun their buffers on very long strings, so a run ends at about this length. */
const longestRun = 1000;

/** Opens text whose direction is that of its first letter. */
export const firstStrongIsolate: string = '\u2068';
export const endOfIsolate: string = '\u2069';

/** A line's pieces in its family's face, or as single characters if they are to be spaced. Otherwise undefined. */
function separatePieces(line: string, font: Font, isSpaced: boolean): readonly Piece[] | undefined {
  const { kerning = true, weight } = font;
  const shaped = faceOf(font)?.piecesOf(line, kerning, kerning && !isSpaced);
  if (shaped || !isSpaced) return shaped;
  return Array.from(line.matchAll(clusters), (match) => pieceOf(match, weight));
}

const unitsIn = (pieces: readonly Piece[]): number => pieces.reduce((sum, { units }) => sum + units, 0);
const gapsIn = (pieces: readonly Piece[]): number => Math.max(0, pieces.filter(({ units }) => units).length - 1);

/** The width of one line, with its kerning and letter spacing. */
export function measureText(content: string, font: Font = {}): number {
  const { size = bundledFont.defaultSize, weight, family, letterSpacing } = font;
  if (!family && !letterSpacing) return (unitsOf(content, weight) / unitsPerEm) * size;
  return layOutText({ ...font, type: 'text', text: String(content), x: 0, y: 0, fitWidth: undefined }, nowhere).box
    .width;
}

/** A window that shows no run. */
export const nowhere: Box = { x: -Infinity, y: 0, width: 0, height: 0 };

/** Sets pieces side by side from the left of a line's box, `gap` apart. Those outside `window` are left out. */
export function runsOf(
  pieces: Iterable<Piece>,
  { box, size, baseline }: Pick<TextLayout, 'box' | 'size' | 'baseline'>,
  window?: Box,
  gap: number = 0,
): TextRun[] {
  const runs: TextRun[] = [];
  const [from, to] = window?.width === undefined ? [-Infinity, Infinity] : [window.x, window.x + window.width];
  const unit = size / unitsPerEm;
  let run: ({ text: string; width: number; glyphs?: PlacedGlyph[] } & Omit<TextRun, 'text' | 'width'>) | undefined;
  let passed = 0;
  let gaps = -1;
  for (const { text, units, bundled, emoji, glyph } of pieces) {
    if (units) gaps++;
    const x = box.x + (passed / unitsPerEm) * size + gap * Math.max(0, gaps);
    const width = (units / unitsPerEm) * size;
    passed += units;
    // A glyph of a script face may reach far past its advance.
    const reach = glyph ? 3 * size : size;
    if (x - reach > to && gap >= 0) break;
    if (x + width + reach < from) continue;
    // A space stays in its run, so that a phrase in a system font keeps its own spacing.
    const isAlike = glyph ? run?.glyphs : !gap && !emoji && !run?.glyphs && (run?.bundled === bundled || text === ' ');
    if (run && isAlike && !run.emoji && run.text.length < longestRun) {
      run.text += text;
      run.width += width;
    } else runs.push((run = { text, x, bundled, width, emoji, glyphs: glyph && [] }));
    if (glyph?.outline.verbs) run.glyphs?.push({ ...glyph, x: x + glyph.x * unit, y: baseline + glyph.y * unit });
  }
  return runs;
}

function* piecesOf(line: string, weight: Font['weight']): Iterable<Piece> {
  for (const match of line.matchAll(stretches)) yield pieceOf(match, weight);
}

/**
 * Places a text node's runs, from its alignment and baseline. With a `window`, only those that it shows are given.
 * In the default font, a line with right-to-left letters is one run, for a browser to put in order; `orderRuns` does
 * that elsewhere.
 */
export function layOutText(node: TextNode, window?: Box): TextLayout {
  const { size = bundledFont.defaultSize, weight = 'regular', family, letterSpacing = 0, fitWidth } = node;
  if (node.text.length > limits.characters) {
    throw new InputError('a line of text is past the limit of 2 million characters. Split it, or shorten it.');
  }
  const face = faceOf(node);
  const standIn = family && !face ? (standInFamilies[family as string] ?? standInFamilies.sans) : undefined;
  const line = printable(node.text);
  const isReversed = rightToLeft.test(line);
  // Spacing would part letters that join.
  const isSpaced = !isReversed && (letterSpacing !== 0 || fitWidth !== undefined);
  const whole = !family && line.length > 0 && line.length < longestRun ? pieceOf([line], weight) : undefined;
  const pieces = separatePieces(line, node, isSpaced) ?? (whole?.bundled ? [whole] : undefined);
  const natural = ((pieces ? unitsIn(pieces) : unitsOf(line, weight)) / unitsPerEm) * size;
  const gaps = isSpaced && pieces ? gapsIn(pieces) : 0;
  const width = gaps ? Math.max(0, fitWidth ?? natural + gaps * letterSpacing) : natural;

  const { capHeight, descent } = face ?? bundledFont;
  const left = node.x - width * { left: 0, centre: 0.5, right: 1 }[node.align ?? 'left'];
  const drop = { top: capHeight, middle: capHeight / 2, alphabetic: 0, bottom: -descent }[
    node.baseline ?? 'alphabetic'
  ];
  const baseline = node.y + drop * size;
  const box = { x: left, y: baseline - size, width, height: size * 1.3 };
  const runs =
    (isReversed && !face) || (standIn && line.length < longestRun)
      ? [{ text: isReversed ? firstStrongIsolate + line + endOfIsolate : line, x: left, bundled: false, width }]
      : runsOf(pieces ?? piecesOf(line, weight), { box, size, baseline }, window, gaps && (width - natural) / gaps);
  return { runs, baseline, size, weight, box, standIn, slant: node.italic && !face?.isItalic ? 0.2 : 0 };
}
