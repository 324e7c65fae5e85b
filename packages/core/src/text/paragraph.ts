import { bundledFont, unitsPerEm } from '../font/metrics.ts';
import { group, text } from '../nodes.ts';
import type { Placement } from '../placement.ts';
import type { Box, Font, GroupNode, Named, TextNode } from '../scene.ts';
import { coerce, stringOf } from '../coerce-options.ts';
import { segmentsOf, unbreakablePieces } from './breaks.ts';
import { rightToLeft, unitsOf } from './clusters.ts';
import { measureText } from './layout.ts';

/** Each written line of a text, as the pieces that must stay whole. */
function piecesOf(content: string): string[][] {
  const lines = content.split(/\r\n|[\r\n\u2028\u2029]/);
  return lines.map((line) => unbreakablePieces(line.replace(/[ \t]+/g, ' ').replace(/^ | $/g, '')));
}

const withoutSpace = (piece: string): string => piece.replace(/ $/, '');
const runsRightToLeft = (line: string): boolean => rightToLeft.test(/[\p{L}\u200e\u200f]/u.exec(line)?.[0] ?? '');

function fillLines(pieces: readonly string[], width: number, font: Font): string[] {
  const { size = bundledFont.defaultSize, weight, family, letterSpacing = 0 } = font;
  // The default font's widths are whole units, which add up exactly. Kerning between two words is not counted.
  const gap = (letterSpacing / size) * unitsPerEm || 0;
  const measure = (piece: string): number =>
    family || gap
      ? measureText(piece, { ...font, size: unitsPerEm, letterSpacing: gap }) + gap
      : unitsOf(piece, weight);
  const lines = [''];
  let used = 0;
  const fits = (units: number): boolean => ((units - gap) / unitsPerEm) * size <= width;
  const add = (piece: string, units: number): void => {
    if (piece !== ' ' && lines.at(-1) && !fits(used + units)) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += units;
  };
  for (const piece of pieces) {
    const word = withoutSpace(piece);
    const units = measure(word);
    if (fits(units)) add(word, units);
    else {
      // A word that is too long for any line starts one of its own.
      if (lines.at(-1)) used = Infinity;
      for (const character of segmentsOf(word)) add(character, measure(character));
    }
    if (word !== piece) add(' ', measure(' '));
  }
  return lines.map(withoutSpace);
}

/** An invisible mark at the start of a line keeps it to the direction of its paragraph. */
function inOneDirection(lines: readonly string[]): string[] {
  if (!rightToLeft.test(lines.join(''))) return [...lines];
  const isReversed = runsRightToLeft(lines.join(''));
  const mark = isReversed ? '\u200f' : '\u200e';
  return lines.map((line) => (runsRightToLeft(line) === isReversed ? line : mark + line));
}

/**
 * Breaks text into lines no wider than `width`: at line breaks, where Unicode allows it, and inside a word only if it
 * must. A letter with its accents, and an emoji, always stay whole.
 */
export function wrapText(content: string, width: number, font: Font = {}): string[] {
  return piecesOf(stringOf('wrapText', content)).flatMap((pieces) => fillLines(pieces, width, font));
}

/** Cuts a line to a width, ending it with "…" if anything is lost. */
export function truncateText(content: string, width: number, font: Font = {}): string {
  if (measureText(content, font) <= width) return content;
  let room = width - measureText('…', font);
  let kept = '';
  for (const character of segmentsOf(content)) {
    room -= measureText(character, font) + (font.letterSpacing ?? 0);
    if (room < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** How `paragraph` fills its box. */
export interface ParagraphOptions
  extends Font, Named, Placement, Pick<TextNode, 'fill' | 'stroke' | 'strokeWidth' | 'align'> {
  /** The distance between baselines, as a multiple of the size; 1.3 unless given. */
  readonly lineHeight?: number;
  readonly verticalAlign?: 'top' | 'middle' | 'bottom';
  /** The text shrinks from `size` as far as this to fit, and is then cut short. Half of `size` unless given. */
  readonly minSize?: number;
}

/**
 * Text wrapped and fitted to a box.
 *
 *     paragraph('The first powered flight', card, { size: 20, align: 'centre', verticalAlign: 'middle' });
 */
export function paragraph(content: string, box: Box, options: ParagraphOptions = {}): GroupNode {
  const {
    size: largest = bundledFont.defaultSize,
    minSize = largest / 2,
    lineHeight = bundledFont.lineHeight,
    family,
    weight,
    italic,
    letterSpacing,
    kerning,
    fill,
    stroke,
    strokeWidth,
    align = 'left',
    verticalAlign = 'top',
    ...names
  } = coerce('paragraph', { ...options }, []);
  box = coerce('paragraph', { ...box }, ['x', 'y', 'width', 'height']);
  const fontAt = (size: number): Font => ({
    size,
    family,
    weight,
    italic,
    kerning,
    letterSpacing: letterSpacing && (letterSpacing * size) / largest,
  });
  const rowsAt = (size: number): number => Math.max(1, Math.floor(box.height / (size * lineHeight) + 1e-9));
  const written = piecesOf(stringOf('paragraph', content));
  const linesAt = (size: number): string[] =>
    written.flatMap((pieces) => inOneDirection(fillLines(pieces, box.width, fontAt(size))));
  const widestWord = written
    .flat()
    .reduce((widest, piece) => Math.max(widest, measureText(withoutSpace(piece), fontAt(1))), 0);
  let size = Math.max(minSize, Math.min(largest, (box.width / widestWord) * 0.999));
  let lines = linesAt(size);
  while (size > minSize && (lines.length > rowsAt(size) || size > box.height)) {
    size = Math.max(minSize, size * 0.93 - 0.01);
    lines = linesAt(size);
  }
  const last = rowsAt(size) - 1;
  if (lines.length > last + 1) {
    lines = [...lines.slice(0, last), truncateText(`${lines[last]} ${lines[last + 1]}…`, box.width, fontAt(size))];
  }
  const step = size * lineHeight;
  const x = box.x + box.width * { left: 0, centre: 0.5, right: 1 }[align];
  const top = box.y + (box.height - step * lines.length) * { top: 0, middle: 0.5, bottom: 1 }[verticalAlign];
  const rows = lines.map((line, row) =>
    text(line, {
      x,
      y: top + step * (row + 0.5),
      ...fontAt(size),
      fill,
      stroke,
      strokeWidth,
      align,
      baseline: 'middle',
    }),
  );
  return group(rows, names);
}
