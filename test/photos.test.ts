import { expect, test } from 'vitest';
import { image, imageBytes, imageSize, scene } from '../packages/core/src/index.ts';
import { renderPng } from '../packages/render-png/src/index.ts';
import { readPhoto } from '../packages/render-png/src/photo.ts';
import { exifSegment, interlacedGif, jpegWith, webp, xmpSegment } from './photos.ts';
import { colourAt, decodePng } from './conformance/pixels.ts';

/** A photo's size, and which of its quarters are red, in reading order. */
async function seen(file) {
  const source = await readPhoto(file);
  const pixels = await decodePng(
    await renderPng(scene({ width: 40, height: 40 }, [image({ x: 0, y: 0, width: 40, height: 40, source })])),
  );
  const quarters = [0, 1, 2, 3].filter((i) => colourAt(pixels, 10 + 20 * (i % 2), 10 + 20 * (i >> 1))[0] > 128);
  return [imageSize(source).width, ...quarters];
}

// EXIF names the sides at which the stored first row and first column belong.
test.each([
  [1, 'top, left', 80, 0],
  [2, 'top, right', 80, 1],
  [3, 'bottom, right', 80, 3],
  [4, 'bottom, left', 80, 2],
  [5, 'left, top', 40, 0],
  [6, 'right, top', 40, 1],
  [7, 'right, bottom', 40, 3],
  [8, 'left, bottom', 40, 2],
])('orientation %i (%s) is heeded, before or after XMP', async (orientation, _, width, quarter) => {
  expect(await seen(jpegWith(exifSegment(orientation), xmpSegment))).toEqual([width, quarter]);
  expect(await seen(jpegWith(xmpSegment, exifSegment(orientation)))).toEqual([width, quarter]);
});

test('a photo’s place does not travel with it', async () => {
  expect(jpegWith(xmpSegment).includes('GPS')).toBe(true);
  expect(Buffer.from(imageBytes(await readPhoto(jpegWith(xmpSegment)))).includes('GPS')).toBe(false);
});

test('WebP and interlaced GIF are read', async () => {
  expect(await seen(webp)).toEqual([80, 0]);
  expect(await seen(interlacedGif(20))).toEqual([20, 0, 1]);
});

test('a PNG whose chunk claims to be longer than the file is refused', async () => {
  const png = Buffer.from(await renderPng(scene({ width: 8, height: 8 }, [])));
  png.write('\x10\0\0\0gAMA', png.indexOf('IDAT') - 4, 'latin1');
  await expect(readPhoto(png)).rejects.toThrow('damaged');
});

test('a damaged photo gives a picture or an InputError', async () => {
  for (const file of [
    webp,
    await renderPng(scene({ width: 8, height: 8 }, [])),
    interlacedGif(8),
    jpegWith(exifSegment(6)),
  ]) {
    for (let at = 0; at < Math.min(file.length, 60); at += 2) {
      const damaged = Buffer.from(file).fill(at % 4 ? 0xff : 0, at, at + 2);
      const outcome = await readPhoto(damaged).catch((error) => error.name);
      expect(outcome).toMatch(/^(data:image|InputError$)/);
    }
  }
});

test('a path in place of a photo’s bytes is called that, and not a file of the wrong kind', async () => {
  await expect(readPhoto('photo.jpg' as never)).rejects.toThrow('give the bytes');
});
