import { hashText } from '@tortile/engine';
import { readContents, type WholeEntry, writeEntry, writeWhole } from './contents.ts';
import { freshToken } from './token.ts';
import type { Result, Transaction } from './types.ts';

/** What became of an entry that was brought in. With `both`, it was added beside a different one with its key. */
export type Outcome = 'added' | 'advanced' | 'same' | 'both';

/** JSON with its keys in order, so that equal values have equal text. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** A short name that equal values share. */
export function fingerprint(value: unknown): string {
  const text = canonical(value);
  return [0, 1].map((lane) => hashText(text, lane).toString(36)).join('');
}

/** Whether `whole` has all the work of `part`: it is the same document, or the same game with at least its moves. */
function includes(whole: object, part: object): boolean {
  const upTo = (stored: object, count: number): string => {
    const { actions } = stored as { actions?: unknown[] };
    return canonical({ ...stored, actions: actions?.slice(0, count), helped: undefined, time: undefined });
  };
  const count = (part as { actions?: unknown[] }).actions?.length ?? 0;
  return upTo(whole, count) === upTo(part, count);
}

/** Brings an entry into the library, and loses nothing that is there. Bringing it in again changes nothing. */
export async function mergeEntry(transaction: Transaction, incoming: WholeEntry): Promise<Outcome> {
  const { entry, stored } = incoming;
  const found = await transaction.objectStore('entries').get(entry.key);
  const revision = freshToken();
  if (!found) {
    await writeWhole(transaction, { ...incoming, entry: { ...entry, revision } });
    return 'added';
  }
  const here = await readContents(transaction, found);
  const title = found.title ?? entry.title;
  if (includes(here, stored)) {
    await writeEntry(transaction, { ...found, title, deleted: undefined, isUntouched: undefined });
    return found.deleted ? 'added' : 'same';
  }
  if (includes(stored, here)) {
    await writeWhole(transaction, { ...incoming, entry: { ...entry, title, revision } });
    return 'advanced';
  }
  const key = `${entry.key}~${fingerprint(stored)}`;
  const copy = { ...entry, key, original: entry.original ?? entry.key, opened: 0 };
  const outcome = await mergeEntry(transaction, { ...incoming, entry: copy });
  return outcome === 'added' ? 'both' : outcome;
}

/** Adds a result. Where a game has two, the earlier stands, as only the first try counts. Gives true if it was added. */
export async function mergeResult(transaction: Transaction, result: Result): Promise<boolean> {
  const results = transaction.objectStore('results');
  const found = await results.get(result.key);
  if (found && found.time <= result.time) return false;
  await results.put(result, result.key);
  return true;
}

/** Entries and results from outside the library. */
export interface Incoming {
  readonly entries: readonly WholeEntry[];
  readonly results: readonly Result[];
}

/** Merges entries and results. A word list comes into use only if none is in use. */
export async function mergeAll(
  transaction: Transaction,
  { entries, results }: Incoming,
): Promise<{ outcomes: Outcome[]; results: number }> {
  const hasList = (await transaction.objectStore('entries').getAll()).some((entry) => entry.isInUse && !entry.deleted);
  const merged = { outcomes: [] as Outcome[], results: 0 };
  for (const whole of entries) {
    const entry = hasList ? { ...whole.entry, isInUse: undefined } : whole.entry;
    merged.outcomes.push(await mergeEntry(transaction, { ...whole, entry }));
  }
  for (const result of results) merged.results += Number(await mergeResult(transaction, result));
  return merged;
}
