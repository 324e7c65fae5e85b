import type { Dictionary } from './dictionary/dictionary.ts';
import { unpack } from './dictionary/unpack.ts';
import { packedWords } from './english.generated.ts';

export { englishLicence } from './english.generated.ts';

let unpacked: Dictionary | undefined;

/**
 * The bundled list: over 270,000 words in British and American spellings, without crude, sexual or insulting ones.
 * It is unpacked at the first call.
 */
export function english(): Dictionary {
  return (unpacked ??= { ...unpack(packedWords), isBundled: true });
}
