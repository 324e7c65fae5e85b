// What a program drew. All lengths are window pixels. As in Tk and in scenes, y grows downwards, but the origin is the
// window's centre: the turtle's (10, 20) is (10, -20). Colours are `#rrggbb`.
import type { Point, Size } from '@tortile/core';

/** Where an item came from. */
export interface ItemSource {
  /** The line of the program that began it. */
  readonly line?: number;
  /** The helper file that holds that line; absent for the main file. */
  readonly file?: string;
  /** Drawn during the call that `RunOptions.call` names. */
  readonly inCall?: true;
  /** Set when the item is no ink but a visible turtle, or a part of one: that turtle's number. */
  readonly turtle?: number;
}

/** Straight lines through `[x0, y0, x1, y1, …]`, with round caps and joins. A dot is a line of no length. */
export interface LineItem extends ItemSource {
  readonly type: 'line';
  readonly coords: readonly number[];
  readonly colour: string;
  readonly width: number;
}

/** A fill, a stamp or a turtle. It is filled by the even-odd rule. */
export interface PolygonItem extends ItemSource {
  readonly type: 'polygon';
  readonly coords: readonly number[];
  readonly fill?: string;
  readonly outline?: string;
  readonly width: number;
}

/** One or more lines of text. The point is on the bottom edge of their box, and `size` is in pixels. */
export interface TextItem extends ItemSource, Point {
  readonly type: 'text';
  readonly text: string;
  readonly colour: string;
  readonly align: 'left' | 'centre' | 'right';
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  /** Degrees anticlockwise, about the point. */
  readonly angle?: number;
}

/** One of the program's pictures, centred on the point. `source` is a `data:` URL. */
export interface ImageItem extends ItemSource, Point, Size {
  readonly type: 'image';
  readonly source: string;
}

/** One thing on the window. */
export type Item = LineItem | PolygonItem | TextItem | ImageItem;

/** The turtle's window, without what is on it. */
export interface TurtleWindow extends Size {
  readonly background: string;
  readonly title: string;
  /** The point at the window's centre. It is (0, 0) unless the program sets world coordinates. */
  readonly centre: Point;
}

/** A window and its items, bottom first. */
export interface Drawing extends TurtleWindow {
  readonly items: readonly Item[];
}

/** Where a turtle is, and the degrees by which it is turned anticlockwise from east. Turns add up past 360. */
export interface Pose extends Point {
  readonly angle: number;
}

/** One change to a drawing. `Canvas` adds them up. */
export type DrawEvent =
  | { readonly type: 'window'; readonly window: TurtleWindow }
  /** Puts an id on top of the stack, or at its bottom. It shows nothing until it is set. */
  | { readonly type: 'raise' | 'lower'; readonly id: number }
  /** Gives an id its item, in the place that it has. `null` shows nothing, and keeps the place. */
  | { readonly type: 'set'; readonly id: number; readonly item: Item | null }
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
