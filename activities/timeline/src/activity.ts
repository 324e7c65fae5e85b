import type { Activity } from '@tortile/engine/rules';
import { controlClassic } from './classic/controls.ts';
import { viewClassic } from './classic/view.ts';
import { ownDeckOf } from './deck/own-deck.ts';
import { deal, optionsSchema, setupSchema } from './rules/deal.ts';
import { controlFull } from './controls.ts';
import { viewFull } from './view/view.ts';
import type { TimelineParts } from './types.ts';
import { hint, review, status } from './rules/report.ts';
import { actionSchema, apply, observe, start } from './rules/rules.ts';

/**
 * Timeline: put events in order.
 *
 *     const game = newSession(timeline, { difficulty: 'hard', topics: ['science'] }, 'any seed');
 */
export const timeline: Activity<TimelineParts> = {
  id: 'timeline',
  schemas: { options: optionsSchema, setup: setupSchema, action: actionSchema },
  deal,
  start: (setup) => start(setup),
  apply,
  status,
  observe,
  startUi: () => ({}),
  control: (seen, input, frame) => (seen.mode === 'classic' ? controlClassic : controlFull)(seen, input, frame),
  view: (seen, frame) => (seen.mode === 'classic' ? viewClassic : viewFull)(seen, frame),
  animationLength: ({ last }) => (last?.right === false ? 800 : 400),
  optionsOf: (setup) => ({
    deck: ownDeckOf(setup),
    ...(setup.mode !== 'daily' && { mode: setup.mode }),
    ...(setup.mode === 'party' && { players: Math.max(2, setup.players) }),
  }),
  hint,
  review,
};
