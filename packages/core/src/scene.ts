/** An affine transform `[a, b, c, d, e, f]`: x′ = ax + cy + e, y′ = bx + dy + f. */
export type Matrix = readonly [number, number, number, number, number, number];

/** A position. In a scene the origin is at the top left and y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, given by its top left corner. */
export interface Box extends Point, Size {}

/** An outline: one letter a step (`M`, `L`, `Q`, `C` or `Z`), and all the steps' coordinates in a row. */
export interface PathData {
  readonly verbs: string;
  readonly coords: readonly number[];
}

/** A Tk or CSS colour name, `#rgb`, `#rrggbb`, `#rrggbbaa`, `rgb(…)` or `hsl(…)`. */
export type Colour = string;

/** A gradient's colours, each at an offset from 0 to 1. */
export type Stops = readonly (readonly [offset: number, colour: Colour])[];

/** Colours that change along a line, in the coordinates of the shape that they paint. */
export interface LinearGradient {
  readonly type: 'linear';
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly stops: Stops;
}

/** Colours that change outwards from a centre. */
export interface RadialGradient extends Point {
  readonly type: 'radial';
  readonly radius: number;
  readonly stops: Stops;
}

/** What a shape is filled or stroked with. */
export type Paint = Colour | LinearGradient | RadialGradient;

/** What any node may carry: an `id` for hit testing, and a `label` to be read out. */
export interface Named {
  readonly id?: string;
  readonly label?: string;
}

/** How a shape is painted. `styleOf` supplies whatever is left out. */
export interface Style {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  readonly strokeWidth?: number;
  readonly cap?: 'butt' | 'round' | 'square';
  readonly join?: 'miter' | 'round' | 'bevel';
  readonly miterLimit?: number;
  readonly dash?: readonly number[];
  readonly dashOffset?: number;
  readonly fillRule?: 'nonzero' | 'evenodd';
}

/** A soft copy of a picture's shape, behind it. */
export interface Shadow {
  /** How far it is moved; 0 unless given. */
  readonly x?: number;
  readonly y?: number;
  /** The width of its soft edge to each side, as in CSS's `box-shadow`; 0 unless given. */
  readonly blur?: number;
  /** Half-transparent black unless given. */
  readonly colour?: Colour;
}

/**
 * Nodes drawn in order. As one picture, and in their own coordinates, they are blurred, given a shadow, clipped and
 * faded, in that order.
 */
export interface GroupNode extends Named {
  readonly type: 'group';
  readonly children: readonly SceneNode[];
  readonly transform?: Matrix;
  readonly clip?: PathData;
  readonly opacity?: number;
  readonly shadow?: Shadow;
  /** The standard deviation of a Gaussian blur, as in CSS's `blur()`. */
  readonly blur?: number;
  /** A hint that `children` and `clip` outlive many frames, so a live view may keep a bitmap of them. */
  readonly cache?: boolean;
}

/** Any outline. */
export interface PathNode extends Named, Style {
  readonly type: 'path';
  readonly data: PathData;
}

/** A rectangle, with round corners if it has a radius. */
export interface RectNode extends Named, Style, Box {
  readonly type: 'rect';
  /** One for all the corners, or one for each, clockwise from the top left. */
  readonly radius?: number | readonly [number, number, number, number];
}

/** An ellipse around (x, y). */
export interface EllipseNode extends Named, Style, Point {
  readonly type: 'ellipse';
  readonly radiusX: number;
  readonly radiusY: number;
}

/** Straight lines through `[x0, y0, x1, y1, …]`. */
export interface PolylineNode extends Named, Style {
  readonly type: 'polyline';
  readonly coords: readonly number[];
  readonly closed?: boolean;
}

/** The shape of each mark in a point cloud. */
export type Marker = 'circle' | 'square' | 'diamond' | 'triangle' | 'cross';

/** A point cloud: one mark at each of `[x0, y0, x1, y1, …]`. */
export interface PointsNode extends Named {
  readonly type: 'points';
  readonly coords: readonly number[];
  readonly radius: number;
  readonly fill: Colour;
  readonly marker?: Marker;
}

/** The families that come with core. They have the widths of Arial, Times and Courier, and load on demand. */
export type StandardFamily = 'sans' | 'serif' | 'mono';

/** A family of one's own, as `readFont` gives it. */
export interface FontFamily {
  readonly name: string;
  /** Its TTF, OTF, WOFF or WOFF2 files, as base64 `data:` URLs. */
  readonly files: readonly string[];
}

/** What decides the shapes and the width of text. */
export interface Font {
  /** Without one, text is in the default font, Nunito, which needs no loading. */
  readonly family?: StandardFamily | FontFamily;
  readonly size?: number;
  readonly weight?: 'regular' | 'bold';
  /** A family with no italic face is slanted. */
  readonly italic?: boolean;
  /** Is added between letters, in the scene's units. */
  readonly letterSpacing?: number;
  /** False turns off a family's kerning and ligatures. The default font has neither. */
  readonly kerning?: boolean;
}

/** One line of text. `top` and `middle` are measured on capitals, `bottom` on descenders. */
export interface TextNode extends Named, Font, Point {
  readonly type: 'text';
  readonly text: string;
  /** Black unless given. */
  readonly fill?: Paint;
  /** An outline. It lies behind the fill, so half of its width shows. */
  readonly stroke?: Paint;
  readonly strokeWidth?: number;
  /** Spaces the letters evenly, so that the line is exactly this wide. It takes the place of `letterSpacing`. */
  readonly fitWidth?: number;
  readonly align?: 'left' | 'centre' | 'right';
  readonly baseline?: 'top' | 'middle' | 'alphabetic' | 'bottom';
}

/** A PNG, JPEG or GIF, as a base64 `data:` URL, in a box. */
export interface ImageNode extends Named, Box {
  readonly type: 'image';
  readonly source: string;
  /** As in CSS's `object-fit`: `fill` stretches it, `cover` crops it, and `contain` leaves room. `fill` unless given. */
  readonly fit?: 'fill' | 'cover' | 'contain';
}

/** A reference to a subtree that is stored and emitted once, however often it is used. */
export interface SharedNode extends Named {
  readonly type: 'shared';
  readonly node: SceneNode;
}

/** The nodes that have an outline to fill and stroke. */
export type ShapeNode = PathNode | RectNode | EllipseNode | PolylineNode;

/** The nodes that hold no others. */
export type LeafNode = ShapeNode | PointsNode | TextNode | ImageNode;

/** Any part of a scene. Nodes never change, so their identity is the one cache key. */
export type SceneNode = GroupNode | ShapeNode | PointsNode | TextNode | ImageNode | SharedNode;

/** A whole picture, as plain data. Without a background it is transparent. */
export interface Scene extends Size {
  readonly background?: Colour;
  readonly label?: string;
  readonly root: GroupNode;
}

/** What every renderer takes after the scene. */
export interface RenderOptions {
  /** Pixels for each unit of the scene; 1 unless given. */
  readonly scale?: number;
}
