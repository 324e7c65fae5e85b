import type { Dictionary } from './dictionary.ts';

/** Each word is a capital that counts the letters shared with the word before, its other letters, and `!` if it is common. */
export function unpack(packed: string): Dictionary {
  const words: string[] = [];
  const common = new Set<string>();
  let word = '';
  for (let start = 0; start < packed.length;) {
    let end = start + 1;
    while (packed.charCodeAt(end) >= 97) end++;
    word = word.slice(0, packed.charCodeAt(start) - 65) + packed.slice(start + 1, end);
    words.push(word);
    if (packed[end] === '!') {
      common.add(word);
      end++;
    }
    start = end;
  }
  return { words, common };
}
