import { computerSeat, type Remark } from '@tortile/engine/rules';
import { markCell, startGame, type TicTacToeAction, type TicTacToeOptions } from '../rules/play.ts';
import type { Variant } from '../types.ts';

/** A remark on each move that a person made. */
export function review(variant: Variant, options: TicTacToeOptions, actions: readonly TicTacToeAction[]): Remark[] {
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
