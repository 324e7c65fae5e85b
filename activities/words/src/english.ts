import type { Dictionary } from './dictionary/dictionary.ts';
import { packedWords } from './english.generated.ts';

export { englishLicence } from './english.generated.ts';

let unpacked: Dictionary | undefined;

/** Each word is a capital that counts the letters shared with the word before, its other letters, and `!` if it is common. */
function unpack(): Dictionary {
  const words: string[] = [];
  const common = new Set<string>();
  let word = '';
  for (let start = 0, end; start < packedWords.length; start = end) {
    for (end = start + 1; packedWords.charCodeAt(end) >= 97;) end++;
    word = word.slice(0, packedWords.charCodeAt(start) - 65) + packedWords.slice(start + 1, end);
    words.push(word);
    if (packedWords[end] === '!') {
      common.add(word);
      end++;
    }
  }
  return { words, common, isBundled: true };
}

/** The bundled list: over 270,000 words in British and American spellings, without slurs. Unpacked at the first call. */
export function english(): Dictionary {
  return (unpacked ??= unpack());
}
