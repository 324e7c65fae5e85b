import type { Snapshot } from './snapshot.ts';
import type { Entry, Result, Stores } from './types.ts';

/** An entry that a page has changed, and its latest contents. */
export interface Unsaved {
  readonly entry: Entry;
  readonly latest: Snapshot;
  /** Whether the last write failed. */
  readonly hasFailed: boolean;
  /** Tries to store it again. */
  save(): Promise<void>;
}

/** The entries of this tab with changes that storage has not taken yet. They stay in the library while the tab lives. */
export const unsaved: Map<string, Unsaved> = new Map();

/** `progress` is a move, an edit or a thumbnail, which come often. `entries` is any other change. */
export type ChangeKind = 'progress' | 'entries';

const listeners = new Set<(kind: ChangeKind) => void>();
const tellListeners = (kind: ChangeKind): void => listeners.forEach((listener) => listener(kind));
let otherTabs: BroadcastChannel | undefined;
try {
  otherTabs = new BroadcastChannel('tortile');
  otherTabs.onmessage = ({ data }) => tellListeners(data);
} catch {
  // Firefox refuses a channel where it refuses storage.
}

/** Tells this tab, and the others, that the library has changed. */
export function announceChange(kind: ChangeKind): void {
  otherTabs?.postMessage(kind);
  tellListeners(kind);
}

/** Returns a cleanup function. */
export function onLibraryChange(listener: (kind: ChangeKind) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Loads something now, and again whenever the library changes. Returns a cleanup function. */
export function watchLibrary<Value>(load: () => Promise<Value>, take: (value: Value) => void): () => void {
  let isLoading = false;
  let isStale = false;
  async function reload(): Promise<void> {
    for (isLoading = true; isStale;) {
      isStale = false;
      const value = await load();
      if (listeners.has(listener)) take(value);
      // A game in another tab can change many times a second.
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    isLoading = false;
  }
  function listener(): void {
    isStale = true;
    if (!isLoading) void reload();
  }
  listener();
  return onLibraryChange(listener);
}

let hasDatabase = false;

/** All of a store, or nothing if storage is blocked. A first visit has no database, and loads no code for one. */
async function readAll<Name extends 'entries' | 'results'>(name: Name): Promise<Stores[Name]['value'][]> {
  try {
    hasDatabase ||= (await indexedDB.databases?.())?.some((database) => database.name === 'tortile') ?? true;
    if (!hasDatabase) return [];
    const { transact } = await import('./database.ts');
    return await transact('readonly', (transaction) => transaction.objectStore(name).getAll());
  } catch {
    return [];
  }
}

/** Every entry, deleted and untouched ones too, the last changed first. With storage blocked, only this tab's. */
export async function allEntries(): Promise<Entry[]> {
  const inMemory = [...unsaved.values()].map((open) => open.entry);
  const stored = await readAll('entries');
  const byKey = new Map([...stored, ...inMemory].map((entry) => [entry.key, entry]));
  return [...byKey.values()].sort((a, b) => b.updated - a.updated);
}

/** Whether the library shows an entry. */
export function isListed({ deleted, isUntouched }: Entry): boolean {
  return !deleted && !isUntouched;
}

/** Whether an entry holds the person's own moves or edits, and was not just dealt, or opened from a link, and looked at. */
export function isWorkedOn({ stage, source, created, updated, isUntouched }: Entry): boolean {
  return stage !== 'new' && !isUntouched && (source === undefined || updated !== created);
}

/** Every result, the oldest first. */
export async function allResults(): Promise<Result[]> {
  const results = await readAll('results');
  if (results.length === 0) return results;
  const { migrateResult } = await import('./older-results.ts');
  return results.map(migrateResult).sort((a, b) => a.time - b.time);
}
