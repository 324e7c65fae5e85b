import { create, type Font as FontFile, type Glyph } from 'fontkit';
import { InputError } from '../errors.ts';
import { base64Bytes } from '../image.ts';
import { memo } from '../memo.ts';
import { PathBuilder } from '../path.ts';
import type { Font, PathData } from '../scene.ts';
import { orderPieces, rightToLeftIsolate } from '../text/bidi.ts';
import { clusters, type Piece, pieceOf, rightToLeft } from '../text/clusters.ts';
import type { Face } from './faces.ts';
import { unitsPerEm } from './metrics.ts';

/** Shaping takes a few microseconds a character, so a stretch past this length is only set glyph by glyph. */
const longestShaped = 20_000;
/** Letters that stand side by side with no shaping: those before the combining accents, and Greek and Cyrillic. */
const simple = /^[ -\u02ff\u0370-\u0482]*$/;

/** fontkit reads a table or a glyph when it is first needed, so any call may meet damage. */
function reading<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('a font is damaged, or is not a TTF, OTF, WOFF or WOFF2 file. Download it again.');
  }
}

const open = memo((source: string): FontFile => {
  const opened = create(base64Bytes(source.slice(source.indexOf(',') + 1)));
  const file = 'fonts' in opened ? opened.fonts[0] : opened;
  if (!(file.unitsPerEm > 0 && file.characterSet.length > 0)) throw new RangeError('The font has no characters.');
  return file;
}, 16);

const isItalic = (file: FontFile): boolean => Boolean(file.italicAngle || file['OS/2']?.fsSelection.italic);

/** The weight nearest to the one wanted that a file can give. */
function nearestWeight(file: FontFile, wanted: number): number {
  const axis = file.variationAxes.wght;
  return axis ? Math.min(axis.max, Math.max(axis.min, wanted)) : (file['OS/2']?.usWeightClass ?? 400);
}

/** The name of the family in a font file, which is given as a data URL. */
export function familyNameOf(source: string): string {
  return reading(() => open(source).getName('preferredFamily') ?? open(source).familyName ?? 'Font');
}

/** The face nearest to a weight and slope among some font files. */
export function readFace(sources: readonly string[], { weight = 'regular', italic = false }: Font): Face {
  return reading(() => {
    const wanted = weight === 'bold' ? 700 : 400;
    const all = sources.map((source) => open(source));
    const sloped = all.filter((file) => isItalic(file) === italic);
    // Of a family's files, bold takes a heavier one than regular does, even where that is further from 700.
    const distance = (file: FontFile): number => Math.abs(nearestWeight(file, wanted) - wanted);
    const byDistance = (sloped.length > 0 ? sloped : all).toSorted((a, b) => distance(a) - distance(b));
    const file = byDistance.find((each) => nearestWeight(each, wanted) > 500 === wanted > 500) ?? byDistance[0];
    return faceIn(file, nearestWeight(file, wanted), weight);
  });
}

const faceIn = memo((file: FontFile, wght: number, weight: Font['weight']): Face => {
  const axis = file.variationAxes.wght;
  return new FileFace(axis && axis.default !== wght ? file.getVariation({ wght }) : file, weight);
});

class FileFace implements Face {
  readonly capHeight: number;
  readonly descent: number;
  readonly isItalic: boolean;
  private readonly file: FontFile;
  /** The weight of the default font that stands in for missing characters. */
  private readonly weight: Font['weight'];
  private readonly outlines: Map<number, PathData> = new Map();

  constructor(file: FontFile, weight: Font['weight']) {
    this.file = file;
    this.weight = weight;
    const boxOf = (letter: string): Glyph['cbox'] | undefined =>
      this.covers(letter) ? file.glyphForCodePoint(letter.charCodeAt(0)).cbox : undefined;
    this.capHeight = (boxOf('H')?.maxY ?? (file.capHeight || file.ascent)) / file.unitsPerEm;
    this.descent = -(boxOf('p')?.minY ?? file.descent) / file.unitsPerEm;
    this.isItalic = isItalic(file);
  }

  readonly piecesOf: Face['piecesOf'] = memo((line: string, kerning: boolean, ligatures: boolean) => {
    const features = { kern: kerning, liga: ligatures, clig: ligatures };
    return reading(() => {
      const pieces: Piece[] = [];
      let covered = '';
      const shapeCovered = (): void => {
        for (const piece of this.shape(covered, features, 'ltr')) pieces.push(piece);
        covered = '';
      };
      for (const piece of this.inOrder(line)) {
        const word = piece.text.startsWith(rightToLeftIsolate) ? piece.text.slice(1, -1) : undefined;
        if (piece.emoji || !this.covers(word ?? piece.text)) {
          shapeCovered();
          pieces.push(piece);
        } else if (word) {
          shapeCovered();
          pieces.push(...this.shape(word, features, 'rtl'));
        } else covered += piece.text;
      }
      shapeCovered();
      return pieces;
    });
  }, 2000);

  private covers(text: string): boolean {
    return [...text].every((character) => this.file.hasGlyphForCodePoint(character.codePointAt(0) as number));
  }

  /** A line's characters from left to right. Right-to-left words stay whole, since their letters may join. */
  private inOrder(line: string): Piece[] {
    const pieces = Array.from(line.matchAll(clusters), (match) => pieceOf(match, this.weight));
    if (!rightToLeft.test(line)) return pieces;
    const joins = ({ text }: Piece): boolean => rightToLeft.test(text) && this.covers(text);
    return orderPieces(
      pieces.map((piece) => (joins(piece) ? { ...piece, bundled: false } : piece)),
      this.weight,
    );
  }

  private shape(text: string, features: Record<string, boolean>, direction: 'ltr' | 'rtl'): Piece[] {
    const { file } = this;
    const unit = unitsPerEm / file.unitsPerEm;
    const isPlain = !text || text.length > longestShaped || (!features.kern && simple.test(text));
    const run = isPlain ? undefined : file.layout(text, { ...features }, null, null, direction);
    return (run?.glyphs ?? file.glyphsForString(text)).map((glyph, i) => {
      const { xAdvance = glyph.advanceWidth, xOffset = 0, yOffset = 0 } = run?.positions[i] ?? {};
      const placed = { outline: this.outlineOf(glyph, unit), x: xOffset * unit, y: -yOffset * unit };
      return { text: String.fromCodePoint(...glyph.codePoints), units: xAdvance * unit, glyph: placed };
    });
  }

  private outlineOf(glyph: Glyph, unit: number): PathData {
    let outline = this.outlines.get(glyph.id);
    if (!outline) {
      const builder = new PathBuilder();
      glyph.path.toFunction()(builder);
      const { verbs, coords } = builder.build();
      const scaled = coords.map((value, i) => Math.round(10 * value * (i % 2 ? -unit : unit)) / 10);
      this.outlines.set(glyph.id, (outline = { verbs, coords: scaled }));
    }
    return outline;
  }
}
