import { memo } from '@tortile/core';
import { type Advice, countOf, withCommas } from '@tortile/engine/rules';
import { type MinesweeperSeen, type MinesweeperAction, positionOf } from '../types.ts';
import { chooseGuess, type Guess } from './guess.ts';
import { type Analysis, analyse } from './odds.ts';
import { neighboursOn } from '../rules/position.ts';
import { type Proof, simplestProof } from './proof.ts';
import { percentText, placeOf } from '../rules/wording.ts';

/** Flags change no odds, so these are kept for as long as the numbers stay the same. */
export const analysisOf = memo((board: MinesweeperSeen['board'], cells: MinesweeperSeen['cells']): Analysis =>
  analyse(positionOf({ board, cells })),
);

/** The proof behind the hint, which the view draws. */
export const proofOf = memo((field: MinesweeperSeen): Proof | undefined =>
  simplestProof(positionOf(field), field.flags, field.last ?? 0),
);

function pairReason({ board, cells }: MinesweeperSeen, { numbers: [fewer, more], mines }: Proof): string {
  const lacks = (number: number): number =>
    cells[number] - neighboursOn(board)[number].filter((cell) => mines.includes(cell)).length;
  const needed = lacks(fewer);
  const other = cells[fewer] === cells[more] ? 'the other ringed' : 'the ringed';
  return `The ringed ${cells[fewer]} at ${placeOf(board, fewer)} needs ${countOf(needed, 'more mine')}, and ${other} ${cells[more]} forces ${needed === 1 ? 'it' : 'them'} into the cells that they share`;
}

function reasonFor(field: MinesweeperSeen, proof: Proof): string {
  const { rule, numbers, mines } = proof;
  if (rule === 'two numbers') return pairReason(field, proof);
  if (rule === 'one number') {
    const number = field.cells[numbers[0]];
    return `The ringed ${number} already touches ${['its mine', 'both its mines'][number - 1] ?? `all ${number} of its mines`}`;
  }
  if (rule === 'many numbers')
    return `With a mine in the marked cell, the ${numbers.length} ringed numbers could not all be right`;
  const left = field.board.mines - mines.length;
  if (left === 0) return 'Every mine has been found';
  return `Only ${countOf(left, 'mine is', 'mines are')} left to find, and the ringed numbers cannot be met if one is in the marked cell`;
}

function explainProof(field: MinesweeperSeen, proof: Proof): string {
  const sentence = `${reasonFor(field, proof)}, so ${placeOf(field.board, proof.cell)} is safe.`;
  if (field.flags.includes(proof.cell)) return `${sentence} Its flag is wrong.`;
  return proof.support.length > 0 ? `${sentence} Dashed rings prove the mines shown.` : sentence;
}

function explainGuess({ position, chances, exact }: Analysis, guess: Guess): string {
  const place = placeOf(position, guess.cell);
  const risk = `The ${exact ? '' : 'estimated '}risk at ${place} is ${percentText(chances[guess.cell])}`;
  switch (guess.ground) {
    case 'coin toss':
      return `No cell is safe, and no number will ever settle the 50–50 at ${place}, so take it now.`;
    case 'ending':
      return `No cell is safe. Of the ${withCommas(guess.layouts)} ways that the mines can lie, opening ${place} goes on to win ${withCommas(guess.wins)}, and no cell wins more.`;
    case 'look ahead':
      return `No cell is safe. ${risk}, and ${percentText(guess.progress)} of the time its number proves another cell safe.`;
    case 'safest':
      return `No cell ${exact ? 'is' : 'was found to be'} safe. ${risk}, which is the lowest.`;
  }
}

export function hint(field: MinesweeperSeen): Advice<MinesweeperAction> | undefined {
  const { board, cells, flags, opened, end, time } = field;
  const advise = (cell: number, why: string): Advice<MinesweeperAction> => ({
    action: { type: flags.includes(cell) ? 'flag' : 'open', cell, time },
    why,
  });
  if (end) return undefined;
  if (opened === 0) {
    if (board.start !== undefined)
      return advise(board.start, 'Start at the target: from there, logic alone clears the board.');
    if (board.mode === 'classic')
      return advise(0, 'The first cell is always safe, and a corner is the likeliest to open an area.');
    const middle = (board.rows >> 1) * board.cols + (board.cols >> 1);
    return advise(middle, 'The first cell always opens an area, which has most room to spread in the middle.');
  }
  const proof = proofOf(field);
  if (proof) return advise(proof.cell, explainProof(field, proof));
  const analysis = analysisOf(board, cells);
  const guess = chooseGuess(analysis);
  return advise(
    guess.cell,
    explainGuess(analysis, guess) + (flags.includes(guess.cell) ? ' Take its flag off first.' : ''),
  );
}
