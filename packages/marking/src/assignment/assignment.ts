import type { Problem } from '@tortile/core';
import type { SentFile } from '@tortile/read/submissions';
import type { AnyCheck, CheckSet, Materials } from '../check.ts';
import type { Rubric } from '../marks/rubric.ts';

/** The file whose functions `python` names. */
export const teachersChecks = 'checks.py';

/** The files of an assignment's folder, by their paths from it. Those that it does not use are never read. */
export type AssignmentFiles = Readonly<Record<string, Uint8Array | string | Pick<SentFile, 'size' | 'read'>>>;

/** Loads each activity's checks, by the name that comes before the slash in `use: tetris/rotates`. */
export type CheckSets = Readonly<Record<string, () => Promise<CheckSet> | CheckSet>>;

/** One case of a check, as the file gives it. A check with no `cases` has one. */
export interface PlannedCase {
  readonly kind: AnyCheck;
  readonly options: unknown;
  readonly weight?: number;
  readonly place: Omit<Problem, 'message'>;
}

/** How to make one check of the rubric. */
export interface PlannedCheck {
  readonly id: string;
  readonly cases: readonly PlannedCase[];
  readonly set?: CheckSet;
  /** What the file says of it, apart from what only the rubric holds. */
  readonly definition: string;
}

/** An assignment that has been read, and has no mistake that can be found without running it. */
export interface Assignment extends Materials {
  /** Which of its `files` is the assignment itself. */
  readonly main: string;
  readonly rubric: Rubric;
  readonly brief?: string;
  /** Names of files, best first, to choose by among a student's programs. */
  readonly prefers: readonly string[];
  /** The files that every program sees. */
  readonly given: Readonly<Record<string, Uint8Array>>;
  /** The template's name. */
  readonly templateName?: string;
  readonly python?: 2 | 3;
  readonly timeLimit?: number;
  readonly studentTimeLimit?: number;
  /** In the order of `checksOf` its rubric. */
  readonly checks: readonly PlannedCheck[];
}
