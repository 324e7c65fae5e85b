import type { Scene } from '@tortile/core';
import {
  type Activity,
  type Advice,
  computerSeat,
  type Frame,
  type Input,
  type Intent,
  numberIn,
  type Random,
  type Remark,
  type Strength,
  switchesOverlay,
} from '@tortile/engine';
import type { Board } from './rules/board.ts';
import {
  type TicTacToeAction,
  actionSchema,
  type TicTacToeSeen,
  isOver,
  markCell,
  type TicTacToeOptions,
  optionsSchema,
  startGame,
  statusOf,
} from './rules/play.ts';

/** The types of both games. */
export interface TicTacToeParts {
  options: TicTacToeOptions;
  setup: TicTacToeOptions;
  state: TicTacToeSeen;
  action: TicTacToeAction;
  seen: TicTacToeSeen;
  ui: {
    /** Whether to show each square's outcome in 3×3, or the threats in the cube. The command `overlay` switches it. */
    readonly overlay: boolean;
    /** How far the model of the cube is turned, in radians; and during a drag, how far it was when that began. */
    readonly angle: number;
    readonly grabbed?: number;
  };
}

/** Either game. Both have hints, a computer player and a review. */
export type TicTacToeActivity = Required<Pick<Activity<TicTacToeParts>, 'hint' | 'computer' | 'review'>> &
  Activity<TicTacToeParts>;

export type GameFrame = Frame<TicTacToeParts>;

/** What sets one of the two games apart. */
export interface Variant {
  readonly id: string;
  readonly board: Board;
  /** What the overlay shows, as a sentence for the status line. */
  readonly overlay: string;
  choose(game: TicTacToeSeen, strength: Strength, random: Random): Advice<TicTacToeAction>;
  /** Comments on a move, given the game before it. */
  judge(game: TicTacToeSeen, cell: number): Omit<Remark, 'move'> | undefined;
  view(game: TicTacToeSeen, frame: GameFrame): Scene;
  /** Input that only this game has. */
  control?(input: Input, frame: GameFrame): Intent<TicTacToeParts> | undefined;
}

export function cellId(cell: number): string {
  return `cell-${cell}`;
}

/** The cell that an id names, if it names one. */
export function cellOfId(id: string | undefined): number | undefined {
  return numberIn(id, 'cell-');
}

function control(variant: Variant, input: Input, { ui }: GameFrame): Intent<TicTacToeParts> | undefined {
  if (switchesOverlay(input))
    return { ui: { ...ui, overlay: !ui.overlay }, say: ui.overlay ? 'The overlay is off.' : variant.overlay };
  const cell = input.type === 'press' ? cellOfId(input.id) : undefined;
  return cell === undefined ? undefined : { action: { cell } };
}

function review(variant: Variant, options: TicTacToeOptions, actions: readonly TicTacToeAction[]): Remark[] {
  const remarks: Remark[] = [];
  let game = startGame(variant.board, options);
  for (const [index, { cell }] of actions.entries()) {
    const result = markCell(variant.board, game, cell);
    if (!result.ok) break;
    const remark = game.turn === computerSeat(options) ? undefined : variant.judge(game, cell);
    if (remark) remarks.push({ move: index + 1, ...remark });
    game = result.state;
  }
  return remarks;
}

/** The whole game, from what sets it apart. */
export function makeActivity(variant: Variant): TicTacToeActivity {
  const { id, board, choose, view } = variant;
  return {
    id,
    schemas: { options: optionsSchema, setup: optionsSchema, action: actionSchema(board) },
    deal: (options) => options,
    start: (options) => startGame(board, options),
    apply: (game, { cell }) => markCell(board, game, cell),
    status: (game) => statusOf(board, game),
    observe: (game) => game,
    startUi: () => ({ overlay: false, angle: 0.5 }),
    control: (_game, input, frame) => control(variant, input, frame) ?? variant.control?.(input, frame),
    view,
    animationLength: (game) => (game.line ? 700 : 280),
    hint: (game, random) => (isOver(game) ? undefined : choose(game, 'hard', random)),
    computer: (game, random) =>
      choose(game, game.options.opponent === 'person' ? 'hard' : game.options.opponent, random),
    review: (options, actions) => review(variant, options, actions),
  };
}
