import {
  channels,
  layOutText,
  measureText,
  memo,
  outlineOf,
  type TextLayout,
  type TextRun,
  tracePath,
  zoomOf,
} from '@tortile/core';
import { glyphUnits, placeGlyphs } from '@tortile/core/outlines';
import type { Context } from '@tortile/render-canvas';
import { createContext } from './native.ts';

/** Cairo slows down on one huge outline. */
const glyphsPerFill = 256;

/** Draws glyphs as outlines, so that a PNG is the same on every machine, even one with no fonts. */
export function fillBundledText(context: Context, layout: TextLayout): void {
  const unit = layout.size / glyphUnits;
  const glyphs = placeGlyphs(layout);
  for (let start = 0; start < glyphs.length; start += glyphsPerFill) {
    context.beginPath();
    for (const { outline, x } of glyphs.slice(start, start + glyphsPerFill)) {
      const coords = outline.coords.map((value, i) => value * unit + (i % 2 ? layout.baseline : x));
      tracePath({ verbs: outline.verbs, coords }, context);
    }
    context.fill('nonzero');
  }
}

/** Emoji are drawn at this font size, about that of the colour fonts' own bitmaps, and then scaled. */
const emojiSize = 128;
/** The room around an emoji's origin, in font sizes. */
const emojiRoom = { left: 0.125, top: 1.125, side: 1.5 };

/** An emoji in colour, and how far it moves the pen, or undefined if no font on this machine has it in colour. */
const pictureOf = memo((emoji: string, family: string): { context: Context; advance: number } | undefined => {
  const side = emojiRoom.side * emojiSize;
  const context = createContext(side, side);
  // By default node-canvas fills a glyph's outline, which for a colour glyph is a few black fragments.
  Object.assign(context, { textDrawingMode: 'glyph', font: `${emojiSize}px ${family}`, fillStyle: '#ff00ff' });
  context.fillText(emoji, emojiRoom.left * emojiSize, emojiRoom.top * emojiSize);
  const { data } = context.getImageData(0, 0, side, side);
  const hasOwnColours = data.some((value, i) => i % 4 === 3 && value > 200 && data[i - 2] + (255 - data[i - 1]) > 40);
  const advance = context.measureText(emoji).width / emojiSize;
  return hasOwnColours && advance < emojiRoom.side ? { context, advance } : undefined;
});

/** A rounded box with a question mark. */
function drawStandIn(context: Context, x: number, width: number, { baseline, size, fill }: TextLayout): void {
  const [middle, half] = [x + width / 2, 0.45 * size];
  const y = baseline - 0.35 * size;
  const frame = {
    type: 'rect',
    x: middle - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
    radius: size / 5,
  } as const;
  context.beginPath();
  tracePath(outlineOf(frame), context);
  Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: size / 16 });
  context.stroke();
  const mark = { x: middle, y, size: 0.7 * size, fill, align: 'centre', baseline: 'middle' } as const;
  fillBundledText(context, layOutText({ type: 'text', text: '?', ...mark }));
}

function drawEmoji(context: Context, { text, x, width = 0 }: TextRun, layout: TextLayout): void {
  const picture = pictureOf(text, context.font.replace(/^.*?px /, ''));
  if (!picture) return drawStandIn(context, x, width, layout);
  const { size, baseline } = layout;
  const across = Math.min(size, width / picture.advance);
  const { left, top, side } = emojiRoom;
  context.globalAlpha = channels(layout.fill)[3];
  context.drawImage(picture.context.canvas, x - left * across, baseline - top * size, side * across, side * size);
  context.globalAlpha = 1;
}

/** Past this many pixels, a bitmap of a glyph takes too much memory. */
const largestBitmap = 4000;

/** Draws a run in the system's fonts, narrowed if they are wider than core reckoned. */
export function fillSystemText(context: Context, run: TextRun, layout: TextLayout): void {
  const { a, b, c, d } = context.getTransform();
  const canBeBitmap = layout.size * zoomOf([a, b, c, d, 0, 0]) < largestBitmap;
  if (run.emoji && canBeBitmap) return drawEmoji(context, run, layout);
  if (run.emoji) return drawStandIn(context, run.x, run.width ?? 0, layout);
  context.save();
  // A symbol such as 🕷 may be found only in a colour font.
  if (canBeBitmap && /\p{ExtPict}/u.test(run.text)) Object.assign(context, { textDrawingMode: 'glyph' });
  context.translate(run.x, layout.baseline);
  const words = run.text.trimEnd();
  const spaces = measureText(run.text.slice(words.length), layout);
  const room = ((run.width || Infinity) - spaces) / context.measureText(words).width;
  if (room > 0 && room < 1) context.scale(room, 1);
  context.fillText(run.text, 0, 0);
  context.restore();
}
