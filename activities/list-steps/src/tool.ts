import type { Tool } from '@tortile/engine/rules';
import * as v from 'valibot';
import { exercises, longestList, traceOf } from './rules/trace.ts';
import { examples, longestText } from './rules/edits.ts';
import type { ListsDocument } from './types.ts';
import { viewTrace } from './view/trace.ts';

/** The Lists page as a tool. */
export const lists: Tool<ListsDocument> = {
  id: 'lists',
  schema: v.object({
    exercise: v.picklist(exercises),
    text: v.pipe(v.string(), v.maxLength(longestText)),
    steps: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(longestList)),
  }),
  initial: { exercise: 'lookAndSay', text: examples.lookAndSay, steps: longestList },
  view: ({ exercise, text, steps }, surface) => viewTrace(traceOf(exercise, text), steps, surface),
};
