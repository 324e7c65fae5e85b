import { hsl } from '@tortile/core';
import { clamp } from '@tortile/engine/rules';

/**
 * A colour in one whole number, which costs a run far less than a string: 0xRRGGBB, or else `hslFlag` with
 * the hue in tenths of a degree, and saturation and lightness in fifths of a percent.
 */
export type Paint = number;

const hslFlag = 1 << 30;

export const black: Paint = 0;
export const white: Paint = 0xffffff;

/** Each channel is from 0 to 255. */
export function rgbPaint(red: number, green: number, blue: number): Paint {
  const byte = (value: number): number => Math.round(clamp(value, 0, 255));
  return (byte(red) << 16) | (byte(green) << 8) | byte(blue);
}

/** The hue is in degrees, and the others in percent. */
export function hslPaint(hue: number, saturation: number, lightness: number): Paint {
  const fifths = (percent: number): number => Math.round(clamp(percent, 0, 100) * 5);
  return hslFlag | (Math.round((((hue % 360) + 360) % 360) * 10) << 18) | (fifths(saturation) << 9) | fifths(lightness);
}

/** A paint as `#rrggbb`. */
export function hexOf(paint: Paint): string {
  if (paint < hslFlag) return `#${paint.toString(16).padStart(6, '0')}`;
  return hsl(((paint - hslFlag) >> 18) / 10, ((paint >> 9) & 511) / 500, (paint & 511) / 500);
}
