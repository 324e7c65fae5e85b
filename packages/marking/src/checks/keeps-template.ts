import { InputError } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import { didYouMean, quote } from '@tortile/read';
import * as v from 'valibot';
import { listFrom, optional, texts } from '../assignment/schema.ts';
import type { BuiltInCheck, Finding, Materials } from '../check.ts';
import { type Statement, statementsOf } from '../source/statements.ts';

const options = v.strictObject({
  names: optional(
    texts,
    'The functions and variables that must stay. Unless given, all that are not left to be filled in.',
  ),
  except: optional(texts, 'Those that students may change.'),
});

/** The statements of each top-level function, class and variable, without docstrings. */
type Parts = ReadonlyMap<string, readonly Statement[]>;

function partsOf(source: string): Parts {
  const parts = new Map<string, Statement[]>();
  let part: Statement[] = [];
  for (const statement of statementsOf(source)) {
    if (statement.indent === 0) {
      const [, defined, assigned] =
        /^(?:def|class)\s+([^\s(:]+)|^([\p{L}\p{N}_]+)\s*=(?!=)/u.exec(statement.code) ?? [];
      const name = (defined as string | undefined) ?? assigned;
      part = parts.get(name) ?? [];
      if (name) parts.set(name, part);
    }
    if (!/^"\s*"$/.test(statement.code)) part.push(statement);
  }
  return parts;
}

/** Whether the template leaves a part to be filled in. */
function isStub([head, ...body]: readonly Statement[]): boolean {
  if (body.length === 0 && !/^(?:def|class)\b/.test(head.code)) return /=(?:\[\]|\{\}|\(\)|None|"")$/.test(head.key);
  return body.every(({ key }) => /^(?:pass|\.\.\.|return(?:\d*|None|True|False|\[\]|".*")|raiseNotImpl.*)$/.test(key));
}

/** The parts of the template that must stay. */
export function partsToKeep(
  { template, defines }: Pick<Materials, 'template' | 'defines'>,
  given: v.InferOutput<typeof options>,
): Parts {
  if (template === undefined)
    throw new InputError('keepsTemplate needs the file that students were given. Add "template: starter.py".');
  const parts = partsOf(template);
  const [names, except] = [given.names, given.except].map(listFrom);
  for (const name of [...names, ...except])
    if (!parts.has(name)) throw new InputError(`the template has no ${quote(name)}.${didYouMean(name, parts.keys())}`);
  const isKept = ([name, part]: [string, readonly Statement[]]): boolean =>
    !except.includes(name) && (names.length > 0 ? names.includes(name) : !defines.includes(name) && !isStub(part));
  const kept = new Map([...parts].filter(isKept));
  if (kept.size === 0)
    throw new InputError('the template has no finished function or variable for keepsTemplate to compare.');
  return kept;
}

export function judgeKeeps(source: string, kept: Parts): Finding {
  const own = partsOf(source);
  const changes = [...kept].flatMap(([name, wanted]) => {
    const found = own.get(name);
    const at = wanted.findIndex(({ key }, index) => key !== found?.[index]?.key);
    // A variable of the template's may be set again further down.
    const isLonger = found && found.length > wanted.length && /^(?:def|class)\b/.test(wanted[0].code);
    if (at < 0 && !isLonger) return [];
    return { name, line: found && (found[at < 0 ? wanted.length : at] ?? found[0]).line };
  });
  if (changes.length === 0)
    return {
      passed: true,
      detail: `It keeps the template's ${countOf(kept.size, 'function or variable', 'functions and variables')}.`,
    };
  const sentence = (names: readonly string[], state: string): string[] => {
    const some = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
    return names.length > 0 ? [`${listOf(some)} ${names.length === 1 ? 'is' : 'are'} ${state}.`] : [];
  };
  const changed = changes.filter(({ line }) => line !== undefined);
  const absent = changes.filter(({ line }) => line === undefined);
  const detail = [
    ...sentence(
      changed.map(({ name }) => name),
      'changed',
    ),
    ...sentence(
      absent.map(({ name }) => name),
      'not in the file',
    ),
  ];
  return { passed: false, detail: detail.join(' '), line: changed.at(0)?.line };
}

/** What the template gave is unchanged, but for spaces, comments and quotes. */
export const keepsTemplate: BuiltInCheck<v.InferOutput<typeof options>, Parts> = {
  title: 'The template’s own code is unchanged',
  options,
  prepare: (given, { assignment }) => partsToKeep(assignment, given),
  run: ({ source }, kept) => judgeKeeps(source, kept),
};
