import {
  channels,
  glyphUnits,
  layOutText,
  measureText,
  memo,
  outlineOf,
  type TextLayout,
  type TextRun,
  tracePath,
  transformPath,
  zoomOf,
} from '@tortile/core';
import { placeGlyphs } from '@tortile/core/outlines';
import type { Context } from '@tortile/render-canvas';
import { createContext } from './native.ts';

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
function drawStandIn(context: Context, x: number, width: number, { baseline, size }: TextLayout): void {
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
  const mark = { x: middle, y, size: 0.7 * size, align: 'centre', baseline: 'middle' } as const;
  const [glyph] = placeGlyphs(layOutText({ type: 'text', text: '?', ...mark }));
  const unit = mark.size / glyphUnits;
  context.beginPath();
  tracePath(transformPath([unit, 0, 0, unit, glyph.x, glyph.y], glyph.outline), context);
  context.fill('nonzero');
}

function drawEmoji(context: Context, { text, x, width = 0 }: TextRun, layout: TextLayout): void {
  const picture = pictureOf(text, context.font.replace(/^.*?px /, ''));
  if (!picture) return drawStandIn(context, x, width, layout);
  const { size, baseline } = layout;
  const across = Math.min(size, width / picture.advance);
  const { left, top, side } = emojiRoom;
  context.globalAlpha = typeof context.fillStyle === 'string' ? channels(context.fillStyle)[3] : 1;
  context.drawImage(picture.context.canvas, x - left * across, baseline - top * size, side * across, side * size);
  context.globalAlpha = 1;
}

/** Past this many pixels, a bitmap of a glyph takes too much memory. */
const largestBitmap = 4000;

/** Draws a run in the system's fonts, narrowed if they are wider than core reckoned. */
export function drawSystemText(context: Context, run: TextRun, layout: TextLayout, how: 'fill' | 'stroke'): void {
  const { a, b, c, d } = context.getTransform();
  const canBeBitmap = layout.size * zoomOf([a, b, c, d, 0, 0]) < largestBitmap;
  if (run.emoji && canBeBitmap) return drawEmoji(context, run, layout);
  if (run.emoji) return drawStandIn(context, run.x, run.width ?? 0, layout);
  context.save();
  // A symbol such as 🕷 may be found only in a colour font.
  if (canBeBitmap && /\p{ExtPict}/u.test(run.text)) Object.assign(context, { textDrawingMode: 'glyph' });
  const words = run.text.trimEnd();
  const spaces = measureText(run.text.slice(words.length), layout);
  const room = ((run.width || Infinity) - spaces) / context.measureText(words).width;
  if (room > 0 && room < 1) context.transform(room, 0, 0, 1, run.x * (1 - room), 0);
  context[`${how}Text`](run.text, run.x, layout.baseline);
  context.restore();
}
