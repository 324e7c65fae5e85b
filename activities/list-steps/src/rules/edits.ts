import { InputError } from '@tortile/core';
import { formatList } from '@tortile/lists';
import type { ListsDocument } from '../types.ts';
import { type Exercise, longestList, traceOf } from './trace.ts';

/** The most characters of a typed list. */
export const longestText = 100_000;

/** The course's own example for each function. */
export const examples: Readonly<Record<Exercise, string>> = {
  lookAndSay: '[3, 3, 8, -10, -10, -10]',
  inverseLookAndSay: '[(2, 3), (1, 8), (3, -10)]',
  nondestructiveRemoveRepeats: '[1, 3, 5, 3, 3, 2, 1, 7, 5]',
  destructiveRemoveRepeats: '[1, 3, 5, 3, 3, 2, 1, 7, 5]',
};

/** How many steps a document shows, and how many its function takes. A list with a mistake has none. */
export function stepsOf({ exercise, text, steps }: ListsDocument): { readonly shown: number; readonly all: number } {
  const trace = traceOf(exercise, text);
  const all = trace instanceof InputError ? 0 : trace.input.length;
  return { shown: Math.min(steps, all), all };
}

/** One step on or back. A new list shows its whole result, so the step after the last is the first. */
export function stepBy(document: ListsDocument, change: 1 | -1): ListsDocument {
  const { shown, all } = stepsOf(document);
  return { ...document, steps: shown + change > all ? Math.min(1, all) : Math.max(0, shown + change) };
}

/** Changes the function. A list of the person's own is kept, and turned into pairs or back where it must be. */
export function chooseExercise({ exercise, text }: ListsDocument, next: Exercise): ListsDocument {
  const withText = (typed: string): ListsDocument => ({ exercise: next, text: typed, steps: longestList });
  if (text === examples[exercise]) return withText(examples[next]);
  const takesPairs = next === 'inverseLookAndSay';
  if (takesPairs === (exercise === 'inverseLookAndSay')) return withText(text);
  const source = traceOf(takesPairs ? 'lookAndSay' : exercise, text);
  if (source instanceof InputError) return withText(text);
  const converted = formatList(source.after(longestList).output);
  return withText(converted.length > longestText ? text : converted);
}
