import { expect, test } from 'vitest';
import { accept, createRandom, refuse, type SearchRules, treeSearch } from './index.ts';

type Heap = { stones: number; turn: number };

/** Whoever takes the last stone wins. Leaving a multiple of four is the one winning move. */
const nim: SearchRules<Heap, number> = {
  apply: ({ stones, turn }, take) =>
    take > stones ? refuse('Too many.') : accept({ stones: stones - take, turn: 1 - turn }),
  status: ({ stones, turn }) => ({ turn, ending: stones === 0 ? 'finished' : undefined }),
  moves: () => [1, 2, 3],
  winner: ({ turn }) => 1 - turn,
};

const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
const winnerOf = (board: string) =>
  [0, 1].find((seat) => lines.some((line) => [...line].every((cell) => board[+cell] === `${seat}`)));
const turnOf = (board: string) => board.replaceAll('.', '').length % 2;
const noughts: SearchRules<string, number> = {
  apply: (board, cell) => accept(`${board.slice(0, cell)}${turnOf(board)}${board.slice(cell + 1)}`),
  status: (board) => ({
    turn: turnOf(board),
    ending: winnerOf(board) !== undefined || !board.includes('.') ? 'over' : undefined,
  }),
  moves: (board) => [...board].flatMap((mark, cell) => (mark === '.' ? [cell] : [])),
  winner: winnerOf,
};

test.each([1, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15])('finds the winning move at Nim with %i stones', (stones) => {
  for (const turn of [0, 1]) {
    const advice = treeSearch(nim)({ stones, turn }, createRandom(`${stones}`));
    expect(advice).toEqual({ action: stones % 4, why: 'This move wins, whatever the reply.' });
  }
});

test('loses no game of tic-tac-toe as the second player, whatever is played against it', () => {
  const choose = treeSearch(noughts);
  const winners = new Set<number | undefined>();
  const explore = (board: string): unknown => {
    if (noughts.status(board).ending) return winners.add(winnerOf(board));
    const cells = turnOf(board) === 1 ? [choose(board, createRandom(board)).action] : noughts.moves(board);
    return cells.forEach((cell) => explore((noughts.apply(board, cell) as { state: string }).state));
  };
  explore('.........');
  expect(winners).toEqual(new Set([1, undefined]));
});

test('a seat that moves twice in a row is not taken for its opponent', () => {
  // Taking one stone earns another turn, so taking them one at a time wins.
  const again = { ...nim, winner: ({ turn }: Heap) => turn, moves: () => [1, 2] };
  again.apply = ({ stones, turn }, take) =>
    take > stones
      ? refuse('')
      : accept({ stones: stones - take, turn: take === 1 || take === stones ? turn : 1 - turn });
  expect(treeSearch(again)({ stones: 7, turn: 1 }, createRandom('')).action).toBe(1);
});

test('a game with no end still gets a move, the same for the same seed', () => {
  const endless = { ...nim, apply: (heap: Heap) => accept({ ...heap, turn: 1 - heap.turn }) };
  const choose = () =>
    treeSearch(endless, { playouts: 30, longestGame: 20 })({ stones: 1, turn: 0 }, createRandom('a'));
  expect(choose()).toEqual({ ...choose(), why: expect.stringMatching(/scored 50% in 10 trial games/) });
  expect(() => treeSearch({ ...nim, moves: () => [9] })({ stones: 1, turn: 0 }, createRandom(''))).toThrow(/no move/);
});
