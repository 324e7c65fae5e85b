import { styleName } from './font/faces.ts';
import { measures } from './font/standard/measures.generated.ts';
import type { Font, StandardFamily } from './scene.ts';

/** The measures of one face, in its own units. */
export interface FaceMetrics {
  /** The units in the font size. */
  readonly unitsPerEm: number;
  /** How far a line reaches above and below its baseline. Both are positive. */
  readonly ascent: number;
  readonly descent: number;
  /** How far each character that the face has moves the pen, by its code point, with no kerning. */
  readonly advances: Readonly<Record<number, number>>;
}

/** The measures of a face of `sans`, `serif` or `mono`, for laying text out where the face is not loaded. */
export function faceMetrics(font: Pick<Font, 'weight' | 'italic'> & { readonly family: StandardFamily }): FaceMetrics {
  const [unitsPerEm, ascent, descent, lists] = measures[`${font.family}-${styleName(font)}`];
  const advances: Record<number, number> = {};
  for (const [first, ...widths] of lists) widths.forEach((width, i) => (advances[first + i] = width));
  return { unitsPerEm, ascent, descent, advances };
}
