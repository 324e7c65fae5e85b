import type { Problem } from '@tortile/core';
import { quote } from '@tortile/read';
import type { Leaf, List, Locate, Value } from './values.ts';
import { type Entry, readEntries, type Reading, resemblesPiece, resemblesPlace, squeeze } from './words.ts';

const example = "['Piece A', 'Top left']";

/** The parts of what should be a placement: a list, or an object with the keys `piece`, `place` and `missing`. */
function partsOf(value: Value): readonly Value[] | undefined {
  if (value.kind !== 'mapping') return value.kind === 'list' ? value.items : undefined;
  const [piece, place, missing] = ['piece', 'place', 'missing'].map(
    (wanted) => value.pairs.find(([key]) => squeeze(key.text) === wanted)?.[1],
  );
  return piece && place && [piece, place, ...(missing ? [missing] : []), ...value.faults];
}

/** What a value says at the start of it, if it is a list of strings. */
export function wordsOf(value: Value): string[] {
  return (partsOf(value) ?? []).slice(0, 4).flatMap((part) => (part.kind === 'text' ? part.text : []));
}

/** Whether a value is a piece and a place, give or take a slip. A table of colours or coordinates is not. */
export function resemblesPlacement(value: Value): boolean {
  const [piece, place] = partsOf(value) ?? [];
  const hasData = partsOf(value)?.some((part, index) => index > 1 && part.kind !== 'text' && part.kind !== 'fault');
  return (
    piece?.kind === 'text' &&
    place?.kind === 'text' &&
    !hasData &&
    resemblesPiece(piece.text) &&
    resemblesPlace(place.text)
  );
}

/** Whether a list holds whole attempts, and not placements. */
export function holdsAttempts({ items }: List): boolean {
  const holdsPlacements = (item: Value): boolean => item.kind === 'list' && item.items.every((part) => partsOf(part));
  return items.every(holdsPlacements) && items.some((item) => partsOf(item)?.length);
}

/** The mistake of punctuation that a value shows first. An open quote comes before all that follows from it. */
export function faultIn(value: Value, depth: number = 2): Leaf | undefined {
  if (value.kind === 'fault') return value;
  if (depth === 0 || 'text' in value) return undefined;
  if (value.kind === 'mapping') return value.faults[0];
  for (const item of value.items) {
    const fault = faultIn(item, depth - 1);
    if (fault) return fault;
  }
  return undefined;
}

function entryOf(value: Value, locate: Locate): Entry {
  const problem = ({ at }: Value, message: string): Problem => ({ ...locate(at), message });
  const parts = partsOf(value) ?? [];
  const odd = parts.length === 0 ? value : parts.find((part) => part.kind !== 'text');
  if (!odd) return (parts as Leaf[]).slice(0, 4).map(({ text, at }) => ({ text, ...locate(at) }));
  if (odd.kind === 'code') return problem(odd, `${quote(odd.text)} is not in quotes. Write a placement as ${example}.`);
  const found = odd.kind === 'text' ? `${quote(odd.text)} is` : 'this is';
  return problem(odd, `${found} not a placement. Write each in brackets of its own, as in [${example}].`);
}

/** Reads a list as an attempt. */
export function readList(list: List, locate: Locate): Reading {
  const fault = faultIn(list);
  const written = [list.at, list.end ?? list.at] as const;
  if (fault) return { placements: [], errors: [{ ...locate(fault.at), message: fault.text }], written };
  const isFlat = list.items.every((item) => item.kind === 'text');
  const entries = list.items.slice(0, isFlat ? 1 : undefined).map((item) => entryOf(item, locate));
  return { ...readEntries(entries), ...(entries.some((entry) => 'message' in entry) && { written }) };
}
