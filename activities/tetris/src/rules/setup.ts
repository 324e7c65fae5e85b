import { InputError } from '@tortile/core';
import { refuseWith, wholeSchema } from '@tortile/engine/rules';
import * as v from 'valibot';
import { classicPieces, pieceProblem, shapeOf, tetrisLimits, trimShape } from './pieces.ts';

const modes = ['marathon', 'sprint', 'ultra', 'classic'] as const;

/** `classic` follows the tutorial. The other three follow the modern rules. */
export type TetrisMode = (typeof modes)[number];

/** What is chosen before a game. `rows`, `cols`, `pieces`, `levels`, `preview` and `plain` are for the classic rules alone. */
export interface TetrisOptions {
  readonly mode: TetrisMode;
  /** The computer plays. */
  readonly watch: boolean;
  readonly rows: number;
  readonly cols: number;
  /** Each such as `#../###`. */
  readonly pieces: readonly string[];
  /** The tick shortens every ten lines. */
  readonly levels: boolean;
  /** The next piece is shown. */
  readonly preview: boolean;
  /** Flat squares and black lines, as the tutorial draws them. */
  readonly plain: boolean;
  /** The first level of a game that has levels, from 1 to 15. */
  readonly startLevel?: number;
  /** A Marathon goes on past 150 lines, until the pieces reach the top. */
  readonly endless?: boolean;
}

/** A game has no last piece, so the setup holds the seed of their order. */
export interface TetrisSetup extends TetrisOptions {
  readonly seed: string;
}

/** The level at which pieces stop speeding up, and the highest that a game can start at. */
export const fastestLevel: number = 15;

const { leastSide, mostSide, pieceSide, pieces: mostPieces } = tetrisLimits;

function sideProblem(name: string): string {
  return `a board has from ${leastSide} to ${mostSide} ${name}. Choose a whole number in that range.`;
}

function side(name: string): v.GenericSchema<number> {
  return wholeSchema(leastSide, mostSide, sideProblem(name));
}

/** Throws an `InputError` if a board is too small or too large. */
export function checkBoardSize(rows: number, cols: number): void {
  if (!v.is(side('rows'), rows)) throw new InputError(sideProblem('rows'));
  if (!v.is(side('columns'), cols)) throw new InputError(sideProblem('columns'));
}

const countProblem = `a set has from 1 to ${mostPieces} pieces. Add or remove some.`;
const pieceRow = `[#.]{0,${pieceSide}}`;
const pieceSchema = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^${pieceRow}(/${pieceRow}){0,${pieceSide - 1}}$`),
    `write a piece as up to ${pieceSide} rows of up to ${pieceSide} cells, such as "#../###".`,
  ),
);

const optionEntries = {
  mode: v.optional(v.picklist(modes), 'marathon'),
  watch: v.optional(v.boolean(), false),
  rows: v.optional(side('rows'), 15),
  cols: v.optional(side('columns'), 10),
  pieces: v.optional(
    v.pipe(v.array(pieceSchema), v.minLength(1, countProblem), v.maxLength(mostPieces, countProblem)),
    () => [...classicPieces],
  ),
  levels: v.optional(v.boolean(), false),
  preview: v.optional(v.boolean(), false),
  plain: v.optional(v.boolean(), false),
  startLevel: v.optional(wholeSchema(1, fastestLevel), 1),
  endless: v.optional(v.boolean(), false),
};

function setProblem({ mode, pieces, rows, cols }: TetrisOptions): string | undefined {
  if (mode !== 'classic') return undefined;
  const problems = pieces.map((piece) => pieceProblem(piece, rows, cols));
  const first = problems.findIndex(Boolean);
  return first < 0 ? undefined : `piece ${first + 1} cannot be played. ${problems[first]}`;
}

export const optionsSchema: v.GenericSchema<unknown, TetrisOptions> = v.object(optionEntries);

export const setupSchema: v.GenericSchema<unknown, TetrisSetup> = v.pipe(
  v.object({ ...optionEntries, seed: v.pipe(v.string(), v.maxLength(1000)) }),
  refuseWith((setup) => setProblem(setup)),
);

export function deal(options: TetrisOptions, seed: string): TetrisSetup {
  const { mode, watch, pieces, levels, startLevel, endless } = options;
  const problem = setProblem(options);
  if (problem) throw new InputError(problem);
  const chosen =
    mode === 'classic'
      ? {
          ...options,
          pieces: pieces.map((piece) => trimShape(shapeOf(piece)).join('/')),
          startLevel: levels ? startLevel : 1,
          endless: false,
        }
      : v.parse(optionsSchema, { mode, watch, ...(mode === 'marathon' && { startLevel, endless }) });
  return { ...chosen, seed: seed.slice(0, 1000) };
}

/** The options that matter to a game. A modern one says nothing of the classic board and pieces. */
export function optionsOf({ seed: _seed, ...options }: TetrisSetup): Partial<TetrisOptions> {
  const { mode, watch, startLevel, endless } = options;
  return mode === 'classic' ? options : { mode, watch, ...(mode === 'marathon' && { startLevel, endless }) };
}
