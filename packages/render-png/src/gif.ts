import omggif from 'omggif';
import { contextWith, createContext, native } from './native.ts';

const interlacedFlag = 0x40;
const trailer = 0x3b;
/** The first row and the step of each pass of an interlaced GIF. */
const passes = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

/**
 * A GIF's first frame. node-canvas decodes every frame, and scrambles one that is interlaced, so it is given the first
 * alone, as a plain one. omggif finds it; its own decoder prints its complaints, and goes on.
 */
export async function decodeGif(bytes: Uint8Array): Promise<CanvasImageSource> {
  const reader = new omggif.GifReader(bytes);
  const { x, y, width, height, interlaced, ...frame } = reader.frameInfo(0);
  if (x + width > reader.width || y + height > reader.height) throw new RangeError('The frame is outside the picture.');
  const file = Buffer.concat([bytes.subarray(0, frame.data_offset + frame.data_length), Buffer.of(trailer)]);
  file[(frame.has_local_palette ? (frame.palette_offset as number) : frame.data_offset) - 1] &= ~interlacedFlag;
  const stored = (await native.loadImage(file)) as unknown as CanvasImageSource;
  if (!interlaced) return stored;

  const context = createContext(reader.width, reader.height);
  context.drawImage(stored, 0, 0);
  const { data } = context.getImageData(0, 0, reader.width, reader.height);
  context.canvas.width = 0;
  const stride = 4 * reader.width;
  const rows = data.slice(stride * y, stride * (y + height));
  let from = 0;
  for (const [first, step] of passes) {
    for (let row = first; row < height; row += step)
      data.set(rows.subarray(from, (from += stride)), stride * (y + row));
  }
  return contextWith(data, reader.width, reader.height).canvas;
}
