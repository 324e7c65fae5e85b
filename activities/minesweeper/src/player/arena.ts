import type { Arena } from '@tortile/engine/rules';
import { isLost, minesweeperLevels, positionOf } from '../types.ts';
import { chooseCells } from './choose.ts';
import { covered } from '../rules/position.ts';
import { apply, deal, start } from '../rules/play.ts';

/** Plays classic expert boards. The player is handed the numbers and nothing else. */
export const minesweeperArena: Arena = {
  description: 'The computer plays expert boards: 30×16 with 99 mines, and a safe first click.',
  games: 1000,
  playGame(_index, seed) {
    let state = start(deal({ ...minesweeperLevels.expert, level: 'expert', mode: 'classic' }, seed));
    while (!state.field.end) {
      for (const cell of chooseCells(positionOf(state.field))) {
        if (state.field.cells[cell] !== covered) continue;
        const result = apply(state, { type: 'open', cell, time: 0 });
        if (!result.ok) throw new Error(`The rules refused the computer's move: ${result.reason}`);
        ({ state } = result);
      }
    }
    return { ending: isLost(state.field) ? 'lost' : 'won' };
  },
};
