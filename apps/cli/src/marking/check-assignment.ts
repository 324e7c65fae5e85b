import { describeProblem } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import {
  checksOf,
  fullMarks,
  Marker,
  type Marking,
  measuredMarks,
  reviewAssignment,
  scoreOf,
  type Weakness,
} from '@tortile/marking';
import { terminalLine } from '@tortile/read';
import { type PythonOptions, runOptionsOf } from '../python/options.ts';
import { readExtraFiles } from '../python/programs.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, printJson } from '../terminal.ts';
import { loadAssignment } from './load.ts';
import { describeTotal } from './print.ts';

/** The flags of `assignment check`. */
export interface CheckFlags extends PythonOptions {
  readonly json?: boolean;
}

function describeWeakness({ kind, check, cases, detail }: Weakness): string {
  if (kind === 'modelFails') return `the model fails ${check}. ${detail}`;
  if (kind === 'modelIsOpen') return `the model is left open by ${check}. ${detail}`;
  const which = cases ? `${cases.length === 1 ? 'case' : 'cases'} ${listOf(cases.map(String))} of ${check}` : check;
  return `the empty template passes ${which}, which therefore ${cases && cases.length > 1 ? 'earn' : 'earns'} nothing alone.`;
}

export async function checkAssignment(path: string, flags: CheckFlags): Promise<void> {
  const loaded = await loadAssignment(path);
  const assignment = {
    ...loaded.assignment,
    given: { ...loaded.assignment.given, ...(await readExtraFiles(flags.with ?? [])) },
  };
  const { rubric } = assignment;
  const review = await withSandbox((sandbox) =>
    reviewAssignment(new Marker(sandbox, assignment, runOptionsOf(flags))),
  ).catch((error) => Promise.reject(loaded.locate(error) as Error));
  const weaknesses = review.weaknesses.map((weakness) => {
    const { cases } = assignment.checks.find(({ id }) => id === weakness.check) ?? { cases: [] };
    const { line } = (cases[(weakness.cases?.[0] ?? 1) - 1] ?? cases[0]).place;
    return { ...weakness, file: loaded.file, line, message: describeWeakness(weakness) };
  });
  if (weaknesses.some(({ kind }) => kind !== 'templatePasses')) process.exitCode = 2;

  const { model, template } = review;
  if (flags.json) {
    const scoreJson = (marking: Marking | undefined): object | null => {
      if (!marking) return null;
      const { checks, marks, total } = scoreOf(rubric, marking);
      const verdicts = Object.entries(checks).map(([id, { passed, detail }]) => [id, { passed, detail }] as const);
      return { checks: Object.fromEntries(verdicts), marks, total };
    };
    return printJson({ rubric, model: scoreJson(model), template: scoreJson(template), weaknesses });
  }
  const byEye = fullMarks(rubric) - measuredMarks(rubric);
  const counts = `${countOf(checksOf(rubric).length, 'check')}, and ${countOf(fullMarks(rubric), 'mark')}`;
  print(
    terminalLine(`${rubric.title}: ${counts}${byEye > 0 ? `, ${Math.round(100 * byEye) / 100} of them by eye` : ''}.`),
  );
  print(`The model: ${model ? describeTotal(rubric, model) : 'there is none, so no check has been seen to pass'}.`);
  print(`The template: ${template ? describeTotal(rubric, template) : 'there is none'}.`);
  for (const { file, line, message } of weaknesses) print(terminalLine(describeProblem({ file, line, message })));
}
