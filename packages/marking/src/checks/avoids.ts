import { listOf } from '@tortile/engine';
import { importsIn, isCourseLibrary, sourceOf } from '@tortile/python';
import * as v from 'valibot';
import { described, text } from '../assignment/schema.ts';
import type { BuiltInCheck, Finding, Subject } from '../check.ts';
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

/** The student's own modules that the submission imports. */
function helpersOf({ program, source, assignment }: Subject): [name: string, source: string][] {
  const imported = new Set(importsIn(source).map(({ module }) => `${module}.py`));
  return Object.entries(program.files).flatMap(([path, file]): [string, string][] => {
    const name = path.replace(/.*\//, '');
    if (path === program.main || !imported.has(name) || Object.hasOwn(assignment.files, name)) return [];
    const text = sourceOf(file, program.encoding);
    return isCourseLibrary({ name, text }) ? [] : [[name, text]];
  });
}

/** The submission's text has none of some features. */
export const avoids: BuiltInCheck<v.InferOutput<typeof options>> = {
  title: ({ what }) => `It does not use ${listOf([what].flat(), 'or')}`,
  options,
  run(subject, { what }) {
    const banned = [what].flat();
    const own = judgeAvoids(subject.source, banned, subject.assignment.template);
    for (const [name, source] of own.passed ? helpersOf(subject) : []) {
      const { passed, detail, came } = judgeAvoids(source, banned);
      if (!passed) return { passed, detail: `${name}: ${detail}`, came };
    }
    return own;
  },
};
