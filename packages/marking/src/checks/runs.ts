import * as v from 'valibot';
import { optional } from '../assignment/schema.ts';
import { type BuiltInCheck, describeFault, lineOfFault } from '../check.ts';

const options = v.strictObject({
  toItsEnd: optional(v.boolean(), 'A program that stops to ask a question fails.'),
});

/** The file runs with no error. One that waits for an answer has run. */
export const runs: BuiltInCheck<v.InferOutput<typeof options>> = {
  title: ({ toItsEnd }) => (toItsEnd ? 'The file runs to its end' : 'The file runs with no error'),
  options,
  async run(subject, { toItsEnd }) {
    const { error, python } = await subject.whole();
    const { main } = subject.program;
    if (!error && subject.source.trim() === '') return { passed: false, detail: 'The file is empty.' };
    if (!error) return { passed: true, detail: `It runs to its end under Python ${python}.` };
    if (error.type === 'EOFError' && !toItsEnd)
      return { passed: true, detail: `It runs under Python ${python}, until it waits for an answer.` };
    return { passed: false, detail: describeFault(error, main), line: lineOfFault(error, main) };
  },
};
