import { InputError, pixelSize, type Size } from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import { orientation as orientationOf } from 'exifr/dist/mini.esm.mjs';
import { imageDimensionsFromData } from 'image-dimensions';
import { contextWith, createContext, native } from './native.ts';

/** For each EXIF orientation from 1 to 8, the turn or flip that makes the picture upright. */
const uprightings = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

/** Decoding a GIF, a WebP or a PNG of 16 bits a channel takes several times the memory of its pixels. */
const mostCostlyPixels = 40_000_000;

async function decodeWebp(bytes: Uint8Array): Promise<Context> {
  if (Buffer.from(bytes.subarray(0, 1000)).includes('ANIM\x06\0\0\0')) {
    throw new InputError('this WebP is an animation. Save one frame of it as a JPEG or PNG.');
  }
  const { data, width, height } = await (await import('./webp.ts')).decodeWebp(bytes);
  return contextWith(data, width, height);
}

/** Whether a PNG's chunks lead to its end. If they do not, node-canvas reads past the file and crashes. */
function isWholePng(file: Buffer): boolean {
  for (let at = 8; at + 12 <= file.length;) {
    const next = at + 12 + file.readUInt32BE(at);
    if (file.toString('latin1', at + 4, at + 8) === 'IEND') return next <= file.length;
    at = next;
  }
  return false;
}

/** A PNG or JPEG as it is stored. node-canvas heeds EXIF only where it comes first, so it is shown none. */
async function decodeNatively(bytes: Uint8Array, type: string): Promise<CanvasImageSource> {
  const copy = Buffer.from(bytes);
  if (type === 'png' && !isWholePng(copy)) throw new RangeError('The chunks run past the end.');
  for (let at = 0; type === 'jpeg' && (at = copy.indexOf('Exif\0\0', at + 1)) > 0;) {
    if (copy[at - 4] === 0xff && copy[at - 3] === 0xe1) copy[at - 3] = 0xef;
  }
  // Given bytes, node-canvas cannot be led to read a path or a URL.
  return (await native.loadImage(copy)) as unknown as CanvasImageSource;
}

async function upright(picture: CanvasImageSource, bytes: Uint8Array): Promise<CanvasImageSource> {
  // Damaged metadata leaves the picture as it is stored.
  const orientation = await orientationOf(bytes).catch(() => undefined);
  const turn = orientation && orientation > 1 && uprightings.at(orientation - 1);
  if (!turn) return picture;
  const { width, height } = picture as Size;
  const [a, b, c, d] = turn;
  const context = a ? createContext(width, height) : createContext(height, width);
  context.setTransform(a, b, c, d, a + c < 0 ? context.canvas.width : 0, b + d < 0 ? context.canvas.height : 0);
  context.drawImage(picture, 0, 0);
  // Frees the pixels now.
  Object.assign(picture, { src: '' });
  return context.canvas;
}

/** The upright pixels of a PNG, JPEG, GIF or WebP file. */
export async function decodeImage(bytes: Uint8Array): Promise<CanvasImageSource> {
  const found = imageDimensionsFromData(bytes);
  if (!found || !['png', 'jpeg', 'gif', 'webp'].includes(found.type)) {
    const what = found
      ? `a ${found.type.toUpperCase()} file, which cannot be read`
      : 'not a PNG, JPEG or GIF, nor a WebP';
    throw new InputError(`this is ${what}. Save the photo as a JPEG or PNG.`);
  }
  const { type, width, height } = found;
  if (width * height > 0) pixelSize(found);
  const isCostly = type === 'gif' || type === 'webp' || (type === 'png' && bytes[24] === 16);
  if (isCostly && width * height > mostCostlyPixels) {
    throw new InputError(
      `an image of ${width}×${height} px is past the limit of 40 megapixels for a GIF, WebP or 16-bit PNG. Use a smaller one.`,
    );
  }
  try {
    if (type === 'gif') return await (await import('./gif.ts')).decodeGif(bytes);
    if (type === 'webp') return (await decodeWebp(bytes)).canvas;
    return await upright(await decodeNatively(bytes, type), bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('an image is damaged. Save it again as a PNG, JPEG or GIF.');
  }
}
