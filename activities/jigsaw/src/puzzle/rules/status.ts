import { clockText, countOf, type Status } from '@tortile/engine/rules';
import { joinsLeft, type JigsawState, progressOf } from './table.ts';

function opening({ setup }: JigsawState): string {
  return setup.inTray ? 'Drag one up from the tray.' : 'Drag two that fit together.';
}

export function status(state: JigsawState): Status {
  const { count, moves, time, firsts, setup } = state;
  const pieces = countOf(firsts.length, 'piece');
  const level = setup.rotation ? `${pieces}, turned` : pieces;
  if (moves === 0) return { turn: 0, level, message: `${pieces}. ${opening(state)}` };
  if (count > 1) {
    const share = progressOf(state);
    // The first piece on the board shows, however large the puzzle.
    const percent = Math.max(Math.floor(100 * share), Number(setup.locks === true && share > 0));
    return { turn: 0, level, time, message: `${percent}% done: ${countOf(joinsLeft(state), 'join')} to go.` };
  }
  const text = clockText(time);
  const achievement = { value: time, better: 'lower', text } as const;
  return { turn: 0, level, time, ending: 'won', message: `Finished! ${pieces} in ${text}.`, achievement };
}
