import * as v from 'valibot';
import { optional } from '../assignment/schema.ts';
import type { BuiltInCheck } from '../check.ts';
import { faultIn, picturesOf, refuseBadCall, stepEntries, stepsOf } from './expects.ts';
import { describeSteps, perform } from './perform.ts';

const options = v.strictObject({
  ...stepEntries,
  toItsEnd: optional(v.boolean('must be true or false.'), 'A program that waits for an answer, and has none, fails.'),
});

/** The file runs with no error. One that waits for an answer has run. */
export const runs: BuiltInCheck<v.InferOutput<typeof options>> = {
  title: ({ toItsEnd }) => (toItsEnd ? 'The file runs to its end' : 'The file runs with no error'),
  options,
  prepare: (given, model) => refuseBadCall(model, given.call).then(() => given),
  async run(subject, given) {
    const steps = stepsOf(given);
    const came = await perform(subject, steps);
    const { python, isEndless } = await subject.first();
    const isPlayed = steps.do !== undefined || steps.call !== undefined;
    const evidence = isPlayed ? { did: describeSteps(steps), ...picturesOf(came) } : {};
    const isWaiting = came.error ? came.error.type === 'EOFError' : came.asking !== undefined;
    if (isWaiting && !given.toItsEnd)
      return { passed: true, detail: `It runs under Python ${python}, until it waits for an answer.`, ...evidence };
    const fault = faultIn(came, subject);
    if (fault) return { ...fault, ...evidence };
    if (subject.source.trim() === '') return { passed: false, detail: 'The file is empty.' };
    return {
      passed: true,
      detail: `It runs ${isPlayed || isEndless ? 'with no error' : 'to its end'} under Python ${python}.`,
      ...evidence,
    };
  },
};
