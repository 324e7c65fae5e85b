import { decodeAs } from '../decode.ts';
import { encodingOf } from '../encoding.ts';

/**
 * The text of file names that are not Unicode. One name is too short to tell an encoding by, so they are read together.
 * `chosen` is an encoding that a person has named.
 */
export function decodeNames(names: readonly Uint8Array[], chosen?: string): string[] {
  const { name } = encodingOf(Uint8Array.from(names.flatMap((bytes) => [10, ...bytes])), chosen);
  return names.map((bytes) => decodeAs(bytes, name));
}
