import { type Dictionary, trieOf } from '../../dictionary/dictionary.ts';
import { childOf, countBits, endsWord, letterAt } from '../../dictionary/trie.ts';
import { areNeighbours, type BoggleBoard, qBit, uBit } from './board.ts';

/** A set of cells is one 32-bit word. */
export const mostSmallCells = 32;

/** Marks, in a node's mask, a word that this search has found. A table of its own would miss the cache. */
const isFound = endsWord << 1;

/** A real board has a few thousand paths that begin words. */
const mostPaths = 50_000;

/**
 * The fast search, for boards of up to 32 dice. It grows all paths breadth first in one flat queue, and finds
 * a path's next dice with four table look-ups, so it has no calls and few branches.
 */
export class SmallSearch {
  private readonly words: readonly string[];
  private readonly nodes: Int32Array;
  private readonly wordAt: Int32Array;
  /** Three numbers a path: its node in the trie, its last cell, and the set of its cells. */
  private readonly queue: Int32Array = new Int32Array(3 * (mostPaths + 8));
  private readonly found: Int32Array = new Int32Array(mostPaths + 8);
  /** For each quarter of the alphabet, and each set of its seven letters: the cells that have one of them. */
  private readonly cellsWith: Int32Array = new Int32Array(4 * 128);
  private readonly letters: Int32Array = new Int32Array(mostSmallCells);
  private readonly neighbours: Int32Array = new Int32Array(mostSmallCells);
  private shape: number = 0;
  private count: number = 0;

  constructor(dictionary: Dictionary) {
    ({ nodes: this.nodes, wordAt: this.wordAt } = trieOf(dictionary));
    this.words = dictionary.words;
  }

  /** Undefined if the board has too many paths for the queue. */
  run(board: BoggleBoard, minLength: number): string[] | undefined {
    const { nodes, found, wordAt, words } = this;
    const isWhole = this.search(this.lay(board), minLength);
    const result = new Array<string>(this.count);
    for (let i = 0; i < result.length; i++) {
      nodes[found[i]] &= ~isFound;
      result[i] = words[wordAt[found[i] >> 1]];
    }
    return isWhole ? result : undefined;
  }

  /** Fills the tables for a board, and gives its number of cells. */
  private lay(board: BoggleBoard): number {
    const { cellsWith, letters, neighbours } = this;
    const cols = board[0].length;
    const cells = board.length * cols;
    if (this.shape !== cells * 64 + cols) {
      this.shape = cells * 64 + cols;
      neighbours.fill(0);
      for (let a = 0; a < cells; a++) for (let b = 0; b < cells; b++) neighbours[a] |= +areNeighbours(board, a, b) << b;
    }
    cellsWith.fill(0);
    for (let cell = 0; cell < cells; cell++) {
      const letter = letterAt(board[(cell / cols) | 0], cell % cols);
      letters[cell] = 1 << letter;
      cellsWith[((letter / 7) | 0) * 128 + (1 << (letter % 7))] |= 1 << cell;
    }
    for (let letter = 0; letter < 26; letter++) {
      const start = ((letter / 7) | 0) * 128,
        bit = 1 << (letter % 7);
      const withLetter = cellsWith[start + bit];
      for (let others = 1; others < bit; others++)
        cellsWith[start + bit + others] = cellsWith[start + others] | withLetter;
    }
    return cells;
  }

  private search(cells: number, minLength: number): boolean {
    const { nodes, queue, found, cellsWith, letters, neighbours } = this;
    const withQ = cellsWith[256 + (qBit >> 14)];
    let end = 0,
      count = 0;
    for (let cell = 0; cell < cells; cell++) {
      if (!(nodes[0] & letters[cell])) continue;
      queue[end++] = childOf(nodes, 0, letters[cell]);
      queue[end++] = cell;
      queue[end++] = 1 << cell;
    }
    let next = 0;
    for (let dice = 1, levelEnd = end; next < end && end <= 3 * mostPaths; next += 3) {
      if (next === levelEnd) {
        dice++;
        levelEnd = end;
      }
      let node = queue[next];
      const cell = queue[next + 1],
        used = queue[next + 2];
      if (withQ & (1 << cell)) {
        if (!(nodes[node] & uBit)) continue;
        node = childOf(nodes, node, uBit);
      }
      const mask = nodes[node];
      if (dice >= minLength || (used & withQ && dice + countBits(used & withQ) >= minLength)) {
        const isNew = +(mask >> 26 === 1);
        nodes[node] = mask | (isNew << 27);
        found[count] = node;
        count += isNew;
      }
      const canFollow =
        cellsWith[mask & 127] |
        cellsWith[128 + ((mask >> 7) & 127)] |
        cellsWith[256 + ((mask >> 14) & 127)] |
        cellsWith[384 + ((mask >> 21) & 31)];
      const firstChild = nodes[node + 1];
      for (let open = canFollow & neighbours[cell] & ~used, to; open !== 0; open ^= 1 << to) {
        to = 31 - Math.clz32(open);
        queue[end] = firstChild + 2 * countBits(mask & (letters[to] - 1));
        queue[end + 1] = to;
        queue[end + 2] = used | (1 << to);
        end += 3;
      }
    }
    this.count = count;
    return next >= end;
  }
}
