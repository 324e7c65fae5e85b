import type { Scene } from '@tortile/core';
import * as v from 'valibot';
import { pictures } from '../../pictures/index.ts';
import {
  type Attempt,
  attemptPlaces,
  builtInLettering,
  formatAttempt,
  type Lettering,
  letteringOf,
  pieceLetters,
  solutionOf,
  squares,
} from '../attempt.ts';
import { withoutRedrawing } from '../check.ts';
import { type AttemptOptions, drawAttempt } from '../draw.ts';
import { jigsawAttemptsLimits } from '../limits.ts';

/** A file's name and text. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** What the attempt viewer keeps. */
export interface JigsawAttemptsDocument {
  /** What is typed. While it has errors, `placements` stays as it last was. */
  readonly text: string;
  readonly placements: Attempt;
  readonly lettering: Lettering;
  /** The name of one of `pictures`. */
  readonly picture: string;
  readonly guides: boolean;
  readonly outline: boolean;
  readonly title?: string;
  /** The file that was opened. Its sets stay on offer. */
  readonly file?: NamedText & { readonly helpers?: readonly NamedText[] };
  /** The set that `text` began as. */
  readonly origin?: { readonly shelf: 'course' | 'file' | 'text'; readonly set: string };
}

const mostPlacements = 1000;
const text = v.pipe(v.string(), v.maxLength(jigsawAttemptsLimits.bytes));
const namedText = { name: v.string(), text };
const square = v.picklist(squares);

export const documentSchema: v.GenericSchema<unknown, JigsawAttemptsDocument> = v.object({
  text,
  placements: v.pipe(
    v.array(v.object({ piece: v.picklist(pieceLetters), place: v.picklist(attemptPlaces), missing: v.boolean() })),
    v.maxLength(mostPlacements),
  ),
  lettering: v.pipe(
    v.object({ A: square, B: square, C: square, D: square }),
    v.check((lettering) => letteringOf(solutionOf(lettering)) !== undefined, 'each letter needs a square of its own'),
  ),
  picture: v.picklist(pictures.map(({ name }) => name)),
  guides: v.boolean(),
  outline: v.boolean(),
  title: v.optional(v.string()),
  file: v.optional(v.object({ ...namedText, helpers: v.optional(v.array(v.object(namedText))) })),
  origin: v.optional(v.object({ shelf: v.picklist(['course', 'file', 'text']), set: v.string() })),
});

/** The fields that show an attempt. Its text reads back as the same attempt, with the same letters, unless a `written` list takes its place. */
export function fieldsFor(
  attempt: Attempt,
  lettering: Lettering,
  written?: string,
): Pick<JigsawAttemptsDocument, 'text' | 'placements' | 'lettering'> {
  const placements = attempt.length > mostPlacements ? withoutRedrawing(attempt) : attempt;
  const assign = (name: string, list: string): string => `${name} = \\\n${list}\n`;
  const list = written ?? formatAttempt(placements);
  const isBuiltIn = pieceLetters.every((letter) => lettering[letter] === builtInLettering[letter]);
  const whole = isBuiltIn
    ? list
    : `${assign('attempt', list)}\n${assign('solution', formatAttempt(solutionOf(lettering)))}`;
  return { text: whole, placements, lettering };
}

export function optionsOf({ picture, lettering, guides, outline }: JigsawAttemptsDocument): AttemptOptions {
  return { picture: pictures.find(({ name }) => name === picture), lettering, guides, outline };
}

export function drawDocument(document: JigsawAttemptsDocument): Scene {
  return drawAttempt(document.placements, optionsOf(document));
}
