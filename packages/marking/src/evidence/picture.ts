import type { Box } from '@tortile/core';
import type { Drawing, Item } from '@tortile/python';
import type { Film } from '../marks/results.ts';
import type { Mask } from '../measure/mask.ts';
import type { Sketch } from '../measure/sketch.ts';

/** What is drawn over a picture, in its items' own coordinates. */
export interface PictureNotes {
  /** Shown in red, on the faded picture. */
  readonly fault?: Mask | readonly Box[];
  /** Dashed boxes that show where something should be. */
  readonly guides?: readonly Box[];
  /** Whether a check found a fault in it, where `fault` cannot show that. */
  readonly isFaulty?: boolean;
}

/** A picture, as a check gives it. It costs nothing until it is stored, and only some of a check's are. */
export interface Picture extends PictureNotes {
  readonly caption: string;
  /** The part of the drawing that is shown. */
  readonly view: Box;
  readonly background: string;
  /** Items, bottom first: a program's, or the check's own. */
  readonly drawn: readonly Item[] | Sketch;
}

/** The box of a drawing's window, in its items' coordinates. */
export function windowOf({ width, height, centre }: Drawing): Box {
  return { x: -Math.round(width / 2 - centre.x), y: -Math.round(height / 2 - centre.y), width, height };
}

/** A window as evidence, without its turtles. */
export function pictureOf(caption: string, drawing: Drawing, notes: PictureNotes = {}): Picture {
  const drawn = drawing.items.filter(({ turtle }) => turtle === undefined);
  return { caption, view: windowOf(drawing), background: drawing.background, drawn, ...notes };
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
