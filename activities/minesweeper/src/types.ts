import type { Advice } from '@tortile/engine/rules';
import type { Camera } from '@tortile/engine/view';
import type { Board, Position } from './rules/position.ts';

/** The classic boards. */
export const minesweeperLevels: Readonly<Record<'beginner' | 'intermediate' | 'expert', Board>> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

/** The name of a classic board. */
export function levelOf({ rows, cols, mines }: Board): keyof typeof minesweeperLevels | undefined {
  return (['beginner', 'intermediate', 'expert'] as const).find((name) => {
    const level = minesweeperLevels[name];
    return level.rows === rows && level.cols === cols && level.mines === mines;
  });
}

/** `classic`: the first click is safe. `opening`: so are the cells around it. `no-guess`: logic alone clears the board. */
export type Mode = 'classic' | 'opening' | 'no-guess';

/** What the player chooses before a game. The rows, columns and mines count only on the custom level. */
export interface MinesweeperOptions extends Board {
  readonly level: keyof typeof minesweeperLevels | 'custom';
  readonly mode: Mode;
}

/** What was dealt. */
export interface MinesweeperSetup extends Board {
  readonly mode: Mode;
  /** Cells in the order that mines take them. Those that the first click must clear are passed over. */
  readonly order: readonly number[];
  /** The cell from which a no-guess board is solved. */
  readonly start?: number;
}

/** `flag` puts a flag on or takes it off. `chord` opens the unflagged cells around a number. */
export interface MinesweeperAction {
  readonly type: 'open' | 'flag' | 'chord';
  readonly cell: number;
  readonly time: number;
}

/** A game as the player sees it. */
export interface MinesweeperSeen {
  readonly board: Board & Pick<MinesweeperSetup, 'mode' | 'start'>;
  readonly cells: Position['cells'];
  readonly flags: readonly number[];
  readonly opened: number;
  readonly time: number;
  /** The cell of the latest move. */
  readonly last?: number;
  /** Once the game is over: where the mines were, and which of them went off. */
  readonly end?: { readonly mines: readonly number[]; readonly blasts: readonly number[] };
}

/** A game with its secrets. */
export interface MinesweeperState {
  readonly field: MinesweeperSeen;
  readonly order: MinesweeperSetup['order'];
  /** 1 for each cell with a mine, from the first click on. */
  readonly mined?: Uint8Array;
  /** How many moves have been made, flags among them. */
  readonly clicks: number;
}

/** How the player is looking at the board, and what a tap does. */
export interface MinesweeperUi {
  readonly flagging: boolean;
  /** Whether the odds are shown. The command `overlay` switches it. */
  readonly overlay: boolean;
  /** In the board's own axes, however it lies on the screen. */
  readonly camera?: Camera;
  /** The hinted cell and the latest move that the camera has already been to. */
  readonly visited?: { readonly hint?: number; readonly last?: number };
  /** The hint that named that cell. A second hint for the same cell brings it back into view. */
  readonly visitedHint?: Advice<MinesweeperAction>;
  /** While the board is dragged: where the pointer last was. */
  readonly grip?: { readonly x: number; readonly y: number };
}

/** The types of Minesweeper. */
export interface MinesweeperParts {
  options: MinesweeperOptions;
  setup: MinesweeperSetup;
  state: MinesweeperState;
  action: MinesweeperAction;
  seen: MinesweeperSeen;
  ui: MinesweeperUi;
}

export const positionOf = ({
  board: { rows, cols, mines },
  cells,
}: Pick<MinesweeperSeen, 'board' | 'cells'>): Position => ({
  rows,
  cols,
  mines,
  cells,
});

export const isLost = ({ end }: MinesweeperSeen): boolean => end !== undefined && end.blasts.length > 0;
