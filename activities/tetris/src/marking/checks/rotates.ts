import { type BuiltInCheck, ofCases, type Subject } from '@tortile/marking';
import { type FallingPiece, fallingPieceIsLegal, rotateFallingPiece, turnedPiece } from '../../rules/board.ts';
import { blocksOf } from '../../rules/pieces.ts';
import { isSame, kindOf, kinds, pieceNames, withPiece } from '../boards.ts';
import { type Verdict, verdictOn } from '../evidence.ts';
import { dealOf, deals, play } from '../study.ts';
import type { Table } from '../table.ts';

const at = 'rotateFallingPiece';
/** Low enough for any piece to turn. */
const roomyRow = 3;

interface Turning {
  readonly shape: Verdict;
  /** Absent if it did not turn. */
  readonly place?: Verdict;
}

/** Four turns. The shape and the place are judged apart, so that a fault in one costs nothing in the other. */
async function turnRound(subject: Subject, table: Table, name: string): Promise<Turning | undefined> {
  await table.lower(roomyRow);
  const start = table.piece;
  if (!start || !fallingPieceIsLegal(table.settled, turnedPiece(start, 'left'))) return undefined;
  const slack = Number(table.habits.isLate);
  let shape: Verdict | undefined;
  let place: Verdict | undefined;
  for (let turns = 1, before: FallingPiece | undefined = start; turns <= 4 && before; turns++) {
    const wanted = turns < 4 || slack ? turnedPiece(before, 'left') : start;
    const step = await table.key('Up');
    const now = table.piece;
    const expected = withPiece(table.settled, fallingPieceIsLegal(table.settled, wanted) ? wanted : before);
    const isLeft = isSame(now?.shape, turnedPiece(before, 'left').shape);
    const isRight = isSame(now?.shape, turnedPiece(before, 'right').shape);
    const how = isRight ? 'turns to the right' : isSame(now?.shape, before.shape) ? 'does not turn' : 'loses its shape';
    const words = { praise: `The ${name} piece turns to the left.`, fault: `The ${name} piece ${how} at Up.` };
    if (shape?.passed !== false && (!shape || !isLeft))
      shape = verdictOn(subject, table, step, { passed: isLeft, ...words, expected, at });
    if (!now || !(isLeft || isRight)) break;
    // Another rounding of the middle may put it a cell off, but four turns must bring it back.
    const room = turns < 4 ? 1 : 0;
    const isNear = Math.abs(now.col - wanted.col) <= room + slack && Math.abs(now.row - wanted.row) <= room + slack;
    const fault =
      turns < 4 ? `The ${name} piece does not turn about its middle.` : `Four turns move the ${name} piece.`;
    if (place?.passed !== false)
      place = verdictOn(subject, table, step, {
        passed: isNear,
        praise: 'It turns about its middle.',
        fault,
        expected,
        at,
      });
    before = now;
  }
  return shape && { shape, place };
}

/** An upright piece against an edge has no room to turn. A game may leave it, or kick it clear. */
async function turnAtEdge(subject: Subject, table: Table, isAtLeft: boolean): Promise<Verdict | undefined> {
  await table.lower(roomyRow);
  await table.key('Up');
  const upright = table.piece;
  if (!upright || upright.shape.length <= upright.shape[0].length) return undefined;
  const isThere = await table.shift(isAtLeft ? 0 : table.habits.grid.cols - upright.shape[0].length);
  const before = table.piece;
  if (!isThere || !before || rotateFallingPiece(table.settled, before) !== before) return undefined;
  const step = await table.key('Up');
  const now = table.piece;
  const isKept =
    isSame(now?.shape, before.shape) &&
    now?.col === before.col &&
    now.row - before.row <= Number(table.habits.isLate) &&
    now.row >= before.row;
  const isKicked =
    now?.shape[0].length === before.shape.length && blocksOf(now.shape).length === blocksOf(before.shape).length;
  return verdictOn(subject, table, step, {
    passed: (isKept || isKicked) && !step.errors[0],
    praise: 'A turn that does not fit is undone.',
    fault: 'A turn that does not fit does not leave the piece as it was.',
    expected: withPiece(table.settled, before),
    at,
  });
}

export const rotates: BuiltInCheck = {
  title: 'Up turns the piece to the left, where it fits',
  async run(subject) {
    const long = await dealOf(subject, kinds.I);
    const { dealt } = await subject.once(deals);
    const turnings = await Promise.all(
      pieceNames.map(async (name, kind) => {
        const found = dealt.find(({ piece }) => piece && kindOf(piece.shape) === kind);
        return found && kind !== kinds.O && play(subject, found.deal, (table) => turnRound(subject, table, name));
      }),
    );
    const tried = turnings.flatMap((turning) => turning || []);
    if (tried.length === 0) return { passed: null, detail: 'No piece could be brought low enough to turn.' };
    const worst = (verdicts: Verdict[], weight: number): Verdict[] =>
      verdicts.length > 0 ? [{ ...(verdicts.find(({ passed }) => !passed) ?? verdicts[0]), weight }] : [];
    const places = tried.flatMap(({ place }) => place ?? []);
    const edges = await Promise.all(
      [true, false].map((isAtLeft) => play(subject, long, (table) => turnAtEdge(subject, table, isAtLeft))),
    );
    const shapes = tried.map(({ shape }) => ({ ...shape, weight: 6 / tried.length }));
    const cases = [
      ...shapes,
      ...worst(places, 2),
      ...worst(
        edges.flatMap((edge) => edge ?? []),
        2,
      ),
    ];
    return ofCases(cases, 'Each piece turns to the left about its middle, and not through an edge.');
  },
};
