import { listOf } from '@tortile/engine';
import * as v from 'valibot';
import { described, text } from '../assignment/schema.ts';
import type { BuiltInCheck, Finding } from '../check.ts';
import { linesUsing } from '../source/features.ts';
import { statementsOf } from '../source/statements.ts';

const name = v.pipe(text, v.regex(/^[A-Za-z_]\w*$/, 'must be single words, such as [sets, recursion, itertools].'));
const options = v.strictObject({
  what: described(
    v.union(
      [name, v.pipe(v.array(name), v.minLength(1))],
      'must be single words, such as [sets, recursion, itertools].',
    ),
    'Any of sets, dictionaries, recursion, loops, comprehensions and classes; or a keyword, a module, a function or a method.',
  ),
});

/** What the template does is not the student's doing. */
export function judgeAvoids(source: string, banned: readonly string[], template: string = ''): Finding {
  const given = new Set(statementsOf(template).map(({ key }) => key));
  const statements = statementsOf(source);
  const isOwn = (line: number): boolean => !given.has(statements.findLast((each) => each.line <= line)?.key ?? '');
  const uses = banned.flatMap((each) => {
    const lines = linesUsing(each, source, statements).sort((a, b) => a - b);
    const line = lines.slice(0, 1000).find(isOwn);
    return line === undefined ? [] : { name: each, line };
  });
  if (uses.length === 0) return { passed: true, detail: `It does not use ${listOf(banned, 'or')}.` };
  const lines = source.split(/\r\n?|\n/);
  return {
    passed: false,
    detail: `It uses ${listOf(uses.map((use) => `${use.name} (line ${use.line})`))}.`,
    came: uses.map(({ line }) => lines[line - 1].trim()).join('\n'),
    line: uses[0].line,
  };
}

/** The submission's text has none of some features. */
export const avoids: BuiltInCheck<v.InferOutput<typeof options>> = {
  title: ({ what }) => `It does not use ${listOf([what].flat(), 'or')}`,
  options,
  run: ({ source, assignment }, { what }) => judgeAvoids(source, [what].flat(), assignment.template),
};
