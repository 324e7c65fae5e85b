import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { constants, crc32, createDeflate, type Deflate } from 'node:zlib';
import type { Size } from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import type { PngConfig } from 'canvas';
import { canvasOf, native } from './native.ts';
import { filterUp, packOpaque, packTransparent } from './rows.ts';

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

const { port1: closedPort } = new MessageChannel();
closedPort.close();

/**
 * Frees a buffer now, by sending it nowhere. Left to pile up, the copies of a few pictures set off a collection of the
 * whole heap. Node 20 lacks `ArrayBuffer.prototype.transfer`.
 */
function free({ buffer }: ArrayBufferView): void {
  closedPort.postMessage(undefined, [buffer as ArrayBuffer]);
}

/** Writes a PNG from its bands, top to bottom. */
export class PngEncoder {
  private readonly layout: PngLayout;
  private readonly deflate: Deflate;
  private readonly packed: Buffer[] = [];
  /** The last row of the band before. */
  private readonly above: Int32Array;
  private writing: Promise<unknown> | undefined;

  constructor(layout: PngLayout) {
    this.layout = layout;
    this.above = new Int32Array(layout.width);
    // A filtered photo has few repeats to find, so looking only for runs packs it as well, in half the time.
    const strategy = layout.isPhoto ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
    this.deflate = createDeflate({ level: 3, memLevel: 9, strategy, chunkSize: 1 << 20 });
    this.deflate.on('data', (bytes: Buffer) => this.packed.push(bytes));
  }

  /** Takes the first `height` rows of a canvas, which may then be drawn on again. */
  async add(context: Context, height: number): Promise<void> {
    const { width, isOpaque, isPhoto } = this.layout;
    const bytes = isOpaque ? canvasOf(context).toBuffer('raw') : context.getImageData(0, 0, width, height).data;
    const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
    if (isPhoto) filterUp(pixels, this.above);
    const rows = (isOpaque ? packOpaque : packTransparent)(pixels, width, isPhoto);
    free(bytes);
    await this.writing;
    this.writing = new Promise((resolve) => this.deflate.write(rows, resolve)).then(() => free(rows));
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
  const known = native.Canvas as unknown as Record<'PNG_FILTER_NONE' | 'PNG_FILTER_UP', number>;
  const config: PngConfig = { compressionLevel: 3, filters: isPhoto ? known.PNG_FILTER_UP : known.PNG_FILTER_NONE };
  return new Promise((resolve, reject) => {
    canvasOf(context).toBuffer((error, bytes) => (error ? reject(error) : resolve(bytes)), 'image/png', config);
  });
}
