import { InputError, type Size } from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import { imageDimensionsFromData } from 'image-dimensions';
import { decodeImage } from './decode.ts';
import { canvasOf, createContext, loadNative } from './native.ts';

function isOpaque(context: Context): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}

/**
 * A PNG, JPEG, GIF or WebP file as the `source` of an image node. Its pixels are upright, since not every reader of
 * SVG heeds EXIF, and they are all that it holds: no place, date or camera goes with it.
 *
 *     image({ x: 0, y: 0, width: 300, height: 200, source: await readPhoto(await readFile('holiday.jpg')) });
 */
export async function readPhoto(bytes: Uint8Array): Promise<string> {
  if (!ArrayBuffer.isView(bytes))
    throw new InputError('readPhoto: give the bytes of the file, as `await readFile(path)` does.');
  await loadNative();
  const picture = await decodeImage(bytes);
  const { width, height } = picture as Size;
  const context = 'getContext' in picture ? (picture.getContext('2d') as Context) : createContext(width, height);
  if ('src' in picture) {
    context.drawImage(picture, 0, 0);
    // Frees the pixels now.
    picture.src = '';
  }
  const type = imageDimensionsFromData(bytes)?.type;
  const isLossy = type === 'jpeg' || (type === 'webp' && isOpaque(context));
  const canvas = canvasOf(context);
  const file = isLossy
    ? canvas.toBuffer('image/jpeg', { quality: 0.92 })
    : canvas.toBuffer('image/png', { compressionLevel: 3 });
  canvas.width = 0;
  return `data:image/${isLossy ? 'jpeg' : 'png'};base64,${file.toString('base64')}`;
}
