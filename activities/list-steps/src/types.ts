import type { Exercise } from './rules/trace.ts';

/** A function, its list as typed, and how many of its steps are shown. */
export interface ListsDocument {
  readonly exercise: Exercise;
  readonly text: string;
  readonly steps: number;
}
