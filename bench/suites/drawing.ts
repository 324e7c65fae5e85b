import type { Suite } from '../suite.ts';
import { growthRows } from './drawing/growth.ts';
import { pngRows } from './drawing/png.ts';
import { chromiumRows, svgRow } from './drawing/shapes.ts';
import { sizeRows } from './drawing/size.ts';

export const suite: Suite = {
  title: 'Drawing',
  method:
    'Times are medians of 7 to 21 runs, after a warm-up. They alternate, but for the polygons and the jigsaw, where each library has its runs together and so pays for its own garbage. The PNGs are 1400×800: 200 polygons under four clips, and the solved ' +
    'jigsaw, whose picture has thousands of curves. Each library starts from the picture already built in its own form. ' +
    '"Tuned" is zlib level 3 with no filter for Konva, an opaque canvas for @napi-rs/canvas, and no system fonts for ' +
    'resvg; each peer counts at the faster of its two settings. Tortile compresses one band of the picture on a second ' +
    'thread while it draws the next, so processor time is given too. The bare script draws every shape from stored coordinates. Tortile skips the shapes outside a clip, which is much of its lead on the jigsaw. The 10,000 shapes are small squares and ' +
    "discs, timed until a pixel is read back in headless Chromium with no GPU; Konva's hit graph is off. The cards have " +
    "text in a font file and a JPEG of 1200×800, which both sides decode each time; resvg is given the card's SVG, whose " +
    "text is outlines already. Sizes are minified, with the default font's widths and the libraries that core uses, and " +
    'without the font files. A page does not count the code for images, shadows and kept bitmaps, which loads when a scene needs it.',
  run: async () => [...(await pngRows()), ...(await chromiumRows()), await svgRow(), ...growthRows(), ...sizeRows()],
};
