/**
 * Words as a tree of letters in flat arrays. A node's children lie side by side in alphabetical order, so the
 * child for a letter is found by counting the lower bits of the node's mask. The root is node 0.
 */
export interface Trie {
  /** Two numbers a node: its mask, and the place here of its first child. A node is named by its place. */
  readonly nodes: Int32Array;
  /** For the node at each place `2n`, entry `n` is the index of the word that ends there. */
  readonly wordAt: Int32Array;
}

/** In a mask, bits 0 to 25 are the letters that can follow, and this one says that a word ends here. */
export const endsWord = 1 << 26;

/** The place of a letter from a to z in the alphabet, from 0. */
export const letterAt = (word: string, at: number): number => word.charCodeAt(at) - 97;

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The child of a node by a letter's bit, which its mask must have. */
export function childOf(nodes: Int32Array, node: number, bit: number): number {
  return nodes[node + 1] + 2 * countBits(nodes[node] & (bit - 1));
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** Indexes distinct words of the letters a to z, given in any order. */
export function buildTrie(words: readonly string[]): Trie {
  const isSorted = words.every((word, i) => i === 0 || words[i - 1] < word);
  const order = isSorted ? undefined : [...words.keys()].sort((a, b) => (words[a] < words[b] ? -1 : 1));
  const sorted = order?.map((i) => words[i]) ?? words;
  const count = sorted.reduce((sum, word, i) => sum + word.length - sharedLength(word, sorted[i - 1] ?? ''), 1);
  const nodes = new Int32Array(2 * count);
  const wordAt = new Int32Array(count);
  // Each entry is a node, its depth, and the stretch of sorted words that begin with its letters.
  const waiting = [0, 0, 0, sorted.length];
  for (let free = 2, top = 0; top >= 0; top -= 4) {
    const node = waiting[top],
      depth = waiting[top + 1],
      end = waiting[top + 3];
    let from = waiting[top + 2];
    if (from < end && sorted[from].length === depth) {
      nodes[node] = endsWord;
      wordAt[node >> 1] = order?.[from] ?? from;
      from++;
    }
    nodes[node + 1] = free;
    for (let to = from; from < end; from = to, free += 2) {
      const letter = letterAt(sorted[from], depth);
      while (to < end && letterAt(sorted[to], depth) === letter) to++;
      nodes[node] |= 1 << letter;
      waiting[top++] = free;
      waiting[top++] = depth + 1;
      waiting[top++] = from;
      waiting[top++] = to;
    }
  }
  return { nodes, wordAt };
}
