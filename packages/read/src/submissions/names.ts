import { decodeAs } from '../decode.ts';
import { type Encoding, encodingOf } from '../encoding.ts';

/**
 * The text of file names that are not Unicode. One name is too short to tell an encoding by, so they are read together.
 * `chosen` is an encoding that a person has named.
 */
export function decodeNames(names: readonly Uint8Array[], chosen?: string): { names: string[]; encoding: Encoding } {
  const encoding = encodingOf(Uint8Array.from(names.flatMap((bytes) => [10, ...bytes])), chosen);
  return { names: names.map((bytes) => decodeAs(bytes, encoding.name)), encoding };
}
