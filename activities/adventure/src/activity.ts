import type { Activity } from '@tortile/engine';
import * as v from 'valibot';
import { viewMap } from './view/map.ts';
import { pressed } from './controls.ts';
import { actionSchema, type AdventureAction } from './rules/action.ts';
import { apply, start, type State } from './rules/play.ts';
import { fullScore, isDark, isWon, scoreOf } from './rules/story.ts';
import { type AdventureSeen, observe } from './rules/observe.ts';
import { roomById } from './world/index.ts';

/** Which story is told. */
export interface AdventureSetup {
  readonly story: 'slack-water';
}

/** The types of the game. */
export interface AdventureParts {
  options: object;
  setup: AdventureSetup;
  state: State;
  action: AdventureAction;
  seen: AdventureSeen;
  ui: null;
}

/** Slack Water, a text adventure. `understand` makes its moves from lines of input. */
export const adventure: Activity<AdventureParts> = {
  id: 'adventure',
  schemas: {
    options: v.object({}),
    setup: v.object({ story: v.literal('slack-water') }),
    action: actionSchema,
  },
  deal: () => ({ story: 'slack-water' }),
  start,
  apply,
  status({ story }) {
    const score = scoreOf(story);
    if (isWon(story))
      return { turn: 0, score, ending: 'won', message: `The tide is in. You scored ${score} of ${fullScore}.` };
    return {
      turn: 0,
      score,
      message: `${isDark(story) ? 'Darkness' : roomById[story.room].title}. Score ${score} of ${fullScore}.`,
    };
  },
  observe,
  startUi: () => null,
  control: (seen, input) => {
    const action = input.type === 'press' ? pressed(seen, input.id) : undefined;
    return action && { action };
  },
  view: viewMap,
  animationLength: (seen, previous) => (seen.here.id === previous.here.id ? 0 : 300),
};
