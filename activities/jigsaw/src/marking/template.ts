import { InputError } from '@tortile/core';
import type { Materials } from '@tortile/marking';
import { importsIn, type Value } from '@tortile/python';
import {
  type Attempt,
  attemptPlaces,
  formatAttempt,
  isSolution,
  pieceLetters,
  placeNames,
  type Placement,
} from '../attempts/attempt.ts';
import { courseAttempts, expandShorthand, type NamedAttempt } from '../attempts/course.ts';
import { readAttempts } from '../attempts/read/file.ts';

/** What the file that students were given holds. */
export interface Template {
  readonly sets: readonly NamedAttempt[];
  readonly imports: readonly string[];
}

/** The template of the 2016 assignment. */
export const courseTemplate: Template = { sets: courseAttempts, imports: ['turtle', 'math'] };

/** Reads another year's template. It is not run. */
export function readTemplate(source: string): Template {
  const sets = readAttempts(source).sets.filter(({ name }) => !isSolution(name) && !name.startsWith('draw_attempt'));
  const errors = sets.flatMap((set) => set.errors);
  if (errors.length > 0) throw new InputError(errors);
  const imports = [...new Set(importsIn(source).map(({ module }) => module))];
  if (sets.length === 0 || imports.length === 0)
    throw new InputError(
      'a template needs its imports and its data sets. Give the .py file that the students were given.',
    );
  return { sets: sets.map(({ name, placements }) => ({ name, placements })), imports };
}

const templates = new WeakMap<Materials, Template>();

/** The template that an assignment names, or else the course's. */
export function templateOf(assignment: Materials): Template {
  const { template: source } = assignment;
  const template = templates.get(assignment) ?? (source === undefined ? courseTemplate : readTemplate(source));
  templates.set(assignment, template);
  return template;
}

/** The variables that hold a program's lists. */
export function listNames({ sets }: Template): string[] {
  return ['solution', ...sets.map(({ name }) => name)];
}

/** A student has never seen these lists, so each is called by what it holds. */
const named = (shorthands: readonly string[]): NamedAttempt[] =>
  shorthands
    .map(expandShorthand)
    .map((placements) => ({ name: formatAttempt(placements).replaceAll('\n', ''), placements }));

/** Lists that no template has, so that a program must follow its argument. Every student gets the same ones. */
export const unseenSets: readonly NamedAttempt[] = named(['D1 C2 B3 A4', 'B5 A5 D5', 'D2 B2 A5 C1', 'A1 C1 B4 D4']);

/** A missing piece alone at each place, and among others where the course has no X. */
export const missingSets: readonly NamedAttempt[] = named([
  'A1x',
  'B2x',
  'D3x',
  'C4x',
  'A5x',
  'A1 B2 D4x C3',
  'B1 C5x D2 A4',
]);

/** Each piece alone at each place. */
export const placements: readonly Placement[] = pieceLetters.flatMap((piece) =>
  attemptPlaces.map((place) => ({ piece, place, missing: false })),
);

/** The lists that a marking draws, besides the student's own solution. Some are alike. */
export function listsToMark({ sets }: Template): Attempt[] {
  const alone = placements.map((placement) => [placement]);
  return [...alone, ...[...sets, ...unseenSets, ...missingSets].map((set) => set.placements)];
}

/** An attempt as a program is given it. */
export function listOfAttempt(attempt: Attempt): string[][] {
  return attempt.map(({ piece, place, missing }) => [`Piece ${piece}`, placeNames[place], ...(missing ? ['X'] : [])]);
}

/** Whether a variable holds an attempt, spelt exactly. */
export function holds(value: Value | undefined, attempt: Attempt): boolean {
  return JSON.stringify(value) === JSON.stringify(listOfAttempt(attempt));
}
