import { InputError } from '@tortile/core';
import { validate } from '@tortile/core/json';
import * as v from 'valibot';
import type { WholeEntry } from './contents.ts';
import type { Incoming } from './merge.ts';
import { ownWordsSchema, wordListId } from './word-list.ts';
import { entryOfSlot } from './upgrades.ts';
import { workOfVersion1 } from './version-1.ts';

const format = 'tortile-backup';
const version = 3;

/** What a backup holds, whichever version it is. */
export interface Backup extends Incoming {
  readonly preferences: Readonly<Record<string, string>>;
}

const text = v.optional(v.string());
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const date = v.pipe(v.string(), v.isoDate());
const better = v.picklist(['higher', 'lower']);
const preferencesSchema = v.record(v.string(), v.string());

/** Only the envelope is checked. An entry that cannot be opened is still carried over, and says why when it is opened. */
const storedSchema = v.variant('format', [
  v.looseObject({ format: v.literal('tortile-save'), activity: v.string(), actions: v.array(v.unknown()) }),
  v.looseObject({ format: v.literal('tortile-document'), tool: v.string(), document: v.unknown() }),
]);

const version1Schema = v.object({
  pages: v.array(v.object({ updated: time, progress: text, stored: storedSchema })),
  preferences: preferencesSchema,
  words: v.optional(ownWordsSchema),
});

const entrySchema = v.object({
  key: v.pipe(v.string(), v.nonEmpty()),
  stage: v.picklist(['new', 'playing', 'finished', 'document']),
  title: text,
  subject: text,
  level: text,
  progress: text,
  created: time,
  updated: time,
  day: v.optional(date),
  original: text,
  source: text,
  isInUse: v.optional(v.boolean()),
  view: v.optional(v.unknown()),
  thumbnail: v.optional(v.pipe(v.string(), v.startsWith('data:image/jpeg;base64,'))),
  stored: storedSchema,
});

const resultSchema = v.object({
  key: v.string(),
  activity: v.string(),
  level: v.string(),
  ending: v.optional(v.picklist(['won', 'lost', 'drawn', 'finished'])),
  date: v.string(),
  time,
  day: v.optional(date),
  achievement: v.optional(v.object({ value: v.number(), better, text: v.string() })),
  measures: v.optional(
    v.array(v.object({ name: v.string(), value: v.number(), better: v.optional(better), text: v.string() })),
  ),
  counts: v.boolean(),
});

const backupSchema = v.object({
  version: v.picklist([2, version]),
  entries: v.array(entrySchema),
  results: v.array(resultSchema),
  preferences: preferencesSchema,
});

function ownerOf(stored: v.InferOutput<typeof storedSchema>): string {
  return stored.format === 'tortile-save' ? stored.activity : stored.tool;
}

function pagesToEntries(json: unknown): Backup {
  const { pages, preferences, words } = validate(version1Schema, json);
  const slots = pages.map(({ stored, ...slot }) => {
    const hasMoves = stored.format === 'tortile-save' && stored.actions.length > 0;
    return { entry: entryOfSlot({ ...slot, id: ownerOf(stored), revision: '' }, stored, hasMoves), stored };
  });
  const { entries, results, names } = workOfVersion1(preferences, words, Date.now());
  const others = Object.entries(preferences).filter(([name]) => !names.includes(name));
  return { entries: [...slots, ...entries], results, preferences: Object.fromEntries(others) };
}

export function isBackup(json: unknown): boolean {
  return Object(json).format === format;
}

/** Checks a backup of any version, given as parsed JSON. */
export function readBackup(json: unknown): Backup {
  const claimed = Object(json).version;
  if (claimed === 1) return pagesToEntries(json);
  if (claimed > version) throw new InputError('this backup is from a newer Tortile. Update Tortile to restore it.');
  const backup = validate(backupSchema, json);
  const entries = backup.entries.map(({ stored, thumbnail, ...entry }, index) => {
    const activity = ownerOf(stored);
    if (activity === wordListId) validate(ownWordsSchema, stored.document, `entries[${index}].stored.document`);
    const isInUse = activity === wordListId && entry.isInUse;
    return { entry: { ...entry, activity, isInUse, revision: '', opened: entry.updated }, stored, thumbnail };
  });
  return { ...backup, entries };
}

function entryText({ entry, stored, thumbnail }: WholeEntry): string {
  const kept = Object.entries(entry).filter(([name]) => name in entrySchema.entries);
  return JSON.stringify({ ...Object.fromEntries(kept), thumbnail, stored });
}

/** A backup's JSON, in parts, with an entry to a line. */
export function writeBackup({ entries, results, preferences }: Backup): string[] {
  const start = JSON.stringify({ format, version, preferences, results }).slice(0, -1);
  return [
    `${start},"entries":[`,
    ...entries.map((whole, index) => `${index ? ',' : ''}\n${entryText(whole)}`),
    '\n]}\n',
  ];
}
