// What a program drew. As in Tk and in scenes, y grows downwards. A turtle's origin is its window's centre, so its
// (10, 20) is (10, -20).
import type { Point, Size } from '@tortile/core';
import type { Item } from './items.ts';
import type { Widget } from './widgets.ts';

/** A window, without the items of its canvases. */
export interface TurtleWindow extends Size {
  /** Newer windows have higher ones. It is absent where the program opened none. */
  readonly id?: number;
  readonly background: string;
  readonly title: string;
  /** The point of the main canvas that is at the window's centre. For a turtle it is (0, 0), unless it scrolls. */
  readonly centre: Point;
  /** The id of the main canvas, which is the largest. */
  readonly canvas?: number;
  /** Those that show, bottom first. It is absent where one bare canvas fills the window, as turtle's does. */
  readonly widgets?: readonly Widget[];
}

/** A window, and the items of its main canvas, bottom first. */
export interface Drawing extends TurtleWindow {
  readonly items: readonly Item[];
}

/** The text that a window shows, on its canvases and its widgets. */
export function textsOf({ items, widgets = [] }: Drawing): string[] {
  const textsIn = (list: readonly Item[] = []): string[] => list.flatMap((item) => ('text' in item ? item.text : []));
  const ofWidgets = widgets.flatMap((widget) => [...textsIn(widget.items), ...textsIn(widget.face)]);
  return [...textsIn(items), ...ofWidgets].filter((text) => text.trim() !== '');
}

/** A drawing, and for how long it shows. */
export interface FilmFrame {
  readonly drawing: Drawing;
  readonly ms: number;
}

/** Where a turtle is, and the degrees by which it is turned anticlockwise from east. Turns add up past 360. */
export interface Pose extends Point {
  readonly angle: number;
}

/** One change to a drawing. `Canvas` adds them up. */
export type DrawEvent =
  /** A window opens or changes. */
  | { readonly type: 'window'; readonly window: TurtleWindow }
  | { readonly type: 'close'; readonly window: number }
  /** Puts an id on top of the one stack of all the canvases, or at its bottom. It shows nothing until it is set. */
  | { readonly type: 'raise' | 'lower'; readonly id: number }
  /** Gives an id its item, in the place that it has. `null` shows nothing, and keeps the place. */
  | { readonly type: 'set'; readonly id: number; readonly item: Item | null; readonly canvas?: number }
  /** Adds points to a line. */
  | { readonly type: 'extend'; readonly id: number; readonly coords: readonly number[] }
  | { readonly type: 'remove'; readonly id: number }
  /** Live runs only: a turtle takes `ms` to move or turn. It changes nothing; the events after it do. */
  | {
      readonly type: 'glide';
      readonly turtle: number;
      readonly from: Pose;
      readonly to: Pose;
      readonly ms: number;
      readonly pen?: { readonly colour: string; readonly width: number };
    }
  /** Live runs only: the picture is whole, and stays for `ms`. With `tracer(0)`, only `update` gives one. */
  | { readonly type: 'frame'; readonly ms: number };
