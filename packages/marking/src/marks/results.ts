// What marking found out about one program. All of it is plain JSON, and none of it depends on a weight.
import type { Box, Point } from '@tortile/core';
import type { Item, Overtime, Widget } from '@tortile/python';

/** The widgets of a picture's window. The picture's items are on one of them. */
export interface FigureWindow {
  /** The window's top left corner, in the items' coordinates. */
  readonly corner: Point;
  readonly canvas?: number;
  readonly widgets: readonly Widget[];
}

/** A stored picture, made from its marking's `items`. `drawFigure` gives its scene. */
export interface Figure {
  readonly caption: string;
  /** The part of the drawing that is shown. */
  readonly view: Box;
  readonly background: string;
  /** Runs of items, bottom first, as `[first, count, dx, dy, …]`. */
  readonly runs: readonly number[];
  readonly window?: FigureWindow;
  /** The fault, as rectangles: `[x, y, width, height, …]`. */
  readonly fault?: readonly number[];
  /** Dashed boxes that show where something should be. */
  readonly guides?: readonly Box[];
  /** Whether a check found a fault in it, where `fault` cannot show that. */
  readonly isFaulty?: boolean;
}

/** A program as it was played. Each frame stays for its `ms`, and its caption says what was just done. */
export interface Film<Shown = Figure> {
  readonly caption: string;
  readonly frames: readonly { readonly figure: Shown; readonly ms: number }[];
}

/** Why a verdict is as it is. The texts may hold what a student printed, and several lines. */
export interface Evidence<Shown = Figure> {
  /** What was done, such as `corners([5, 6])` or `key Left; tick 3`. */
  readonly did?: string;
  readonly expected?: string;
  readonly came?: string;
  /** The line of the submission to look at first. */
  readonly line?: number;
  readonly figures?: readonly Shown[];
  readonly film?: Film<Shown>;
}

/** Why a check is open. */
export const openCauses = [
  /** A check that it needs did not pass. */
  'needs',
  /** The program does not get as far as what is judged, or there is no program. */
  'program',
  /** What came could be right or wrong, and needs a person's eye. */
  'doubt',
  /** It was still at work when its time ran out. */
  'slow',
  /** The machine or the browser could not run it. */
  'machine',
  /** The check itself is at fault. */
  'check',
  /** It has not been run. */
  'pending',
] as const;

/** Why a check is open. */
export type OpenCause = (typeof openCauses)[number];

/** What came of a check, or of one of its cases. */
export interface Outcome<Shown = Figure> extends Evidence<Shown> {
  /** Null is open: it earns nothing until the marker decides, and is flagged. */
  readonly passed: boolean | null;
  /** One or two sentences for the student, for a pass too. */
  readonly detail: string;
  /** Of one that is open; `doubt` unless given. */
  readonly cause?: OpenCause;
  /** Of one that failed: how much of it is right, from 0 to 1. None unless given. */
  readonly share?: number;
  /** The empty template passes it too, so it earns nothing by itself. */
  readonly isFree?: boolean;
}

/** One case of a check. */
export interface Case<Shown = Figure> extends Outcome<Shown> {
  /** Beside the check's other cases; 1 unless given. */
  readonly weight?: number;
}

/** What came of a check. If it has cases, they earn its marks in proportion. */
export interface Verdict extends Outcome {
  readonly cases?: readonly Case[];
  /** Changes with whatever decides the verdict, apart from the submission. While it holds, the check need not run again. */
  readonly fingerprint?: string;
}

/** Something of a student's that is shown beside the checks, such as a film of their game or their readme. */
export interface Exhibit<Shown = Figure> {
  /** No other exhibit of the student's has it. */
  readonly title: string;
  /** `top` comes before the checks, and `appendix` is for the marker alone, after the source. */
  readonly place: 'top' | 'appendix';
  readonly figures?: readonly Shown[];
  readonly film?: Film<Shown>;
  readonly text?: string;
}

/** A run of lines, counted from 1. */
export interface LineRange {
  readonly from: number;
  readonly to: number;
}

/** The results of one version of one student's work. `scoreOf` turns them into marks. */
export interface Marking {
  /** Null if nothing could be run. */
  readonly python: 2 | 3 | null;
  /** By each check's id, with no regard to `needs`. Show `scoreOf(…).checks` instead. */
  readonly checks: Readonly<Record<string, Verdict>>;
  /** What was chosen or accepted on the student's behalf. */
  readonly warnings: readonly string[];
  /** The first time limit that a run met. */
  readonly overtime?: Overtime;
  /** The submission's own name. */
  readonly main: string;
  readonly source: string;
  /** Changes with any file that the program sees. Results with one digest can be merged. */
  readonly digest?: string;
  /** Long stretches of drawing code with no comment. */
  readonly uncommented: readonly LineRange[];
  /** What the figures are made of. A shape is held once, however often it was drawn. */
  readonly items: readonly Item[];
  /** The picture that stands for the student on the class's wall. */
  readonly cover?: Figure;
  readonly exhibits: readonly Exhibit[];
}
