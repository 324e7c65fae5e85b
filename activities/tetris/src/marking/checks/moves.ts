import { type BuiltInCheck, ofCases, type Subject } from '@tortile/marking';
import { type FallingPiece, moveFallingPiece } from '../../rules/board.ts';
import { isSame, kinds, withPiece } from '../boards.ts';
import { type Claim, type Verdict, verdictOn } from '../evidence.ts';
import { dealOf, play } from '../study.ts';
import type { Table } from '../table.ts';

type Trial = (subject: Subject, table: Table, piece: FallingPiece) => Promise<Verdict[]>;

const directions = { Left: [0, -1], Right: [0, 1], Down: [1, 0] } as const;

/** Presses a key, after which the piece should be `wanted`. */
async function press(
  subject: Subject,
  table: Table,
  key: string,
  wanted: FallingPiece,
  words: Pick<Claim, 'praise' | 'fault' | 'weight'> & { at?: string },
): Promise<Verdict> {
  const step = await table.key(key);
  const allowed = [wanted, ...(table.habits.isLate ? [moveFallingPiece(table.settled, wanted, 1, 0)] : [])];
  const isRight = allowed.some((piece) => isSame(step.after.board, withPiece(table.settled, piece)));
  const expected = withPiece(table.settled, wanted);
  return verdictOn(subject, table, step, {
    at: 'moveFallingPiece',
    ...words,
    passed: isRight && !step.errors[0],
    expected,
  });
}

/** One move, and then as far as the edge and once more. */
function towards(key: keyof typeof directions, edge: string): Trial {
  const [drow, dcol] = directions[key];
  const way = key.toLowerCase();
  return async (subject, table, piece) => {
    const moved = await press(subject, table, key, moveFallingPiece(table.settled, piece, drow, dcol), {
      praise: `${key} moves the piece ${way} one cell.`,
      fault: `${key} does not move the piece ${way} one cell.`,
      weight: 2,
    });
    const now = table.piece;
    if (!moved.passed || !now || (drow && table.habits.isLate)) return [moved];
    let last = now;
    while (moveFallingPiece(table.settled, last, drow, dcol) !== last)
      last = moveFallingPiece(table.settled, last, drow, dcol);
    const words = { at: 'fallingPieceIsLegal', praise: `The piece stops at the ${edge}.` };
    await (drow ? table.lower(last.row - 1) : table.shift(last.col - dcol));
    last = { ...last, ...(dcol && { row: table.piece?.row ?? last.row }) };
    const fault = `${key} does not take the piece as far as the ${edge}, and leave it free to move.`;
    const reached = await press(subject, table, key, last, { ...words, fault });
    if (!reached.passed) return [moved, reached];
    const past = `${key} at the ${edge} does not leave the piece where it is.`;
    return [moved, await press(subject, table, key, table.piece ?? last, { ...words, fault: past })];
  };
}

/** A key that is bound to nothing, and then a move against a piece that has landed. */
const otherwise: Trial = async (subject, table, piece) => {
  const idle = await press(subject, table, 'u', piece, {
    praise: 'A key with no meaning does nothing.',
    fault: 'A key with no meaning, u, does not leave the game as it was.',
    at: 'keyPressed',
  });
  const first = table.piece;
  if (!idle.passed || !first || table.habits.isLate || table.habits.working.size < 3) return [idle];
  if ((await table.land(first)).outcome !== 'right') return [idle];
  const beside = first.col + first.shape[0].length;
  if (!(await table.shift(beside)) || !table.piece) return [idle];
  await table.lower(table.habits.grid.rows - table.piece.shape.length - 1);
  const next = table.piece;
  if (!next || moveFallingPiece(table.settled, next, 0, -1) !== next) return [idle];
  const blocked = await press(subject, table, 'Left', next, {
    praise: 'The piece stops at a block.',
    fault: 'The piece does not stop at a block that has landed.',
    at: 'fallingPieceIsLegal',
  });
  return [idle, blocked];
};

export const moves: BuiltInCheck = {
  title: 'The arrow keys move the piece, as far as it can go',
  async run(subject) {
    const deal = await dealOf(subject, kinds.O);
    const trials = [towards('Left', 'left edge'), towards('Right', 'right edge'), towards('Down', 'bottom'), otherwise];
    const results = await Promise.all(
      trials.map((trial) =>
        play(subject, deal, async (table) => (table.piece ? trial(subject, table, table.piece) : [])),
      ),
    );
    const cases = results.flat();
    // That a key does nothing is no merit where none does anything.
    const isLive = results.slice(0, 3).some(([move]) => move?.passed);
    return ofCases(
      isLive ? cases : cases.filter(({ passed }) => !passed),
      'It moves, and stops at the edges and at blocks.',
    );
  },
};
