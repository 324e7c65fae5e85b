/** The largest programs and runs that are accepted. */
export const tortoiseLimits = {
  /** Lines carried out in one run. */
  steps: 10_000_000,
  /** Procedure calls that are under way at once. */
  depth: 10_000,
  /** Segments in a picture, where an arc or a letter counts as ten. */
  segments: 5_000_000,
  bytes: 50_000_000,
  lines: 5_000_000,
  /** Words, numbers and signs on one line. */
  tokens: 500,
  /** Variables of the main program, and of each procedure. */
  variables: 500,
  /** Characters in a label. */
  label: 200,
  /** Syntax errors in one report. */
  errors: 1000,
  /** Characters in a program that a page edits. */
  document: 200_000,
} as const;
