import type { Activity } from '@tortile/engine/rules';
import { pictures } from '../pictures/index.ts';
import { pictureOf } from './artwork.ts';
import { buttons, control, needsFrames } from './controls/controls.ts';
import { hint } from './player/hint.ts';
import { actionSchema } from './rules/actions.ts';
import { apply, start } from './rules/rules.ts';
import { deal, optionsSchema, setupSchema } from './rules/setup.ts';
import { status } from './rules/status.ts';
import type { JigsawParts } from './types.ts';
import { preferencesSchema, savedUiSchema, startUi } from './ui.ts';
import { animationLength, view } from './view/view.ts';

/**
 * The jigsaw game.
 *
 *     const game = newSession(jigsaw, { pieces: 100, style: 'clover' }, 'any seed');
 */
export const jigsaw: Activity<JigsawParts> = {
  id: 'jigsaw',
  schemas: {
    options: optionsSchema,
    setup: setupSchema,
    action: actionSchema,
    savedUi: savedUiSchema,
    preferences: preferencesSchema,
  },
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
  buttons,
  needsFrames,
  allowsQuickPress: ({ type }) => type === 'move' || type === 'stow',
  allowsWhilePaused: ({ type }) => type === 'tray',
  subjectOf: ({ artwork }) => pictureOf(artwork).title,
  forLink: (setup) =>
    'photo' in setup.artwork
      ? {
          setup: { ...setup, artwork: { picture: pictures[0].name } },
          note: 'A link cannot carry your photo, so it shows a built-in picture. To share the photo, save the game to a file.',
        }
      : undefined,
};
