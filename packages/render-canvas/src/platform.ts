import type { Colour, FullStyle, Matrix, ShapeNode, TextLayout } from '@tortile/core';

/** A 2D context of a page or a worker. A context from node-canvas has the same methods. */
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What differs between a browser and Node. */
export interface Platform {
  /** A new, transparent canvas. */
  createContext(width: number, height: number): Context;
  /** The decoded picture of an image node's source, or undefined while it loads. */
  imageOf(source: string): CanvasImageSource | undefined;
  /** Fills the runs that are in the bundled font. Without this, the font must have been loaded. */
  fillBundledText?(context: Context, layout: TextLayout): void;
  /**
   * Draws a shape that the context would be very slow on, or gives false. The context has its paints, and `matrix`
   * as its transform.
   */
  drawHardShape?(context: Context, shape: ShapeNode, style: FullStyle, matrix: Matrix): boolean;
  /** Strokes a long, opaque line with round caps and joins in a quicker way, or gives false. */
  strokeRoundLine?(context: Context, coords: readonly number[], width: number, colour: Colour): boolean;
}
