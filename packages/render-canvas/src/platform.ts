import type { Box, Colour, FullStyle, Matrix, PlacedGlyph, ShapeNode, TextLayout, TextRun } from '@tortile/core';

/** A 2D context of a page or a worker. A context from node-canvas has the same methods. */
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What differs between a browser and Node. */
export interface Platform {
  /** A new, transparent canvas. */
  createContext(width: number, height: number): Context;
  /** The decoded picture of an image node's source, or undefined while it loads. */
  imageOf(source: string): CanvasImageSource | undefined;
  /** Whether a clip slows each drawing call, so that a crowded group is better painted apart and masked. */
  readonly clipsByLayer?: boolean;
  /** Draws a picture stretched to a box, of which only `window` is visible. */
  drawImage?(context: Context, picture: CanvasImageSource, box: Box, window: Box): void;
  /** The outlines of the runs that are in the default font. Without this, the font must have been loaded. */
  placeGlyphs?(layout: TextLayout): PlacedGlyph[];
  /** Draws one run that only a system font has. The context has its font and paints. */
  drawSystemText?(context: Context, run: TextRun, layout: TextLayout, how: 'fill' | 'stroke'): void;
  /** Is called when text is drawn in a stand-in for a family that has not loaded. */
  awaitFaces?(): void;
  /** Is called when a group is drawn without its blur or shadow, because their code is on its way. */
  awaitEffects?(loading: Promise<void>): void;
  /** Splits a right-to-left line into runs, as `@tortile/core/outlines` does. Without this, the context orders it. */
  orderRuns?(layout: TextLayout, window: Box): TextLayout;
  /**
   * Draws a shape that the context would be very slow on, or gives false. The context has its paints, and `matrix`
   * as its transform.
   */
  drawHardShape?(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean;
  /** Fills a shape in a quicker way, or gives false. It leaves the context's path and transform as they were. */
  fillQuickly?(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean;
  /** Strokes a long, opaque line with round caps and joins in a quicker way, or gives false. */
  strokeRoundLine?(context: Context, coords: readonly number[], width: number, colour: Colour): boolean;
}
