import { hexColour } from '@tortile/core';
import { tkColourNames } from '../rules/language/colour.ts';
import type { Program } from '../rules/language/syntax.ts';
import { colourWords, tokenise } from '../rules/language/tokens.ts';
import { blockWords, commandGuides, commandNames, functionGuides } from '../rules/language/words.ts';

/** A word that could be typed next. */
export interface Suggestion {
  readonly word: string;
  /** The names of the values that follow it. */
  readonly takes?: readonly string[];
  readonly does?: string;
  /** For a colour's name, its value. */
  readonly colour?: string;
}

/**
 * What could finish a line (counted from 1), given its text up to the cursor. `from` is the offset in the line at
 * which the word in hand starts.
 */
export function completionsAt(
  program: Program,
  line: number,
  before: string,
): { readonly from: number; readonly suggestions: readonly Suggestion[] } | undefined {
  const tokens = tokenise(before);
  const last = tokens.at(-1);
  const isInToken = last !== undefined && last.column - 1 + last.length === before.length;
  if (isInToken && last.kind !== 'word' && last.kind !== 'sign') return undefined;
  const from = isInToken && last.kind === 'word' ? last.column - 1 : before.length;
  const [head, second] = tokens.filter(({ column }) => column <= from);
  const procedures = [...program.procedures.values()];

  if (!head) {
    const own = procedures.map(({ name, parameters }) => ({ word: name, takes: parameters }));
    const builtIn = [...commandNames]
      .filter(([word]) => word.length > 2 || blockWords.has(word))
      .filter(([word]) => !program.procedures.has(word))
      .map(([word, command]) => ({ word, ...commandGuides[command] }));
    return { from, suggestions: [...own, ...builtIn] };
  }
  if (head.key === 'to') return undefined;
  if (colourWords.has(head.key) && second?.key !== 'rgb' && second?.key !== 'hsl') {
    if (second) return undefined;
    const named = tkColourNames().map((word) => ({ word, colour: hexColour(word) }));
    const mixed = [
      { word: 'rgb', takes: ['red', 'green', 'blue'] },
      { word: 'hsl', takes: ['hue', 'saturation', 'lightness'] },
    ];
    return { from, suggestions: [{ word: 'none' }, ...mixed, ...named] };
  }
  const within = procedures.findLast(({ start }) => start < line - 1);
  const locals = within && line - 1 < (program.partners[within.start] || Infinity) ? within.locals : [];
  const variables = [...new Set([...locals, ...program.globals])].map((word) => ({ word }));
  // The name after "set" or "as" may be a new one, which a suggestion would only get in the way of.
  if ((head.key === 'set' && !second) || /\bas\s+\S*$/i.test(before)) return undefined;
  const functions = [...functionGuides].map(([word, guide]) => ({ word, ...guide }));
  return { from, suggestions: [...variables, ...functions] };
}
