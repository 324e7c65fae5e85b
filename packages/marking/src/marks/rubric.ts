// What the marks are for. A rubric holds no result, and a result holds no weight, so either can change without the other.

/** A check, as the rubric lists it. */
export interface RubricCheck {
  /** No other check of the rubric has it. */
  readonly id: string;
  readonly title: string;
  /** Its part of its criterion's marks, beside the weights of the criterion's other checks. */
  readonly weight: number;
  /** Unless all of these pass, it is left open. */
  readonly needs?: readonly string[];
  /** Another check of its criterion. It then has no weight of its own, and that check earns only what both do. */
  readonly partOf?: string;
  /** Students see it only in their feedback. */
  readonly hidden?: boolean;
}

/** A column of the mark sheet. */
export interface Criterion {
  readonly id: string;
  readonly title: string;
  readonly marks: number;
  /** Its marks add to the total, and not to the full marks. */
  readonly bonus?: boolean;
  /** The marker gives its marks. Its checks only inform them. */
  readonly byEye?: boolean;
  /** What the marker should look for. */
  readonly note?: string;
  readonly checks: readonly RubricCheck[];
}

/** All that a report needs to know of an assignment. It is plain JSON. */
export interface Rubric {
  readonly title: string;
  readonly criteria: readonly Criterion[];
  /** Checks that cost nothing. */
  readonly flags: readonly RubricCheck[];
}

/** A check, and the criterion that it counts towards. A flag has none. */
export interface ListedCheck extends RubricCheck {
  readonly criterion?: Criterion;
}

/** Marks are given to two decimal places. */
export function roundMark(mark: number): number {
  return Math.round(100 * mark + 1e-7) / 100;
}

/** Every check, in the order that they are shown: the flags first. */
export function checksOf({ criteria, flags }: Rubric): ListedCheck[] {
  return [...flags, ...criteria.flatMap((criterion) => criterion.checks.map((check) => ({ ...check, criterion })))];
}

function sumOf(criteria: readonly Criterion[]): number {
  return roundMark(criteria.reduce((sum, { marks }) => sum + marks, 0));
}

/** The marks that there are in all, without bonuses. */
export function fullMarks({ criteria }: Rubric): number {
  return sumOf(criteria.filter(({ bonus }) => !bonus));
}

/** Those of the full marks that the checks can suggest. */
export function measuredMarks({ criteria }: Rubric): number {
  return sumOf(criteria.filter(({ bonus, byEye }) => !bonus && !byEye));
}
