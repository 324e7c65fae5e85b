// One submission's results, in the forms that autograders read. Students read these at once, so hidden checks are held back.
import { escapeHtml } from '@tortile/read/escape';
import type { Case } from '../marks/results.ts';
import { type Criterion, roundMark, type Rubric, type RubricCheck } from '../marks/rubric.ts';
import { casesOf } from '../marks/score.ts';
import type { ClassStudent } from '../record/state.ts';

type Scored = Pick<ClassStudent, 'score' | 'marked'>;

const mostCases = 6;

function describeCase({ detail, line, did, expected, came }: Case): string {
  const parts = Object.entries({ Did: did, Expected: expected, Came: came, Line: line });
  return [detail, ...parts.flatMap(([name, text]) => (text === undefined ? [] : [`  ${name}: ${text}`]))].join('\n');
}

/** A check's verdict and evidence, as text. */
function describeCheck({ score }: Scored, { id, title }: RubricCheck): string {
  const verdict = score.checks[id];
  const heading = `${verdict.passed ? 'Passed' : verdict.passed === false ? 'Failed' : 'Left to the marker'}: ${title}`;
  const wrong = casesOf(verdict).filter(({ passed }) => !passed);
  return [heading, ...wrong.slice(0, mostCases).map(describeCase)].join('\n');
}

const measured = ({ criteria }: Rubric): Criterion[] => criteria.filter(({ byEye }) => !byEye);
const isShown = ({ hidden }: RubricCheck): boolean => hidden !== true;

function describeWaiting({ criteria }: Rubric, { score }: Scored): string {
  const waiting = criteria.filter(({ id }) => score.waiting.includes(id));
  const parts = waiting.map(({ id, title, byEye, marks }) => `${title} (up to ${byEye ? marks : score.open[id]} more)`);
  return parts.length > 0 ? `The total is incomplete. A marker has still to look at: ${parts.join('; ')}.` : '';
}

/** Gradescope's `results.json`. A criterion with a hidden check has its score shown once the grades are published. */
export function gradescopeResults(rubric: Rubric, student: Scored): object {
  const { marks } = student.score;
  const outputOf = (checks: readonly RubricCheck[]): string =>
    checks.map((check) => describeCheck(student, check)).join('\n\n');
  // What is left to the marker has not failed, so it has no status.
  const statusOf = (checks: readonly RubricCheck[]): string | undefined => {
    const verdicts = checks.map(({ id }) => student.score.checks[id].passed);
    if (verdicts.includes(false)) return 'failed';
    return verdicts.includes(null) ? undefined : 'passed';
  };
  const unscored = (name: string, checks: readonly RubricCheck[], visibility: string): object[] =>
    checks.length > 0 ? [{ name, status: statusOf(checks), output: outputOf(checks), visibility }] : [];
  const tests = rubric.criteria.flatMap(({ id, title, marks: most, bonus, byEye, checks }) => {
    const [shown, hidden] = [checks.filter(isShown), checks.filter((check) => !isShown(check))];
    if (byEye) return [...unscored(title, shown, 'visible'), ...unscored(title, hidden, 'after_published')];
    const scored = { name: title, score: marks[id] ?? 0, max_score: bonus ? 0 : most, output: outputOf(checks) };
    if (hidden.length === 0) return [{ ...scored, visibility: 'visible' }];
    return [
      ...unscored(`${title}: the checks that you can see`, shown, 'visible'),
      { ...scored, visibility: 'after_published' },
    ];
  });
  const flags = rubric.flags.flatMap((flag) =>
    unscored(flag.title, [flag], flag.hidden ? 'after_published' : 'visible'),
  );
  return {
    score: roundMark(measured(rubric).reduce((sum, { id }) => sum + (marks[id] ?? 0), 0)),
    output: [describeWaiting(rubric, student), ...student.marked.warnings].filter(Boolean).join('\n'),
    tests: [...flags, ...tests],
  };
}

/** What an Autolab autograder prints. Its last line gives each problem's score, by the criterion's id. */
export function autolabOutput(rubric: Rubric, student: Scored): string {
  const checks = [...rubric.flags, ...rubric.criteria.flatMap((criterion) => criterion.checks)].filter(isShown);
  const scores = Object.fromEntries(measured(rubric).map(({ id }) => [id, student.score.marks[id] ?? 0]));
  const parts = [...checks.map((check) => describeCheck(student, check)), describeWaiting(rubric, student)];
  return [...parts.filter(Boolean), JSON.stringify({ scores })].join('\n\n');
}

/** XML 1.0 also refuses these two characters, and half of a surrogate pair. */
const escapeXml = (text: string): string => escapeHtml(text).replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd');

function testCase(student: Scored, check: RubricCheck, suite: string): string {
  const { passed, detail } = student.score.checks[check.id];
  const message = escapeXml(check.hidden ? 'This check is hidden.' : detail);
  const text = check.hidden ? '' : escapeXml(describeCheck(student, check));
  const inside =
    passed === null ? `<skipped message="${message}"/>` : `<failure message="${message}">${text}</failure>`;
  const name = escapeXml(check.hidden ? check.id : check.title);
  return `    <testcase classname="${escapeXml(suite)}" name="${name}"${passed ? '/>' : `>${inside}</testcase>`}`;
}

/** JUnit's XML: a suite for each criterion, and a test for each check. One that is left to the marker is skipped. */
export function junitReport(rubric: Rubric, students: readonly Scored[]): string {
  const groups: Criterion[] = [{ id: '', title: 'Flags', marks: 0, checks: rubric.flags }, ...rubric.criteria];
  const suites = students.flatMap((student) =>
    groups
      .filter(({ checks }) => checks.length > 0)
      .map(({ id, title, marks, bonus, checks }) => {
        const name = students.length > 1 ? `${student.marked.name}: ${title}` : title;
        const countOf = (verdict: boolean | null): number =>
          checks.filter((check) => student.score.checks[check.id].passed === verdict).length;
        const counts = `tests="${checks.length}" failures="${countOf(false)}" errors="0" skipped="${countOf(null)}"`;
        const mark = id === '' ? null : student.score.marks[id];
        const properties = `<property name="score" value="${mark}"/><property name="max_score" value="${bonus ? 0 : marks}"/>`;
        return [
          `  <testsuite name="${escapeXml(name)}" ${counts}>`,
          ...(mark === null ? [] : [`    <properties>${properties}</properties>`]),
          ...checks.map((check) => testCase(student, check, name)),
          '  </testsuite>',
        ].join('\n');
      }),
  );
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites name="${escapeXml(rubric.title)}">`, ...suites];
  return `${lines.join('\n')}\n</testsuites>\n`;
}
