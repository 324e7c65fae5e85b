import type { Activity } from '@tortile/engine/rules';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { control, emptyUi } from './controls.ts';
import type { BoggleParts } from './types.ts';
import { hint } from './hint.ts';
import { migrations } from './rules/migrations.ts';
import { apply, type BoggleOptions, deal, schemas, start, status } from './rules/play.ts';
import { view } from './view/view.ts';

/** Boggle with any word list. The list is asked for only to deal, so a saved game opens without it. */
export function boggleWith(dictionary: (options: BoggleOptions) => Dictionary): Activity<BoggleParts> {
  return {
    id: 'boggle',
    schemas,
    migrations,
    deal: (options, seed) => deal(options, seed, dictionary(options)),
    optionsOf: ({ board, seconds }) => ({ size: board.length === 5 ? 5 : 4, seconds }),
    start,
    apply,
    status,
    observe: (game) => game,
    startUi: () => emptyUi,
    control,
    view,
    hint,
    wait: (time) => ({ type: 'wait', time }),
    buttons: () => [{ command: 'finish', label: 'Finish' }],
    isDecision: ({ type }) => type !== 'wait',
    animationLength: (game, previous) => (game.found.length > previous.found.length ? 700 : 0),
  };
}
