import { InputError } from '@tortile/core';
import { type Arena, createRandom, type Random } from '@tortile/engine/rules';
import * as v from 'valibot';
import { boardOf, closedBy, isThirdSide, openLines } from '../rules/board.ts';
import { dotsAndBoxes } from '../activity.ts';
import { type DotsAndBoxesAction, type DotsAndBoxesSeen, isOver, optionsSchema, scoreOf } from '../rules/play.ts';

/** Takes any box, and avoids third sides while it can. Otherwise it plays at random. */
export function baseline({ options, drawn }: DotsAndBoxesSeen, random: Random): DotsAndBoxesAction {
  const board = boardOf(options.rows, options.cols);
  const open = openLines(drawn);
  const closing = open.filter((line) => closedBy(board, drawn, line).length > 0);
  const safe = open.filter((line) => !isThirdSide(board, drawn, line));
  return { line: random.pick([closing, safe].find((lines) => lines.length > 0) ?? open) };
}

/**
 * Measures the computer at full strength against a baseline that takes any box and avoids third sides.
 * The board is 5×5 unless given, and square if only one side is.
 */
export function dotsAndBoxesArena(size: { readonly rows?: number; readonly cols?: number } = {}): Arena {
  const { rows = size.cols ?? 5, cols = rows } = size;
  if (!v.is(optionsSchema, { rows, cols }))
    throw new InputError(`a board of ${rows}×${cols} boxes cannot be played. Give from 2 to 8 rows and columns.`);
  return {
    description: `Dots and boxes on ${rows}×${cols} at full strength, against a baseline that takes any box and avoids third sides. They take turns to start.`,
    measure: { unit: 'margin in boxes', better: 'higher' },
    games: 20,
    playGame(index, seed) {
      const random = createRandom(seed);
      const seat = index % 2;
      let game = dotsAndBoxes.start({ rows, cols, opponent: 'hard', first: seat === 0 ? 'computer' : 'player' });
      while (!isOver(game)) {
        const seen = dotsAndBoxes.observe(game, game.turn);
        const action = game.turn === seat ? dotsAndBoxes.computer(seen, random).action : baseline(seen, random);
        const result = dotsAndBoxes.apply(game, action);
        if (!result.ok) throw new Error(`Line ${action.line} was refused: ${result.reason}`);
        game = result.state;
      }
      const value = scoreOf(game, seat) - scoreOf(game, 1 - seat);
      return { value, ending: value > 0 ? 'won' : value < 0 ? 'lost' : 'drawn' };
    },
  };
}
