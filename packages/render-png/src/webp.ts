import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import decode, { init } from '@jsquash/webp/decode.js';

/** The pixels of a still WebP. Each has a decoder of its own, since WebAssembly never gives memory back. */
export async function decodeWebp(bytes: Uint8Array): Promise<ImageData> {
  const file = createRequire(import.meta.url).resolve('@jsquash/webp/codec/dec/webp_dec.wasm');
  await init({ wasmBinary: await readFile(file) } as never);
  return decode(bytes as never);
}
