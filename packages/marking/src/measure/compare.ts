import { type Box, contains } from '@tortile/core';
import { areaOf, cropped, isThickerThan, type Mask, thickerThan, thickestOf } from './mask.ts';
import { frameAround, Raster } from './raster.ts';
import { isSameInk, type Sketch } from './sketch.ts';

/** Pixels. Beyond the outline's width, a fault must be thicker than this. */
export const tolerance = 6;

/** How a picture differs from what it should be. */
export interface Difference {
  /** False if only thin lines differ, which costs nothing. */
  readonly isFault: boolean;
  /** Where it differs, and the line that drew, or should have drawn, the worst of it. */
  trace(): { fault: Mask; line?: number };
}

/** What a difference is judged against. */
export interface Leeway {
  readonly background: string;
  readonly outline: number;
  /** The pixels of ink in a piece. An unfilled piece has few, and all of them are thin lines. */
  readonly ink: number;
  /** Where to look, if not everywhere. */
  readonly within?: readonly Box[];
}

/** Pixels of stray line that are worth a warning. */
const noticeable = 150;

function hasColourNear(raster: Raster, x: number, y: number, colour: number): boolean {
  for (let dy = -tolerance; dy <= tolerance; dy++)
    for (let dx = -tolerance; dx <= tolerance; dx++) if (raster.colourAt(x + dx, y + dy) === colour) return true;
  return false;
}

/** Both sketches without the items that they begin and end with alike. */
function unlikeParts(a: Sketch, b: Sketch): Sketch[] {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  let end = 0;
  while (start < shorter && isSameInk(a[start], b[start])) start++;
  while (start + end < shorter && isSameInk(a[a.length - 1 - end], b[b.length - 1 - end])) end++;
  return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}

/** Where two rasters of one box differ in colour. */
function unlikePixels({ box, top, colours }: Raster, { top: otherTop, colours: otherColours }: Raster): Mask {
  const bits = new Uint8Array(top.length);
  for (let index = 0; index < top.length; index++)
    if (colours[top[index]] !== otherColours[otherTop[index]]) bits[index] = 1;
  return { box, bits };
}

/** The pixels of a mask that pass a test. */
function partOf({ box, bits }: Mask, test: (x: number, y: number) => boolean): Mask {
  const kept = new Uint8Array(bits.length);
  for (let index = bits.indexOf(1); index >= 0; index = bits.indexOf(1, index + 1))
    if (test(box.x + (index % box.width), box.y + Math.floor(index / box.width))) kept[index] = 1;
  return { box, bits: kept };
}

/** Undefined if two pictures look the same. */
export function compare(
  expected: Sketch,
  actual: Sketch,
  { background, outline, ink, within }: Leeway,
): Difference | undefined {
  const unlike = unlikeParts(expected, actual);
  if (unlike.every((part) => part.length === 0)) return undefined;
  const box = frameAround(...unlike);
  const [wanted, drawn] = [expected, actual].map((sketch) => new Raster(sketch, background, box));
  const all = unlikePixels(wanted, drawn);
  const changed = within ? partOf(all, (x, y) => within.some((part) => contains(part, { x, y }))) : all;
  // Only the few differences that are shown are traced, and a list of them must not hold every raster.
  const differenceOf = (mask: Mask, isFault: boolean, least: number): Difference => ({
    isFault,
    trace() {
      const fault = least > 0 ? thickerThan(mask, least) : mask;
      const { x, y } = thickestOf(fault);
      const paints = [actual, expected].map((sketch) => new Raster(sketch, background, { x, y, width: 1, height: 1 }));
      return { fault, line: paints.map((raster) => raster.paints[raster.top[0]]).find(Boolean)?.ink.line };
    },
  });
  if (isThickerThan(changed, tolerance + outline)) return differenceOf(cropped(changed, 2), true, tolerance + outline);
  const stray = partOf(
    changed,
    (x, y) => !(hasColourNear(wanted, x, y, drawn.colourAt(x, y)) && hasColourNear(drawn, x, y, wanted.colourAt(x, y))),
  );
  const area = areaOf(stray);
  return area < Math.min(noticeable, ink / 4) || area === 0
    ? undefined
    : differenceOf(cropped(stray, 2), area > ink / 4, 0);
}
