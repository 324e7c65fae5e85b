// Makes an assignment's checks of one program.
import { type AnyCheck, type Finding, LeftOpen, leftOpen, ofCases, type Subject } from '../check.ts';
import { definitionLine } from '../download/index.ts';
import type { Picture } from '../evidence/picture.ts';
import type { Case } from '../marks/results.ts';
import { TooDetailed } from '../measure/sketch.ts';

/** A check whose `prepare` has been called. */
export interface ReadyCheck {
  readonly id: string;
  readonly cases: readonly { readonly kind: AnyCheck; readonly prepared: unknown; readonly weight?: number }[];
  /** What came of it for the empty template. */
  readonly ofTemplate?: Finding;
}

/** Each run that meets the time limit takes long, so after this many a check's other cases are not tried. */
const mostOvertimes = 2;

async function judgeCase(subject: Subject, { kind, prepared }: ReadyCheck['cases'][number]): Promise<Finding> {
  try {
    return await kind.run(subject, prepared);
  } catch (error) {
    if (error instanceof LeftOpen) return leftOpen(error.cause, error.message);
    if (error instanceof TooDetailed) return leftOpen('doubt', 'The drawings have too much detail to measure.');
    return leftOpen(
      'check',
      `The check itself failed, which is no fault of the program's: ${(error as Error).message}`,
    );
  }
}

/** The findings of the cases that the file lists, as one. A case with cases of its own shares its weight among them. */
function joined(findings: readonly Finding[], weights: readonly (number | undefined)[]): Finding {
  const cases = findings.flatMap((finding, index): Case<Picture>[] => {
    if (!finding.cases?.length) return [{ ...finding, weight: weights[index] }];
    const all = finding.cases.reduce((sum, { weight = 1 }) => sum + weight, 0);
    return finding.cases.map((each) => ({ ...each, weight: ((weights[index] ?? 1) * (each.weight ?? 1)) / all }));
  });
  return {
    ...ofCases(cases),
    warnings: findings.flatMap(({ warnings = [] }) => warnings),
    exhibits: findings.flatMap(({ exhibits = [] }) => exhibits),
    cover: findings.find(({ cover }) => cover)?.cover,
  };
}

/** Marks the cases that the empty template passes too. */
function withFreeCases(finding: Finding, ofTemplate: Finding | undefined): Finding {
  if (ofTemplate?.passed && !finding.cases) return { ...finding, isFree: true };
  if (!ofTemplate || !finding.cases) return finding;
  const isFree = (index: number): boolean =>
    Boolean(ofTemplate.cases?.length === finding.cases?.length ? ofTemplate.cases?.[index].passed : ofTemplate.passed);
  const cases = finding.cases.map((each, index) => (isFree(index) ? { ...each, isFree: true } : each));
  const passes = cases.filter(({ passed }) => passed);
  const isAllFree = finding.passed === false && passes.length > 0 && passes.every((each) => each.isFree);
  return {
    ...finding,
    cases,
    detail: `${finding.detail}${isAllFree ? ' What passes earns nothing, since the empty template passes it too.' : ''}`,
  };
}

/** A failure that names no line points to the function that the assignment asks for. */
function withLine(finding: Finding, { source, assignment }: Subject): Finding {
  if (finding.passed !== false || finding.line !== undefined || assignment.defines.length !== 1) return finding;
  return { ...finding, line: definitionLine(source, assignment.defines[0]) };
}

export async function judge(subject: Subject, check: ReadyCheck): Promise<Finding> {
  const findings: Finding[] = [];
  for (const each of check.cases) {
    const overtimes = findings.filter(({ isOvertime, cause }) => isOvertime || cause === 'slow').length;
    const untried = leftOpen('slow', 'It was not tried, since two other cases had run out of time.');
    findings.push(overtimes < mostOvertimes ? await judgeCase(subject, each) : untried);
  }
  const finding =
    findings.length === 1
      ? findings[0]
      : joined(
          findings,
          check.cases.map(({ weight }) => weight),
        );
  return withLine(withFreeCases(finding, check.ofTemplate), subject);
}
