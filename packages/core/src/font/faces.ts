import type { Font, FontFamily } from '../scene.ts';
import type { Piece } from '../text/clusters.ts';

/** One weight and slope of a family, read from its file. Heights are shares of the font size. */
export interface Face {
  readonly capHeight: number;
  readonly descent: number;
  readonly isItalic: boolean;
  /** A line's glyphs from left to right, with pieces of the default font for what this face lacks. */
  piecesOf(line: string, kerning: boolean, ligatures: boolean): readonly Piece[];
}

type Faces = Record<string, Face | undefined>;

const standard: Record<string, Faces> = {};
const own = new WeakMap<FontFamily, Faces>();
const waiting = new Set<() => void>();

/** How many faces have loaded. Whatever was measured at another count is out of date. */
export let facesLoaded: number = 0;

/** A font's weight and slope, such as `bold-italic`. */
export function styleName({ weight, italic }: Font): string {
  return (weight === 'bold' ? weight : 'regular') + (italic ? '-italic' : '');
}

/** The face of a font that names a family, if it has loaded. */
export function faceOf(font: Font): Face | undefined {
  const { family } = font;
  return family && (typeof family === 'string' ? standard[family] : own.get(family))?.[styleName(font)];
}

export function addFace(family: NonNullable<Font['family']>, style: string, face: Face): void {
  if (typeof family === 'string') standard[family] = { ...standard[family], [style]: face };
  else own.set(family, { ...own.get(family), [style]: face });
  facesLoaded++;
}

export function announceFaces(): void {
  const listeners = [...waiting];
  waiting.clear();
  for (const listener of listeners) listener();
}

/** Calls a function once, when `loadFonts` next brings a face. A live view uses it to draw its text again. */
export function onceFacesLoad(listener: () => void): void {
  waiting.add(listener);
}
