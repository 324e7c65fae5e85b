import type { Activity } from '@tortile/engine/rules';
import * as v from 'valibot';
import { understand } from './parser/line.ts';
import { viewMap } from './view/map.ts';
import { control } from './controls.ts';
import { actionSchema } from './rules/action.ts';
import { apply, start } from './rules/play.ts';
import { fullScore, isDark, isWon, scoreOf } from './rules/story.ts';
import { observe } from './rules/observe.ts';
import type { AdventureParts } from './types.ts';
import { roomById } from './world/index.ts';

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
  control,
  view: viewMap,
  textPlay: {
    prompt: 'What do you do?',
    read: understand,
    story: ({ transcript }) => transcript.flat().map(({ kind, text }) => (kind === 'command' ? `> ${text}` : text)),
  },
  animationLength: (seen, previous) => (seen.here.id === previous.here.id ? 0 : 300),
};
