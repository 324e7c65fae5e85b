import { InputError } from '@tortile/core';
import { countOf, listOf } from '@tortile/engine';
import { download } from '../shell/files.ts';
import { ask, notify } from '../shell/notices.svelte.ts';
import { readBackup, writeBackup } from './backup-format.ts';
import { readWhole } from './contents.ts';
import { transact } from './database.ts';
import { dayOf } from './days.ts';
import { allResults, isListed, unsaved } from './entries.ts';
import { changeLibrary } from './library.ts';
import { mergeAll, type Outcome } from './merge.ts';
import { allPreferences, keyPrefix } from './remembered.svelte.ts';

/** The largest backup that is read, in bytes. Browsers hold no longer text. */
export const mostBackupBytes: number = 500_000_000;

/** Downloads the library, the results and the preferences as one file. It holds what storage has refused, too. */
export async function downloadBackup(): Promise<void> {
  const inMemory = [...unsaved.values()].map(({ entry, latest }) => ({ entry, stored: latest.stored() }));
  const stored = await transact('readonly', async (transaction) => {
    const entries = await transaction.objectStore('entries').getAll();
    const wholes = await Promise.all(entries.map((entry) => readWhole(transaction, entry)));
    return { entries: wholes, preferences: allPreferences() };
  }).catch(() => undefined);
  if (!stored && inMemory.length === 0) {
    throw new InputError('this browser’s storage is blocked, so there is nothing to back up. Allow it for this site.');
  }
  if (!stored) notify('This browser’s storage cannot be read, so the backup holds only this tab’s work.');
  const byKey = new Map([...(stored?.entries ?? []), ...inMemory].map((whole) => [whole.entry.key, whole]));
  const entries = [...byKey.values()].filter(({ entry }) => isListed(entry));
  const file = new Blob(writeBackup({ entries, results: await allResults(), preferences: stored?.preferences ?? {} }));
  if (file.size > mostBackupBytes) {
    throw new InputError(
      'your library is past the limit of 500 MB for a backup. Export and delete its largest entries.',
    );
  }
  download(`tortile-backup-${dayOf()}.json`, file, 'application/json');
}

/** Takes the preferences that this browser has not set. */
function addPreferences(preferences: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(preferences)) {
    const key = keyPrefix + name;
    try {
      if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
    } catch {
      return notify('There was no room for the backup’s preferences.');
    }
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

function describeMerge(outcomes: readonly Outcome[], results: number): string {
  const count = (...wanted: Outcome[]): number => outcomes.filter((outcome) => wanted.includes(outcome)).length;
  const gains = [
    count('added', 'both') > 0 && `added ${countOf(count('added', 'both'), 'entry', 'entries')}`,
    count('advanced') > 0 && `brought ${countOf(count('advanced'), 'game')} up to date`,
    results > 0 && `added ${countOf(results, 'result')}`,
  ].filter((gain) => gain !== false);
  if (gains.length === 0) return 'Everything in this backup is here already.';
  const both = count('both') > 0 ? ` Both versions are kept of ${countOf(count('both'), 'entry', 'entries')}.` : '';
  return `The backup ${listOf(gains)}.${both}`;
}

/** Checks a backup, asks, and merges it into the library. */
export async function restoreBackup(json: unknown): Promise<void> {
  const backup = readBackup(json);
  const holds = `${countOf(backup.entries.length, 'entry', 'entries')} and ${countOf(backup.results.length, 'result')}`;
  const text = `It holds ${holds}. They join your library, and nothing here is lost.`;
  if ((await ask('Restore this backup?', text, ['Restore', 'Cancel'])) !== 'Restore') return;
  const { outcomes, results } = await changeLibrary((transaction) => mergeAll(transaction, backup));
  addPreferences(backup.preferences);
  notify(describeMerge(outcomes, results));
}
