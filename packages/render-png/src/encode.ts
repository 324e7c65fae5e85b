import { once } from 'node:events';
import { crc32, createDeflate, type Deflate } from 'node:zlib';
import type { Size } from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import type { PngConfig } from 'canvas';
import { canvasOf, native } from './native.ts';

// Encoding is up to half of a PNG's time. node-canvas encodes only a finished picture, where Node's zlib takes it a band
// at a time, on another thread, while the next band is drawn. A huge picture is then never in memory whole.

/** What a `PngEncoder` writes. */
export interface PngLayout extends Size {
  readonly isOpaque: boolean;
  /** Flat artwork packs almost as well unfiltered, and much faster. Photographs do not. */
  readonly isPhoto: boolean;
  readonly pixelsPerMetre?: readonly [across: number, down: number] | undefined;
}

const signature = Buffer.from('89504e470d0a1a0a', 'hex');
const filters = { none: 0, sub: 1, paeth: 4 };

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, i) => bytes.writeUInt32BE(value, 4 * i));
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const check = parts.reduce((sum, part) => crc32(part, sum), crc32(type));
  return [words(length), Buffer.from(type), ...parts, words(check)];
}

/** Cairo's opaque pixels as rows of red, green and blue, each after a byte for its filter. */
function packOpaque(pixels: Uint32Array, width: number, height: number, rows: Buffer): void {
  const view = new DataView(rows.buffer, rows.byteOffset);
  for (let y = 0, from = 0, at = 0; y < height; y++) {
    rows[at++] = filters.none;
    // Each write's fourth byte is overwritten by the next.
    for (const end = from + width; from < end; from++, at += 3) view.setUint32(at, pixels[from] << 8);
  }
}

/** Filters packed rows in place, from the last to the first. The first has no row above it in this band. */
function filterRows(rows: Buffer, stride: number, height: number, step: number): void {
  for (let start = stride * (height - 1); start >= 0; start -= stride) {
    rows[start] = start > 0 ? filters.paeth : filters.sub;
    for (let at = start + stride - 1; at > start; at--) {
      const hasLeft = at - step > start;
      const left = hasLeft ? rows[at - step] : 0;
      const above = start > 0 ? rows[at - stride] : 0;
      const corner = start > 0 && hasLeft ? rows[at - stride - step] : 0;
      const offLeft = Math.abs(above - corner);
      const offAbove = Math.abs(left - corner);
      const offCorner = Math.abs(left + above - 2 * corner);
      rows[at] -= offLeft <= offAbove && offLeft <= offCorner ? left : offAbove <= offCorner ? above : corner;
    }
  }
}

/** Writes a PNG from its bands, top to bottom. */
export class PngEncoder {
  private readonly layout: PngLayout;
  private readonly deflate: Deflate = createDeflate({ level: 3, chunkSize: 1 << 19 });
  private readonly packed: Buffer[] = [];
  private writing: Promise<unknown> | undefined;

  constructor(layout: PngLayout) {
    this.layout = layout;
    this.deflate.on('data', (bytes: Buffer) => this.packed.push(bytes));
  }

  /** Takes the first `height` rows of a canvas, which may then be drawn on again. */
  async add(context: Context, height: number): Promise<void> {
    const { width, isOpaque, isPhoto } = this.layout;
    const step = isOpaque ? 3 : 4;
    const stride = 1 + step * width;
    const rows = Buffer.allocUnsafe(stride * height + 1);
    if (isOpaque) {
      const raw = canvasOf(context).toBuffer('raw');
      packOpaque(new Uint32Array(raw.buffer, raw.byteOffset, width * height), width, height, rows);
    } else {
      const { data } = context.getImageData(0, 0, width, height);
      for (let y = 0; y < height; y++) {
        rows[y * stride] = filters.none;
        rows.set(data.subarray(4 * width * y, 4 * width * (y + 1)), y * stride + 1);
      }
    }
    if (isPhoto) filterRows(rows, stride, height, step);
    await this.writing;
    this.writing = new Promise((resolve) => this.deflate.write(rows.subarray(0, stride * height), resolve));
  }

  /** The whole file. */
  async finish(): Promise<Buffer> {
    const { width, height, isOpaque, pixelsPerMetre } = this.layout;
    await once(this.deflate.end(), 'end');
    const isMetres = Buffer.of(1);
    return Buffer.concat([
      signature,
      ...chunk('IHDR', words(width, height), Buffer.of(8, isOpaque ? 2 : 6, 0, 0, 0)),
      ...(pixelsPerMetre ? chunk('pHYs', words(...pixelsPerMetre), isMetres) : []),
      ...chunk('IDAT', ...this.packed),
      ...chunk('IEND'),
    ]);
  }

  /** Frees the compressor. */
  close(): void {
    this.deflate.destroy();
  }
}

/**
 * A finished canvas as a PNG, by node-canvas. This suits a batch, whose pictures overlap one another anyway: it makes no
 * copies of the pixels, and leaves the main thread free to draw the next.
 */
export function encodeWhole(context: Context, { isPhoto }: PngLayout): Promise<Buffer> {
  const known = native.Canvas as unknown as Record<'PNG_FILTER_NONE' | 'PNG_FILTER_PAETH', number>;
  const config: PngConfig = { compressionLevel: 3, filters: isPhoto ? known.PNG_FILTER_PAETH : known.PNG_FILTER_NONE };
  return new Promise((resolve, reject) => {
    canvasOf(context).toBuffer((error, bytes) => (error ? reject(error) : resolve(bytes)), 'image/png', config);
  });
}
