import { type Activity, overlaySchema, seatingLevel } from '@tortile/engine/rules';
import { control } from './controls.ts';
import type { DotsAndBoxesParts } from './types.ts';
import { chooseLine } from './player/choose.ts';
import { reviewGame } from './player/review.ts';
import { actionSchema, drawLine, isOver, optionsSchema, startGame, statusOf } from './rules/play.ts';
import { view } from './view/board.ts';

type DotsAndBoxes = Activity<DotsAndBoxesParts>;

/** Dots and boxes, from 2×2 to 8×8 boxes, with hints, a computer player and a review. */
export const dotsAndBoxes: DotsAndBoxes & Required<Pick<DotsAndBoxes, 'hint' | 'computer' | 'review'>> = {
  id: 'dots-and-boxes',
  schemas: { options: optionsSchema, setup: optionsSchema, action: actionSchema, preferences: overlaySchema() },
  deal: (options) => options,
  start: startGame,
  apply: (game, { line }) => drawLine(game, line),
  status: (game) => ({
    ...statusOf(game),
    level: `${seatingLevel(game.options)}, ${game.options.cols}×${game.options.rows}`,
  }),
  observe: (game) => game,
  startUi: () => ({ overlay: false }),
  control,
  view,
  hint: (game, random) => (isOver(game) ? undefined : chooseLine(game, 'hard', random)),
  computer(game, random) {
    const { opponent } = game.options;
    return chooseLine(game, opponent === 'person' ? 'hard' : opponent, random);
  },
  review: reviewGame,
  optionsOf: (setup) => setup,
  buttons: (_, ui) => [{ command: 'overlay', label: 'Chains', pressed: ui.overlay }],
};
