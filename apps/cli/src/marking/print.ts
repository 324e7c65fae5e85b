import { join } from 'node:path';
import { countOf } from '@tortile/engine';
import {
  type ClassState,
  type ClassStudent,
  describeConflict,
  describeFlag,
  describeIdentityFlag,
  fullMarks,
  type Marking,
  measuredMarks,
  roundMark,
  type Rubric,
  scoreOf,
} from '@tortile/marking';
import type { SimilarPair } from '@tortile/marking/similar';
import { terminalLine } from '@tortile/read';
import { print, printJson } from '../terminal.ts';
import type { MarkFlags } from './options.ts';

const mostPairs = 10;

/** A student, as `--json` gives one. */
function jsonOf({ marked, score, flags, isComplete }: ClassStudent): object {
  const { name, number, downloadId, late, file, folder, python, warnings } = marked;
  const { checks, marks, total, waiting } = score;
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
    ...{ checks: Object.fromEntries(results), marks, total, waiting, complete: isComplete },
    flags: flags.map(describeFlag),
    warnings: [...warnings, ...marked.flags.map(describeIdentityFlag)],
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

function printStudent(state: ClassState, student: ClassStudent): void {
  const { marked, score, flags, conflicts, isComplete } = student;
  const { name, number, late, python, warnings } = marked;
  const facts = [number, late && 'late', python && `Python ${python}`].filter(Boolean).join(', ');
  const decided = `${score.total} of ${fullMarks(state.rubric)}${isComplete ? '' : ', so far'}`;
  const total = state.record.entries.length > 0 ? decided : describeTotal(state.rubric, marked);
  print(terminalLine(`${name}${facts && ` (${facts})`}: ${total}`));
  const failed = Object.entries(score.checks).filter(([, { passed }]) => passed === false);
  const lines = [
    ...failed.map(([id, { detail }]) => `${id}: ${detail}`),
    ...flags.filter(({ kind }) => kind !== 'failed').map(describeFlag),
    ...conflicts.map((conflict) => {
      const { about, sides } = describeConflict(state, conflict);
      return `markers disagree on ${about}: ${sides.map(({ by, text }) => `${text} (${by || 'unnamed'})`).join(' or ')}`;
    }),
    ...warnings.map((warning) => `note: ${warning}`),
  ];
  for (const line of lines) print(`  ${terminalLine(line)}`);
}

function printPairs(pairs: readonly SimilarPair[], namesOf: (pair: SimilarPair) => string[]): void {
  if (pairs.length > 0) print('\nSimilar work, which costs no marks:');
  for (const pair of pairs.slice(0, mostPairs)) {
    const drawing = pair.isSameDrawing ? ', and the same drawing' : '';
    print(`  ${terminalLine(namesOf(pair).join(' and '))}: ${Math.round(100 * pair.code)}% of the code${drawing}`);
  }
  if (pairs.length > mostPairs) print(`  And ${countOf(pairs.length - mostPairs, 'more pair')}.`);
}

function printSummary({ rubric, students, conflicts }: ClassState, count: number, folder: string | undefined): void {
  const byEye = roundMark(fullMarks(rubric) - measuredMarks(rubric));
  const sentences = [
    `Marked ${countOf(count, 'student')}${count < students.length ? `, in a class of ${students.length}` : ''}.`,
    byEye > 0 && measuredMarks(rubric) > 0 && `The other ${byEye === 1 ? 'mark is' : `${byEye} marks are`} by eye.`,
    conflicts.length > 0 && `Markers disagree in ${countOf(conflicts.length, 'place')}.`,
    folder === undefined
      ? 'Add -o FOLDER for the pictures and the mark sheet.'
      : `Open ${terminalLine(join(folder, 'index.html'))} to see the evidence, and to finish the marking.`,
  ];
  print(`\n${sentences.filter(Boolean).join(' ')}`);
}

/** Prints the students whom this run was given, and whose work is like theirs. */
export async function printClass(
  state: ClassState,
  students: readonly ClassStudent[],
  flags: MarkFlags,
): Promise<void> {
  const keys = new Set(students.map(({ key }) => key));
  const all = state.students.length > 1 ? (await import('@tortile/marking/similar')).similarOf(state) : [];
  const pairs = all.filter((pair) => pair.students.some((key) => keys.has(key)));
  const namesOf = (pair: SimilarPair): string[] => pair.students.map((key) => state.student(key)?.marked.name ?? key);
  if (flags.json) {
    const similar = pairs.map((pair) => ({
      students: namesOf(pair),
      code: pair.code,
      sameDrawing: pair.isSameDrawing,
    }));
    return printJson({ students: students.map(jsonOf), similar });
  }
  if (students.length === 0) return;
  for (const student of students) printStudent(state, student);
  printPairs(pairs, namesOf);
  printSummary(state, students.length, flags.output);
}
