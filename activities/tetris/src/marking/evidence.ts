// A verdict on one step: the keys, the board before, the board expected, and the board that came.
import {
  type Case,
  definitionLine,
  describeFault,
  lineOfFault,
  type Picture,
  pictureOf,
  type Subject,
} from '@tortile/marking';
import type { Item } from '@tortile/python';
import type { Board } from '../rules/board.ts';
import { differences } from './boards.ts';
import { cellBox, cellColours, type Grid } from './grid.ts';
import type { Step, Table } from './table.ts';

export type Verdict = Case<Picture>;

/** What is to be said of a step. `at` is the prescribed function to look at first. */
export interface Claim {
  readonly passed: boolean | null;
  readonly praise: string;
  readonly fault: string;
  readonly expected?: Board;
  readonly at: string;
  readonly weight?: number;
}

/** A board in the colours of the student's own. */
function boardPicture(board: Board, { before }: Step, grid: Grid): Picture {
  const colours = (cellColours(before.drawing, grid) ?? []).map((colour) => (colour.startsWith('#') ? colour : ''));
  const cells = before.board?.join('') ?? '';
  const empty = colours[cells.lastIndexOf('.')] || '#ffffff';
  const block = colours[cells.indexOf('a')] || '#808080';
  const drawn = board.flatMap((line, row) =>
    [...line].map((cell, col): Item => {
      const { x, y, width, height } = cellBox(grid, row, col);
      const own = cells[row * grid.cols + col] === 'a' && colours[row * grid.cols + col];
      const fill = cell === '.' ? empty : own || block;
      return { type: 'rectangle', coords: [x, y, x + width, y + height], fill, outline: '#000000', width: 1 };
    }),
  );
  return { ...pictureOf('Expected', before.drawing), drawn };
}

/** The script that leads to a step, with its ticks counted up. */
function scriptOf(history: readonly string[]): string {
  const script = history.join('; ').replace(/tick(?:; tick\b)+/g, (ticks) => `tick ${ticks.split(';').length}`);
  return script.length > 300 ? `… ${script.slice(script.indexOf('; ', script.length - 300) + 2)}` : script;
}

export function verdictOn(
  subject: Subject,
  table: Pick<Table, 'habits'> & { readonly history: readonly string[] },
  step: Step,
  claim: Claim,
): Verdict {
  const { passed, expected, weight } = claim;
  const { grid } = table.habits;
  const { main } = subject.program;
  const [before, came] = [pictureOf('Before', step.before.drawing), pictureOf('After', step.after.drawing)];
  const did = scriptOf(table.history);
  if (passed) return { passed, detail: claim.praise, did, figures: [before, came], weight };
  const [error] = step.errors;
  const differing = expected && step.after.board ? differences(expected, step.after.board) : [];
  const guides = differing.map(([row, col]) => cellBox(grid, row, col));
  return {
    passed,
    weight,
    did,
    detail: error ? `${claim.fault} ${describeFault(error, main)}` : claim.fault,
    line: (error && lineOfFault(error, main)) ?? definitionLine(subject.source, claim.at),
    figures: [
      before,
      ...(expected ? [boardPicture(expected, step, grid)] : []),
      { ...came, caption: 'What came', guides, isFaulty: true },
    ],
  };
}
