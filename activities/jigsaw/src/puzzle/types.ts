import type { Box, Point } from '@tortile/core';
import type { Advice } from '@tortile/engine/rules';
import type { Camera, Frame, Intent } from '@tortile/engine/view';
import type { JigsawAction } from './rules/actions.ts';
import type { JigsawOptions, JigsawSetup } from './rules/setup.ts';
import type { JigsawState } from './rules/table.ts';
import type { Cloth } from './view/cloths.ts';

/** Pieces in the hand: one of each cluster, and how far they have been carried and turned. */
export interface Hold {
  readonly pieces: readonly number[];
  readonly slide: Point;
  readonly turn: number;
  /** Where on the table a pointer took hold. The keyboard has no such place. */
  readonly grip?: Point;
  /** Where on the screen that pointer has dragged to. */
  readonly pointer?: Point;
  /** How many pixels above the pointer a piece from the tray rides, so that a finger does not hide it. */
  readonly rise?: number;
  /** Where the pointer has been resting, and for how many milliseconds. */
  readonly rest?: Point & { readonly time: number };
}

/** A pointer that went down in the tray, and will scroll it or lift a piece. */
export interface Swipe {
  readonly piece?: number;
  readonly isScrolling: boolean;
  /** Where the pointer was last, and where it was at the last frame. */
  readonly x: number;
  readonly frameX: number;
}

/** What is not history: the camera, the hand and the switches. */
export interface JigsawUi {
  /** Unset, the camera shows the puzzle as it was dealt or opened. */
  readonly camera?: Camera;
  readonly overview: Box;
  /** The camera before it zoomed in on a piece from the tray. It comes back once that piece fits. */
  readonly wideCamera?: Camera;
  /** The camera that the last move draws back from. */
  readonly closeCamera?: Camera;
  readonly hold?: Hold;
  /** The point of the table that a pointer is pulling it by. */
  readonly pull?: Point;
  /** Two corners, on the table, of a box being drawn to select. */
  readonly band?: readonly [Point, Point];
  readonly selected: readonly number[];
  /** Whether Shift was held when the pointer last went down, so that its tap only selects. */
  readonly toggled?: boolean;
  /** The piece under the keyboard's cursor, on the table or in a tray. */
  readonly cursor?: number;
  /** The number of the last move that was made by hand, which needs no glide. */
  readonly dropped?: number;
  /** The hint that the camera has already shown. */
  readonly hintShown?: Advice<JigsawAction>;
  /** Whether dragging on the bare table selects, where it would pan. */
  readonly selecting: boolean;
  readonly edgesOnly: boolean;
  readonly ghost: boolean;
  readonly cloth?: Cloth;

  /** The tray that is open, if one is; how many pixels it has scrolled; and how many a millisecond it coasts. */
  readonly tray?: number;
  readonly scroll?: number;
  readonly speed?: number;
  readonly swipe?: Swipe;
  /** The tray that a tapped piece goes to. */
  readonly collector?: number;

  readonly preview: 'off' | 'small' | 'large';
  /** Where the preview lies, as shares of the room that it has across and down. */
  readonly previewAt?: Point;
  /** The point of the picture in the preview's middle, and how many times it is magnified. */
  readonly lens?: Camera;
  /** Where a pointer that has hold of the preview was last, and whether it moves the card or the picture in it. */
  readonly previewGrip?: Point & { readonly moves: 'card' | 'picture' };
}

/** The types of the jigsaw game. */
export interface JigsawParts {
  options: JigsawOptions;
  setup: JigsawSetup;
  state: JigsawState;
  action: JigsawAction;
  seen: JigsawState;
  ui: JigsawUi;
}

export type JigsawFrame = Frame<JigsawParts>;
export type JigsawIntent = Intent<JigsawParts>;
