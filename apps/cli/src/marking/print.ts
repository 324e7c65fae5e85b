import {
  describeFlag,
  describeIdentityFlag,
  flagsOf,
  type MarkedStudent,
  type Marking,
  measuredMarks,
  roundMark,
  type Rubric,
  scoreOf,
} from '@tortile/marking';
import { terminalLine } from '@tortile/read';
import { print } from '../terminal.ts';

/** A student, as `--json` gives one. */
export function jsonOf(rubric: Rubric, student: MarkedStudent): object {
  const { name, number, downloadId, late, file, folder, python, warnings, flags } = student;
  const { checks, marks, total, waiting } = scoreOf(rubric, student);
  const results = Object.entries(checks).map(([id, { passed, detail, line, did, expected, came, cases }]) => {
    const ofCases = cases?.map(({ passed, detail, line, did, expected, came }) => ({
      passed,
      detail,
      line,
      did,
      expected,
      came,
    }));
    return [id, { passed, detail, line, did, expected, came, cases: ofCases }] as const;
  });
  return {
    ...{ name, number, id: downloadId, late, file, folder, python },
    ...{ checks: Object.fromEntries(results), marks, total, waiting },
    flags: flagsOf(rubric, student).map(describeFlag),
    warnings: [...warnings, ...flags.map(describeIdentityFlag)],
  };
}

/** The suggested marks in a few words: "14 of 19, and 2 open". */
export function describeTotal(rubric: Rubric, marking: Marking): string {
  const { total, open } = scoreOf(rubric, marking);
  const left = roundMark(Object.values(open).reduce((sum, marks) => sum + marks, 0));
  const measured = measuredMarks(rubric);
  if (measured === 0 && total === 0) return 'to be marked by eye';
  return `${total} of ${measured}${left > 0 ? `, and ${left} open` : ''}`;
}

export function printStudent(rubric: Rubric, student: MarkedStudent): void {
  const { name, number, late, python, warnings } = student;
  const facts = [number, late && 'late', python && `Python ${python}`].filter(Boolean).join(', ');
  print(terminalLine(`${name}${facts && ` (${facts})`}: ${describeTotal(rubric, student)}`));
  const failed = Object.entries(scoreOf(rubric, student).checks).filter(([, { passed }]) => passed === false);
  const lines = [
    ...failed.map(([id, { detail }]) => `${id}: ${detail}`),
    ...flagsOf(rubric, student)
      .filter(({ kind }) => kind !== 'failed')
      .map(describeFlag),
    ...warnings.map((warning) => `note: ${warning}`),
  ];
  for (const line of lines) print(`  ${terminalLine(line)}`);
}
