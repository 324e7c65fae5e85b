// Version 1 kept Tortoise's programs and the best results among the preferences, and the word list apart.
// These functions turn them into entries and results, for a browser's storage and for a backup alike.
import * as v from 'valibot';
import type { WholeEntry } from './contents.ts';
import { fingerprint, type Incoming } from './merge.ts';
import { type OwnWords, wordListEntry } from './word-list.ts';
import type { Result } from './types.ts';
import { titleOf } from './upgrades.ts';

const shelfName = 'tortoise-programs';
const recordsPrefix = 'records:';

const shelfSchema = v.array(v.unknown());
const recordsSchema = v.array(v.object({ kind: v.string(), value: v.number(), text: v.string(), date: v.string() }));

/** Version 1 did not store which way a result is better. In these games it was the fewest moves or the least time. */
const lowerIsBetter = ['jigsaw', 'minesweeper', 'mastermind', 'bagels', 'battleship'];

function parsed<Item>(schema: v.GenericSchema<unknown, Item[]>, text: string): Item[] | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The shelf had no dates, only an order, with the newest first. */
function shelfToEntries(programs: readonly unknown[], when: number): WholeEntry[] {
  return programs.map((document, index) => {
    const times = { created: when - index, updated: when - index, opened: 0 };
    const key = `shelf:${fingerprint(document)}`;
    return {
      entry: { key, activity: 'tortoise', revision: '', stage: 'document', title: titleOf(document), ...times },
      stored: { format: 'tortile-document', version: 1, tool: 'tortoise', document },
    };
  });
}

function recordsToResults(activity: string, records: v.InferOutput<typeof recordsSchema>): Result[] {
  const names = records.map(fingerprint);
  return records.map(({ date, kind, ...record }, index) => {
    const isLower = lowerIsBetter.includes(activity) || (activity === 'tetris' && kind === 'Sprint');
    // The same result can be reached twice in a day.
    const repeat = names.slice(0, index).filter((name) => name === names[index]).length;
    return {
      key: `record:${activity}:${names[index]}:${repeat}`,
      activity,
      level: kind,
      date,
      time: Date.parse(date) || 0,
      achievement: { ...record, better: isLower ? 'lower' : 'higher' },
      counts: true,
    };
  });
}

/** The work among some preferences, and the names of the preferences that held it. One that is damaged is left. */
export function workOfVersion1(
  preferences: Readonly<Record<string, string>>,
  words: OwnWords | undefined,
  when: number,
): Incoming & { readonly names: readonly string[] } {
  const work = { entries: words ? [wordListEntry(words)] : [], results: [] as Result[], names: [] as string[] };
  for (const [name, text] of Object.entries(preferences)) {
    const programs = name === shelfName && parsed(shelfSchema, text);
    const records = name.startsWith(recordsPrefix) && parsed(recordsSchema, text);
    if (programs) work.entries.push(...shelfToEntries(programs, when));
    if (records) work.results.push(...recordsToResults(name.slice(recordsPrefix.length), records));
    if (programs || records) work.names.push(name);
  }
  return work;
}
