import type { Activity } from '@tortile/engine';
import { pictures } from '../pictures/index.ts';
import { control } from './controls/controls.ts';
import { hint } from './player/hint.ts';
import { actionSchema, apply, start, status } from './rules/rules.ts';
import { deal, optionsSchema, setupSchema } from './rules/setup.ts';
import { type JigsawParts, startUi } from './types.ts';
import { animationLength, view } from './view/view.ts';

/**
 * The jigsaw game.
 *
 *     const game = newSession(jigsaw, { pieces: 100, style: 'clover' }, 'any seed');
 */
export const jigsaw: Activity<JigsawParts> = {
  id: 'jigsaw',
  schemas: { options: optionsSchema, setup: setupSchema, action: actionSchema },
  deal,
  start,
  apply,
  status,
  observe: (state) => state,
  startUi,
  control,
  view,
  animationLength,
  hint,
  forLink: (setup) =>
    'photo' in setup.artwork
      ? {
          setup: { ...setup, artwork: { picture: pictures[0].name } },
          note: 'A link cannot carry your photo, so it shows a built-in picture. To share the photo, save the game to a file.',
        }
      : undefined,
};
