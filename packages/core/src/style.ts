import type { Colour, Paint, Point, Shadow, Stops, Style, TextNode } from './scene.ts';
import { hexColour } from './colour.ts';

/** A style with nothing left for a renderer to decide. */
export interface FullStyle extends Required<Omit<Style, 'fill' | 'stroke'>> {
  readonly fill: Paint | undefined;
  readonly stroke: Paint | undefined;
}

const solid: readonly number[] = [];

/** Fills in the defaults: no fill, no stroke, width 1, butt caps, mitred joins up to 10, and the non-zero rule. */
export function styleOf(style: Style): FullStyle {
  const strokeWidth = style.strokeWidth ?? 1;
  const cap = style.cap ?? 'butt';
  const dash = style.dash ?? solid;
  // Caps close gaps this short. Drawing each of such dashes can take gigabytes.
  const isClosedUp = cap !== 'butt' && dash.some(Boolean) && dash.every((length) => length < strokeWidth / 32);
  return {
    fill: usable(style.fill),
    stroke: strokeWidth > 0 ? usable(style.stroke) : undefined,
    strokeWidth,
    cap,
    join: isClosedUp && cap === 'round' ? cap : (style.join ?? 'miter'),
    miterLimit: style.miterLimit ?? 10,
    dash: !isClosedUp && dash.some((length) => length > 0) ? dash : solid,
    dashOffset: style.dashOffset ?? 0,
    fillRule: style.fillRule ?? 'nonzero',
  };
}

/** The style of text: black unless it has a fill, and with round corners on its outline. */
export function textStyleOf({ fill, stroke, strokeWidth }: TextNode): FullStyle {
  return styleOf({ fill: fill || '#000000', stroke, strokeWidth, join: 'round' });
}

/** A shadow with its defaults, and its blur as a standard deviation. */
export function shadowOf({
  x,
  y,
  blur,
  colour,
}: Shadow): Point & { readonly deviation: number; readonly colour: Colour } {
  return { x: x || 0, y: y || 0, deviation: Math.max(0, blur || 0) / 2, colour: colour || '#00000080' };
}

/** A gradient of no length is its last colour, where Canvas alone would paint nothing. */
function usable(paint: Paint | undefined): Paint | undefined {
  if (typeof paint !== 'object') return paint;
  const flat = paint.type === 'radial' ? !(paint.radius > 0) : paint.x1 === paint.x2 && paint.y1 === paint.y2;
  return flat || paint.stops.length < 2 ? paint.stops.at(-1)?.[1] : paint;
}

/** A gradient's stops in order, between 0 and 1, with hex colours. */
export function orderedStops(stops: Stops): Stops {
  return stops
    .map(([offset, colour]) => [Math.min(1, Math.max(0, offset)), hexColour(colour)] as const)
    .sort((a, b) => a[0] - b[0]);
}
