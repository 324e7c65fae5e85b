import { InputError } from '../errors.ts';
import { bundledFont, unitsPerEm } from '../font/metrics.ts';
import { limits } from '../limits.ts';
import type { Box, Colour, Font, TextNode } from '../scene.ts';
import { type Piece, pieceOf, printable, rightToLeft, stretches, unitsOf } from './clusters.ts';

/** A stretch of text that is all in the bundled font, or all left to the system's text engine. */
export interface TextRun {
  readonly text: string;
  readonly x: number;
  readonly bundled: boolean;
  /** The room that it has. For a system font this is an estimate, which the text may be narrowed to fit. */
  readonly width?: number;
  /** Whether it is one emoji. */
  readonly emoji?: boolean;
}

/** A line of text with nothing left for a renderer to decide. Runs start at their x, on the baseline. */
export interface TextLayout extends Required<Font> {
  readonly runs: readonly TextRun[];
  readonly baseline: number;
  readonly fill: Colour;
  readonly box: Box;
}

/** Text engines overrun their buffers on very long strings, so a run ends at about this length. */
const longestRun = 1000;

/** Opens text whose direction is that of its first letter. */
export const firstStrongIsolate: string = '\u2068';
export const endOfIsolate: string = '\u2069';

/** The width of one line. There is no kerning, so widths add up. */
export function measureText(content: string, { size = bundledFont.defaultSize, weight }: Font = {}): number {
  return (unitsOf(content, weight) / unitsPerEm) * size;
}

/** Sets pieces side by side from the left of a line's box. Those outside `window` are left out. */
export function runsOf(
  pieces: Iterable<Piece>,
  { box, size }: Pick<TextLayout, 'box' | 'size'>,
  window?: Box,
): TextRun[] {
  const runs: TextRun[] = [];
  const [from, to] = window?.width === undefined ? [-Infinity, Infinity] : [window.x, window.x + window.width];
  let run: { -readonly [Key in keyof TextRun]-?: TextRun[Key] } | undefined;
  let passed = 0;
  for (const { text, units, bundled, emoji } of pieces) {
    const x = box.x + (passed / unitsPerEm) * size;
    const width = (units / unitsPerEm) * size;
    passed += units;
    if (x - size > to) break;
    if (x + width + size < from) continue;
    // A space stays in its run, so that a phrase in a system font keeps its own spacing.
    if (run && !emoji && !run.emoji && (run.bundled === bundled || text === ' ') && run.text.length < longestRun) {
      run.text += text;
      run.width += width;
    } else runs.push((run = { text, x, bundled, width, emoji }));
  }
  return runs;
}

function* piecesOf(line: string, weight: Font['weight']): Iterable<Piece> {
  for (const match of line.matchAll(stretches)) yield pieceOf(match, weight);
}

/**
 * Places a text node's runs, from its alignment and baseline. With a `window`, only those that it shows are given.
 * A line with right-to-left letters is one run, for a browser to put in order; `orderRuns` does that elsewhere.
 */
export function layOutText(node: TextNode, window?: Box): TextLayout {
  const { size = bundledFont.defaultSize, weight = 'regular', fill = '#000000' } = node;
  if (node.text.length > limits.characters) {
    throw new InputError('a line of text is past the limit of 2 million characters. Split it, or shorten it.');
  }
  const { capHeight, descent } = bundledFont;
  const line = printable(node.text);
  const whole = line.length > 0 && line.length < longestRun ? pieceOf([line], weight) : undefined;
  const width = whole?.bundled ? (whole.units / unitsPerEm) * size : measureText(line, node);
  const left = node.x - width * { left: 0, centre: 0.5, right: 1 }[node.align ?? 'left'];
  const drop = { top: capHeight, middle: capHeight / 2, alphabetic: 0, bottom: -descent }[
    node.baseline ?? 'alphabetic'
  ];
  const baseline = node.y + drop * size;
  const box = { x: left, y: baseline - size, width, height: size * 1.3 };
  const runs = rightToLeft.test(line)
    ? [{ text: firstStrongIsolate + line + endOfIsolate, x: left, bundled: false, width }]
    : runsOf(whole?.bundled ? [whole] : piecesOf(line, weight), { box, size }, window);
  return { runs, baseline, size, weight, fill, box };
}
