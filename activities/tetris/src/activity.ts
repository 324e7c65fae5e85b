import type { Activity } from '@tortile/engine/rules';
import { actionSchema } from './rules/actions.ts';
import { control } from './controls.ts';
import { defaultHandling } from './handling.ts';
import type { TetrisParts } from './types.ts';
import { chooseMove } from './player/search.ts';
import { migrations } from './rules/migrations.ts';
import { apply, isDecision, observe, start } from './rules/play.ts';
import { deal, optionsOf, optionsSchema, setupSchema } from './rules/setup.ts';
import { status } from './rules/status.ts';
import { view } from './view/view.ts';
import { animationLength } from './view/well.ts';

/**
 * Falling Blocks, under the tutorial's rules or the modern ones.
 *
 *     const game = newSession(tetris, { mode: 'sprint' }, 'any seed');
 */
export const tetris: Activity<TetrisParts> = {
  id: 'tetris',
  schemas: { options: optionsSchema, setup: setupSchema, action: actionSchema },
  migrations,
  deal,
  optionsOf,
  start,
  apply,
  status,
  observe,
  startUi: () => ({ handling: defaultHandling, down: {} }),
  control,
  view,
  animationLength,
  hint: (seen) => (seen.stage === 'playing' ? chooseMove(seen) : undefined),
  computer: chooseMove,
  wait: (time) => ({ time, type: 'wait' }),
  isDecision,
  allowsQuickPress: ({ type }) => type !== 'start',
  pauseKeys: ({ handling }) => [...handling.keys.pause, 'Escape'],
};
