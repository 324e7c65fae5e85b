import type { Box } from '@tortile/core';
import type { Item } from '@tortile/python';

/** The parts of the marking guide, and the marks that each can earn. */
export const criteria = {
  pieces: { title: 'Pieces', most: 4 },
  picture: { title: 'Picture', most: 4 },
  relocating: { title: 'Relocating', most: 5 },
  solution: { title: 'Solution', most: 2 },
  quality: { title: 'Code quality', most: 2 },
  partB: { title: 'Part B', most: 8 },
} as const;

/** A part of the marking guide. */
export type Criterion = keyof typeof criteria;

/** Each check, and the criterion that it counts towards. One with none only raises a flag. */
export const checks = {
  runs: { title: 'The file runs to its end', criterion: null },
  authorship: { title: 'The name and number are filled in', criterion: null },
  imports: { title: 'It imports only what the template does', criterion: null },
  dataSets: { title: 'The data sets are unchanged', criterion: null },
  size: { title: 'Each piece is a 300-px square', criterion: 'pieces' },
  tabs: { title: 'No tab reaches more than 100 px', criterion: 'pieces' },
  distinct: { title: 'The four outlines differ', criterion: 'pieces' },
  interlock: { title: 'A tab crosses each inner edge', criterion: 'pieces' },
  fit: { title: 'Solved, the pieces make the 600-px square', criterion: 'pieces' },
  spans: { title: 'Each piece holds its own part of a picture', criterion: 'picture' },
  relocates: { title: 'Each piece is the same, and centred, at every place', criterion: 'relocating' },
  attempts: { title: 'Each list draws just its pieces, in order', criterion: 'relocating' },
  solution: { title: 'The solution is a complete list', criterion: 'solution' },
  missing: { title: 'A symbol stands in for a missing piece', criterion: 'partB' },
} as const satisfies Record<string, { title: string; criterion: Criterion | null }>;

/** The name of a check. */
export type CheckId = keyof typeof checks;

/** The checks, in the order that they are shown. */
export const checkIds = Object.keys(checks) as readonly CheckId[];
/** The criteria, in the guide's order. */
export const criterionIds = Object.keys(criteria) as readonly Criterion[];

/** A mark for each criterion. Those given by eye are null until the marker gives them. */
export type Marks = Readonly<Record<Criterion, number | null>>;

/** A picture made from a student's `items`. The origin is the window's centre, and y is down. */
export interface Figure {
  readonly caption: string;
  /** The part of the window that is shown. */
  readonly view: Box;
  /** Runs of items, bottom first, as `[first, count, dx, dy, …]`. */
  readonly runs: readonly number[];
  /** The fault, as rectangles: `[x, y, width, height, …]`. */
  readonly fault?: readonly number[];
  /** Dashed boxes that show where something should be. */
  readonly guides?: readonly Box[];
}

/** What came of one check. `passed` is null if it could not be made. */
export interface CheckResult {
  readonly passed: boolean | null;
  readonly detail: string;
  /** The line of the submission to look at first. */
  readonly line?: number;
  readonly figures?: readonly Figure[];
}

/** What a program drew for one list. */
export interface DrawnSet {
  readonly name: string;
  readonly figure: Figure;
  /** Whether a check found a fault in it. */
  readonly isFaulty: boolean;
}

/** A run of lines, counted from 1. */
export interface LineRange {
  readonly from: number;
  readonly to: number;
}

/** All that marking found out about one program. It is plain JSON. */
export interface Marking {
  /** Null if nothing could be run. */
  readonly python: 2 | 3 | null;
  readonly checks: Readonly<Record<CheckId, CheckResult>>;
  readonly marks: Marks;
  readonly warnings: readonly string[];
  /** The submission's own name. */
  readonly main: string;
  readonly source: string;
  /** Long stretches of drawing code with no comment. */
  readonly uncommented: readonly LineRange[];
  readonly background: string;
  /** What the figures are made of. A piece is held once, however often it was drawn. */
  readonly items: readonly Item[];
  readonly solved?: Figure;
  readonly pieces: readonly Figure[];
  readonly sets: readonly DrawnSet[];
}

/** Who a student is. */
export interface Identity {
  /** The same in a later run, so that the marker's work finds its student again. */
  readonly key: string;
  readonly name: string;
  readonly number: string | null;
  readonly downloadId: string | null;
  /** Null where the download does not say. */
  readonly late: boolean | null;
  /** The submission, as the download names it. */
  readonly file: string;
  /** A name for their folder and their feedback, which no other student has. */
  readonly folder: string;
  /** What the marker should know about who this is. Feedback never shows it. */
  readonly flags: readonly string[];
}

/** One student's row. */
export interface MarkedStudent extends Identity, Marking {}

/** What a marker has decided for one student. */
export interface Decision {
  /** Marks that replace the suggested ones. */
  readonly marks: Readonly<Partial<Record<Criterion, number>>>;
  readonly comment: string;
  /** The `versionOf` the submission that was looked at. */
  readonly version: string;
}
