/** A rectangle in a graph's own units. */
export interface Rectangle {
  readonly xMin: number;
  readonly xMax: number;
  readonly yMin: number;
  readonly yMax: number;
}

/** Two bounds, lowest first. Each is a number, or an expression such as `'2*pi'`. */
export type Bounds = readonly [low: number | string, high: number | string];

/** An integral to estimate. */
export interface Integral {
  /** A function of x. */
  readonly expression: string;
  readonly x: Bounds;
  /** The bottom and top of the rectangle. One that is left out or blank is found from the graph. */
  readonly y?: Bounds;
}
