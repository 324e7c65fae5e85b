import { InputError } from '@tortile/core';
import { jigsawLimits, refuseCutOffPhoto } from '@tortile/jigsaw';
import { readFile } from '../../kit/index.ts';

/** Enough for 40 pixels across each of 5,000 pieces, in a save of a few megabytes. */
const mostPixels = 8_000_000;
const longestSide = 8192;

/** A photo as a JPEG `data:` URL: upright, of a bounded size, on white, and without its metadata. */
export function readPhoto(file: File): Promise<string> {
  return readFile(
    file,
    { what: 'a photo', mostBytes: jigsawLimits.photoBytes, advice: 'Save a smaller copy of it.' },
    async (bytes) => {
      refuseCutOffPhoto(bytes);
      const photo = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
        throw new InputError('this is damaged, or is not a photo that this browser can open. Try a JPEG or a PNG.');
      });
      const { width, height } = photo;
      const zoom = Math.min(1, Math.sqrt(mostPixels / (width * height)), longestSide / Math.max(width, height));
      const canvas = document.createElement('canvas');
      canvas.width = Math.max(1, Math.floor(width * zoom));
      canvas.height = Math.max(1, Math.floor(height * zoom));
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      context.fillStyle = 'white';
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.imageSmoothingQuality = 'high';
      context.drawImage(photo, 0, 0, canvas.width, canvas.height);
      photo.close();
      return canvas.toDataURL('image/jpeg', 0.9);
    },
  );
}
