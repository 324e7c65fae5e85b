import { type Box, grow, intersect, unite } from '@tortile/core';
import type { Drawing, Item } from '@tortile/python';
import type { FigureWindow, Film } from '../marks/results.ts';
import { sketchOf } from '../measure/look.ts';
import type { Mask } from '../measure/mask.ts';
import { boxOfSketch, type Sketch } from '../measure/sketch.ts';

/** What is drawn over a picture, in its items' own coordinates. */
export interface PictureNotes {
  /** Shown in red, on the faded picture. */
  readonly fault?: Mask | readonly Box[];
  /** Dashed boxes that show where something should be. */
  readonly guides?: readonly Box[];
  /** Whether a check found a fault in it, where `fault` cannot show that. */
  readonly isFaulty?: boolean;
  /** It is the model's, so it cannot stand for the student. */
  readonly isModels?: boolean;
}

/** A picture, as a check gives it. It costs nothing until it is stored, and only some of a check's are. */
export interface Picture extends PictureNotes {
  readonly caption: string;
  /** The part of the drawing that is shown. */
  readonly view: Box;
  readonly background: string;
  /** Items, bottom first: a program's, or the check's own. */
  readonly drawn: readonly Item[] | Sketch;
  readonly window?: FigureWindow;
}

/** Pixels. A close-up shows at least this much. */
const leastView = 200;

/** Whether a picture's items are placed already. */
export function isSketch(drawn: Picture['drawn']): drawn is Sketch {
  return drawn.length === 0 || 'dx' in drawn[0];
}

/** The colour under a drawing's items. */
export function groundOf({ widgets, canvas, background }: Drawing): string {
  return widgets?.find(({ id }) => id === canvas)?.background ?? background;
}

/** Pictures of bare canvases, with one view that is just wide enough for what they all have in their windows. */
export function closeUpOf(pictures: readonly Picture[]): Picture[] {
  let around: Box | undefined;
  for (const { drawn, view } of pictures)
    around = unite(around, intersect(boxOfSketch(isSketch(drawn) ? drawn : sketchOf(drawn)), view));
  if (!around || pictures.some(({ window }) => window)) return [...pictures];
  const { x, y, width, height } = grow(around, 24);
  const side = (length: number): number => Math.round(Math.max(length, leastView, width / 2, height / 2));
  const corner = { x: Math.round(x + (width - side(width)) / 2), y: Math.round(y + (height - side(height)) / 2) };
  const view = { ...corner, width: side(width), height: side(height) };
  return pictures.map((picture) =>
    view.width * view.height < 0.6 * picture.view.width * picture.view.height ? { ...picture, view } : picture,
  );
}

/** The box of a drawing's window, in its items' coordinates. */
export function windowOf({ width, height, centre }: Drawing): Box {
  return { x: -Math.round(width / 2 - centre.x), y: -Math.round(height / 2 - centre.y), width, height };
}

/** A window as evidence, without its turtles. */
export function pictureOf(caption: string, drawing: Drawing, notes: PictureNotes = {}): Picture {
  const drawn = drawing.items.filter(({ turtle }) => turtle === undefined);
  const { widgets, canvas, background } = drawing;
  const view = windowOf(drawing);
  const window = widgets && { corner: { x: view.x, y: view.y }, canvas, widgets };
  return { caption, view, background, drawn, ...(window && { window }), ...notes };
}

/** Frames as evidence. A frame's caption says what was just done. */
export function filmOf(
  caption: string,
  frames: readonly { readonly drawing: Drawing; readonly ms: number; readonly caption?: string }[],
): Film<Picture> {
  return {
    caption,
    frames: frames.map((frame) => ({ figure: pictureOf(frame.caption ?? '', frame.drawing), ms: frame.ms })),
  };
}
