import { InputError, memo } from '@tortile/core';
import { type Dictionary, trieOf } from '../../dictionary/dictionary.ts';
import { childOf, endsWord, letterAt } from '../../dictionary/trie.ts';
import { type BoggleBoard, qBit, uBit } from './board.ts';
import { mostSmallCells, SmallSearch } from './small-search.ts';

/** Only a made-up board and dictionary, such as all a's, can need this many steps. */
const mostSteps = 30_000_000;

/** The plain search, depth first, for a board of any size. */
function searchAnyBoard(board: BoggleBoard, dictionary: Dictionary, minLength: number): string[] {
  const { nodes, wordAt } = trieOf(dictionary);
  const stride = board[0].length + 1;
  const ways = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
  // Each die's letter as a bit, inside a border of zeros. A die that is in use is 0 too, so no move needs a check.
  const bits = new Int32Array((board.length + 2) * stride + 1);
  board.forEach((letters, row) => {
    for (let col = 0; col < letters.length; col++) bits[(row + 1) * stride + col + 1] = 1 << letterAt(letters, col);
  });
  const found = new Set<string>();
  let steps = 0;
  const enter = (cell: number, parent: number, before: number): void => {
    const bit = bits[cell];
    let node = childOf(nodes, parent, bit);
    if (bit === qBit && !(nodes[node] & uBit)) return;
    if (bit === qBit) node = childOf(nodes, node, uBit);
    if (++steps > mostSteps)
      throw new InputError('this board and dictionary repeat their letters too much to search. Try a smaller board.');
    const length = before + (bit === qBit ? 2 : 1);
    if (nodes[node] & endsWord && length >= minLength) found.add(dictionary.words[wordAt[node >> 1]]);
    bits[cell] = 0;
    for (const way of ways) if (nodes[node] & bits[cell + way]) enter(cell + way, node, length);
    bits[cell] = bit;
  };
  for (let cell = 0; cell < bits.length; cell++) if (nodes[0] & bits[cell]) enter(cell, 0, 0);
  return [...found];
}

const smallSearchOf = memo((dictionary: Dictionary) => new SmallSearch(dictionary));

/**
 * Every word on a board with at least `minLength` letters, in no set order.
 *
 *     solveBoggle(readBoard('cat/dog'), english());
 */
export function solveBoggle(board: BoggleBoard, dictionary: Dictionary, minLength: number = 3): string[] {
  const isSmall = board.length * board[0].length <= mostSmallCells;
  return (isSmall && smallSearchOf(dictionary).run(board, minLength)) || searchAnyBoard(board, dictionary, minLength);
}
