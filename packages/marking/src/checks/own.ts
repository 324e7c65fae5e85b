import { InputError } from '@tortile/core';
import { didYouMean, quote } from '@tortile/read';
import * as v from 'valibot';
import { teachersChecks } from '../assignment/assignment.ts';
import { described, optional, python, text } from '../assignment/schema.ts';
import { type BuiltInCheck, describeFault, type Finding, leftOpen } from '../check.ts';
import { CheckHost } from '../teacher/host.ts';
import { literalOf, teachersRealm } from '../teacher/realm.ts';
import { leaveOpenIfUnread } from './perform.ts';

const options = v.strictObject({
  python: described(
    v.pipe(
      text,
      v.regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, `must be the name of a function of ${teachersChecks}, with no brackets.`),
    ),
    `A function of ${teachersChecks}, which is given the student's program.`,
  ),
  args: optional(python, 'Its further arguments, as Python: "3, \'red\'".'),
});

type Options = v.InferOutput<typeof options>;

/** What `_inspect` and `_judge` of checking.py give. */
interface Report {
  readonly kind: 'found' | 'absent' | 'arguments' | 'share' | 'failed' | 'raised' | 'open' | 'fault';
  readonly text: string;
  readonly line?: number | null;
  readonly functions: readonly string[];
  readonly share: number;
}

const codeOf = (entry: string, { python: name, args = '' }: Options): string =>
  `__import__('checking').${entry}(${literalOf(name)}, ${literalOf(args)})`;

const sentence = (words: string): string => (/[.?!]$/.test(words) ? words : `${words}.`);

function findingOf({ kind, text: words, line, share }: Report, { pictures, fault }: CheckHost, aim: string): Finding {
  const place = `${teachersChecks}${line ? `:${line}` : ''}`;
  if (kind === 'fault') return leftOpen('check', `The check itself failed, at ${place}: ${sentence(words)}`);
  if (kind === 'open') return leftOpen('doubt', words);
  if (kind === 'raised') return { passed: false, detail: words, ...fault };
  if (share === 1) return { passed: true, detail: aim || 'The check found no fault.' };
  const partly = share > 0 ? `${Math.round(100 * share)}% of it is right.` : '';
  const detail = words || partly || (aim ? `This does not hold: ${aim}` : 'The check found a fault.');
  return { passed: false, detail, share, line: pictures.line };
}

/** A function of the teacher's own. */
export const ownCheck: BuiltInCheck<Options, Options & { readonly aim: string }> = {
  title: ({ python: name }) => name.replaceAll('_', ' ').replace(/^./u, (first) => first.toUpperCase()),
  options,
  async prepare(given, model) {
    if (!model.assignment.checksFiles)
      throw new InputError(`there is no ${teachersChecks}. Keep it in one folder or zip with the assignment.`);
    const json = await model
      .once(teachersRealm)
      .evaluate(codeOf('_inspect', given), (_, message) => `${teachersChecks}: ${message}`);
    const { kind, text: words, line, functions } = JSON.parse(json as string) as Report;
    const name = given.python;
    if (kind === 'fault') throw new InputError({ file: teachersChecks, line: line ?? undefined, message: words });
    if (kind === 'absent')
      throw new InputError(`${teachersChecks} has no function ${quote(name)}.${didYouMean(name, functions)}`);
    if (kind === 'arguments')
      throw new InputError(
        `${name} cannot be called as ${name}(student${given.args ? `, ${given.args}` : ''}): ${sentence(words)}`,
      );
    return { ...given, aim: words.split('\n')[0] };
  },
  async run(subject, prepared) {
    // This waits for the student's place in the sandbox, so the teacher's realm is not started early.
    await leaveOpenIfUnread(subject);
    const host = new CheckHost(subject);
    try {
      const { returned, errors, output } = await subject
        .once(teachersRealm)
        .call(codeOf('_judge', prepared), (request) => host.reply(request));
      if (typeof returned !== 'string')
        return leftOpen(
          'check',
          `The check itself failed, in ${teachersChecks}. ${errors.map((error) => describeFault(error)).join(' ')}`,
        );
      const evidence = {
        did: host.did.join('\n') || undefined,
        came: output.trim() || undefined,
        figures: host.pictures.shown(),
      };
      return { ...findingOf(JSON.parse(returned) as Report, host, prepared.aim), ...evidence };
    } finally {
      await host.close();
    }
  },
};
