import type { Scene } from '@tortile/core';
import type { Save, SavedDocument, Surface } from '@tortile/engine';
import type { Summary } from './types.ts';

/** A history as the engine keeps it: each move is linked to the one before. */
interface Step {
  readonly action: unknown;
  readonly number: number;
  readonly before: Step | undefined;
}

/** A game or a document at one moment. Its functions answer for that moment, whenever they are called. */
export interface Snapshot {
  /** The setup or the document. While it stays the same value, the head is not written again. */
  readonly base: unknown;
  readonly last?: Step;
  readonly summary: Summary;
  readonly extras?: object;
  readonly view?: unknown;
  /** The document, or the save without its actions. */
  head(): object;
  stored(): Save | SavedDocument;
  thumbnail(surface: Surface): Scene;
  /** This and what another tab has stored, if the two can be merged. */
  mergedWith?(json: unknown): object;
}

/** A change to an entry's contents: maybe a new head, the actions that follow the first `kept`, and changed fields. */
export interface Change {
  readonly head?: object;
  readonly kept: number;
  readonly actions: readonly unknown[];
  readonly fields?: readonly { readonly name: string; readonly value: unknown }[];
}

/** Whether two snapshots hold the same moves or text. Their clocks and views may differ. */
export function isSameWork(one: Snapshot | undefined, other: Snapshot): boolean {
  return one !== undefined && one.base === other.base && one.last === other.last;
}

function hasFields(snapshot: Snapshot | undefined): snapshot is Snapshot & { base: Record<string, unknown> } {
  return snapshot?.summary?.stage === 'document' && snapshot.base?.constructor === Object;
}

/** What must be written to turn one stored snapshot into the next. */
export function changeBetween(stored: Snapshot | undefined, next: Snapshot): Change {
  if (hasFields(stored) && hasFields(next)) {
    const names = Object.keys({ ...stored.base, ...next.base }).filter((name) => stored.base[name] !== next.base[name]);
    return { kept: 0, actions: [], fields: names.map((name) => ({ name, value: next.base[name] })) };
  }
  const sameBase = stored !== undefined && stored.base === next.base;
  const actions: unknown[] = [];
  let old = sameBase ? stored.last : undefined;
  let step = next.last;
  for (; step; step = step.before) {
    while (old && old.number > step.number) old = old.before;
    if (old === step) break;
    actions.push(step.action);
  }
  return { head: sameBase ? undefined : next.head(), kept: step?.number ?? 0, actions: actions.reverse() };
}
