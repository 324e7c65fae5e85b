// @ts-expect-error: The package has no types. This file of it needs nothing of Node's.
import untyped from 'unbzip2-stream/lib/bzip2.js';

interface Output {
  enqueue(chunk: Uint8Array): void;
}

declare const TransformStream: new (steps: {
  transform(chunk: Uint8Array): void;
  flush(output: Output): void;
}) => object;

type Bits = (count: number) => number;

const bzip2 = untyped as {
  array(packed: Uint8Array): Bits;
  /** Gives the size of a block, in hundreds of kilobytes. */
  header(bits: Bits): number;
  /** Unpacks one block, and gives the checksum so far, or null at the end. */
  decompress(bits: Bits, write: (byte: number) => void, block: Int32Array, size: number, sum: number): number | null;
};

function unpacked(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const write = (byte: number): void => {
    if (length === size) throw new RangeError('The entry is longer than it declared.');
    bytes[length++] = byte;
  };
  const bits = bzip2.array(packed);
  const block = new Int32Array(100_000 * bzip2.header(bits));
  let sum: number | null = 0;
  while (sum !== null) sum = bzip2.decompress(bits, write, block, block.length, sum | 0);
  return bytes.subarray(0, length);
}

/** Unpacks a zip's entry that bzip2 squeezed. It stops as soon as the entry gives more bytes than it declared. */
export class Bzip2Stream extends TransformStream {
  constructor(_format: string, { uncompressedSize = 0 }: { uncompressedSize?: number } = {}) {
    const chunks: Uint8Array[] = [];
    super({
      transform: (chunk) => void chunks.push(chunk),
      flush(output) {
        const packed = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
        chunks.reduce((at, chunk) => (packed.set(chunk, at), at + chunk.length), 0);
        output.enqueue(unpacked(packed, uncompressedSize));
      },
    });
  }
}
