import { type BuiltInCheck, ofCases, type Subject } from '@tortile/marking';
import { moveFallingPiece } from '../../rules/board.ts';
import { isSame, kinds, withPiece } from '../boards.ts';
import { type Verdict, verdictOn } from '../evidence.ts';
import { dealOf, play } from '../study.ts';
import type { Table } from '../table.ts';

const landings = [
  ['A piece stays where it lands, and a new one comes.', 'A piece that reaches the bottom'],
  ['A piece lands on another.', 'A piece that reaches another'],
] as const;

async function watch(subject: Subject, table: Table): Promise<{ cases: Verdict[]; canLand: boolean }> {
  const cases: Verdict[] = [];
  for (
    let ticks = 0, piece = table.piece;
    ticks < 3 && piece && cases[0]?.passed !== false;
    ticks++, piece = table.piece
  ) {
    const step = await table.fall();
    const expected = withPiece(table.settled, moveFallingPiece(table.settled, piece, 1, 0));
    const isStill = isSame(step.before.board, step.after.board);
    cases[0] = verdictOn(subject, table, step, {
      passed: isSame(step.after.board, expected),
      praise: 'The piece falls one row at a time.',
      fault: isStill ? 'The piece does not fall by itself.' : 'A tick does not move the piece down one row.',
      expected,
      at: 'timerFired',
    });
    if (isStill) return { cases, canLand: false };
  }
  for (const [praise, what] of landings) {
    if (!table.piece) break;
    const landing = await table.land(table.piece);
    const fault = `${what} ${landing.outcome === 'stuck' ? 'is followed by no new one' : 'does not stay there'}.`;
    const passed = landing.outcome === 'right';
    cases.push(
      verdictOn(subject, table, landing, {
        passed,
        praise,
        fault,
        expected: landing.expected,
        at: 'placeFallingPiece',
      }),
    );
    if (!passed) break;
  }
  return { cases, canLand: cases.length === 3 && cases[2].passed === true };
}

/** Three ticks and two landings. Whatever needs pieces to pile up asks `canLand`. */
export async function firstPieces(subject: Subject): ReturnType<typeof watch> {
  return play(subject, await dealOf(subject, kinds.O), (table) => watch(subject, table));
}

export const falls: BuiltInCheck = {
  title: 'The piece falls, lands, and is followed by another',
  async run(subject) {
    return ofCases(
      (await subject.once(firstPieces)).cases,
      'It falls a row a tick, and lands on the bottom and on blocks.',
    );
  },
};
