import bidiFactory, { type Bidi } from 'bidi-js';
import { InputError } from '../errors.ts';
import type { Box, Font } from '../scene.ts';
import { clusters, type Piece, pieceOf, rightToLeft } from './clusters.ts';
import { endOfIsolate, firstStrongIsolate, runsOf, type TextLayout } from './layout.ts';

export const rightToLeftIsolate: string = '\u2067';
/** Parts of the algorithm take quadratic time. */
const longestLine = 20_000;
const directionMarks = /^[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/;

/** Under Node's rules its types describe a module with a `default`, but what Node imports is the function itself. */
const createBidi = bidiFactory as unknown as () => Bidi;
let bidi: Bidi | undefined;

/** One UTF-16 unit of the same direction as a piece. */
function standInFor({ text, emoji }: Piece): string {
  if (emoji) return /^\d/.test(text) ? text[0] : '*';
  if ((text.codePointAt(0) as number) <= 0xffff) return text[0];
  return rightToLeft.test(text) ? 'א' : /^\p{L}/u.test(text) ? 'a' : '*';
}

/**
 * A layout whose runs stand in the order of Unicode's bidirectional algorithm (UAX 9), for a renderer that draws the
 * glyphs itself. A bundled run is then read from left to right, glyph by glyph. `window` is as for `layOutText`.
 */
export function orderRuns(layout: TextLayout, window?: Box): TextLayout {
  const line = layout.runs[0]?.text ?? '';
  if (layout.runs.length !== 1 || !line.startsWith(firstStrongIsolate) || !rightToLeft.test(line)) return layout;
  const pieces = Array.from(line.slice(1, -1).matchAll(clusters), (match) => pieceOf(match, layout.weight));
  return { ...layout, runs: runsOf(orderPieces(pieces, layout.weight), layout, window) };
}

/** Characters in the order in which they stand. Right-to-left words that the default font lacks stay whole. */
export function orderPieces(pieces: readonly Piece[], weight: Font['weight']): Piece[] {
  if (pieces.length > longestLine) {
    throw new InputError('a line of right-to-left text is past the limit of 20,000 characters. Split it into lines.');
  }
  bidi ??= createBidi();
  const standIns = pieces.map(standInFor).join('');
  const embedding = bidi.getEmbeddingLevels(standIns);
  const ordered: Piece[] = [];
  /** A system font joins and mirrors a right-to-left word itself, so it is given the word whole, in reading order. */
  let word: Piece | undefined;
  const endWord = (): void => {
    if (word) ordered.push({ ...word, text: rightToLeftIsolate + word.text + endOfIsolate });
    word = undefined;
  };
  for (const index of bidi.getReorderedIndices(standIns, embedding)) {
    const piece = pieces[index];
    const isReversed = embedding.levels[index] % 2 === 1;
    if (directionMarks.test(piece.text)) continue;
    if (isReversed && !piece.emoji && (!piece.bundled || (word && piece.text === ' '))) {
      word = {
        ...piece,
        bundled: false,
        text: piece.text + (word?.text ?? ''),
        units: piece.units + (word?.units ?? 0),
      };
      continue;
    }
    endWord();
    const mirrored = isReversed && bidi.getMirroredCharacter(piece.text);
    ordered.push(mirrored ? pieceOf([mirrored], weight) : piece);
  }
  endWord();
  return ordered;
}
