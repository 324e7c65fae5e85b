// Small photos in the forms that cameras and editors write.
import { createCanvas } from 'canvas';

/** A square GIF, red above and blue below, with its rows stored in the four passes of interlacing. */
export function interlacedGif(side: number): Buffer {
  const passes = [
    [0, 8],
    [4, 8],
    [2, 4],
    [1, 2],
  ];
  const rows = passes.flatMap(([first, step]) =>
    Array.from({ length: Math.ceil((side - first) / step) }, (_, i) => first + i * step),
  );
  const [clear, end] = [128, 129];
  // With 7-bit pixels and a clear code before each row, every LZW code is one byte.
  const blocks = rows.flatMap((y) => [side + 1, clear, ...Array(side).fill(y < side / 2 ? 0 : 1)]);
  const size = [side, 0, side, 0];
  const palette = [255, 0, 0, 0, 0, 255];
  return Buffer.from([
    ...Buffer.from('GIF89a'),
    ...size,
    0x80,
    0,
    0,
    ...palette,
    0x2c,
    0,
    0,
    0,
    0,
    ...size,
    0x40,
    7,
    ...blocks,
    1,
    end,
    0,
    0x3b,
  ]);
}

function segment(content: Buffer): Buffer {
  return Buffer.concat([Buffer.of(0xff, 0xe1, (content.length + 2) >> 8, (content.length + 2) & 255), content]);
}

export const exifSegment = (orientation: number): Buffer =>
  segment(
    Buffer.from(
      `457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`.replaceAll(' ', ''),
      'hex',
    ),
  );

export const xmpSegment: Buffer = segment(
  Buffer.from('http://ns.adobe.com/xap/1.0/\0<x:xmpmeta><rdf:Description exif:GPSLatitude="27,28.6S"/></x:xmpmeta>'),
);

/** A JPEG that is stored as 80×40, blue with a red top left quarter, with some segments of metadata. */
export function jpegWith(...segments: Buffer[]): Buffer {
  const canvas = createCanvas(80, 40);
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: 'blue' }).fillRect(0, 0, 80, 40);
  Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, 40, 20);
  const jpeg = canvas.toBuffer('image/jpeg');
  return Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);
}

/** The same picture as a lossless WebP, from cwebp. */
export const webp: Buffer = Buffer.from(
  'UklGRiwAAABXRUJQVlA4TB8AAAAvT8AJAA8Q87//8x8OlLZtwPT/pydvaUT/J4CNXu9HAA==',
  'base64',
);
