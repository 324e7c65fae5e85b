import { advance, glyphIndex, unitsPerEm } from './font/metrics.ts';
import { contours, glyphs } from './font/outlines.generated.ts';
import type { PathData } from './scene.ts';
import type { PlacedGlyph, TextLayout } from './text/layout.ts';

export { orderRuns } from './text/bidi.ts';

type Weight = TextLayout['weight'];

const packed: Partial<Record<Weight, { glyphs: string[]; contours: string[] }>> = {};
const unpacked: Record<Weight, PathData[]> = { regular: [], bold: [] };

/**
 * A glyph is stored as the number and the start of each of its contours, which accented letters share. Each step of a
 * contour is relative to the end of the one before.
 */
function unpack(weight: Weight, index: number): PathData {
  const stored = (packed[weight] ??= { glyphs: glyphs[weight].split('|'), contours: contours[weight].split('|') });
  const parts = stored.glyphs[index].match(/-?\d+/g)?.map(Number) ?? [];
  const coords: number[] = [];
  let verbs = '';
  for (let at = 0; at < parts.length; at += 3) {
    verbs += 'M';
    coords.push(parts[at + 1], parts[at + 2]);
    for (const [step] of stored.contours[parts[at]].matchAll(/[LQ][^LQ]*/g)) {
      const from = coords.slice(-2);
      verbs += step[0];
      step.match(/-?\d+/g)?.forEach((distance, i) => coords.push(from[i % 2] + Number(distance)));
    }
  }
  return { verbs, coords };
}

/** The glyphs of a line that the default font has, as outlines, so that drawing it needs no font at all. */
export function placeGlyphs({ runs, size, weight, baseline }: TextLayout): PlacedGlyph[] {
  const placed: PlacedGlyph[] = [];
  for (const run of runs.filter(({ bundled }) => bundled)) {
    for (let at = 0, x = run.x; at < run.text.length; at++) {
      const code = run.text.charCodeAt(at);
      const index = glyphIndex(code);
      const outline = index >= 0 && (unpacked[weight][index] ??= unpack(weight, index));
      if (outline && outline.verbs) placed.push({ outline, x, y: baseline });
      x += (advance(code, weight) / unitsPerEm) * size;
    }
  }
  return placed;
}
