import type { Activity } from '@tortile/engine/rules';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { control, emptyUi } from './controls.ts';
import type { ScrabbleParts } from './types.ts';
import { hint } from './hint.ts';
import { apply, deal, schemas, start, status } from './rules/play.ts';
import { blank } from './rules/tiles.ts';
import { view } from './view/view.ts';

/** The best-word game with any word list. The list is asked for only to deal, so a saved game opens without it. */
export function scrabbleWith(dictionary: () => Dictionary): Activity<ScrabbleParts> {
  return {
    id: 'scrabble',
    schemas,
    deal: (options, seed) => deal(options, seed, dictionary()),
    optionsOf: ({ racks }) => ({ racks: racks.length, blanks: racks[0].tiles.includes(blank) }),
    start,
    apply,
    status,
    observe: (game) => game,
    startUi: () => emptyUi,
    control,
    view,
    hint,
    animationLength: (game, previous) => (game.isRevealed === previous.isRevealed ? 0 : 650),
  };
}
