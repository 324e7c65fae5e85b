import { InputError, type Problem } from '@tortile/core';
import { decodeText, refuseOver } from '@tortile/read';
import { type Deck, timelineLimits } from '../cards/card.ts';
import { checkCards, sizeProblem } from './check.ts';
import { draftOfJson } from './json.ts';
import { type Draft, draftOfTable } from './table.ts';

const startsAsJson = /^\s*(?:\/[/*]|\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[[\]{"/]|$))/;

/** Splits CSV, TSV or JSON into rows, and keeps those with a bad year, so that an editor can show them. */
export function readDraft(input: Uint8Array | string): Draft {
  refuseOver(input.length, timelineLimits.bytes, 'a deck');
  // A deck pasted from a chat or a wiki can come fenced. The fences' lines stay, so that line numbers hold.
  const text = decodeText(input).replace(/^```\w*$/gm, '');
  const draft = startsAsJson.test(text) ? draftOfJson(text) : draftOfTable(text);
  const tooMany = draft.rows.length > timelineLimits.mostCards && sizeProblem(draft.rows.length);
  if (tooMany) throw new InputError(tooMany);
  return { ...draft, title: draft.title.slice(0, timelineLimits.letters) };
}

/**
 * Reads a deck from CSV, TSV or JSON. Throws an `InputError` that names every row that cannot be used.
 *
 *     readDeck('Event,Year\nCaesar is killed,44 BC\nMoon landing,20 July 1969').cards;
 */
export function readDeck(input: Uint8Array | string): Deck & { readonly warnings: readonly Problem[] } {
  const { title, rows, notes } = readDraft(input);
  const { cards, problems, warnings } = checkCards(rows);
  if (problems.length > 0) throw new InputError(problems);
  return { title, cards, warnings: [...notes, ...warnings].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
