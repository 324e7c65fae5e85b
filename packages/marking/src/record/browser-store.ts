import * as v from 'valibot';
import { entriesOfFirstForm, firstDecisionSchema } from './first-decisions.ts';
import { mergeRecords } from './merge.ts';
import { entrySchema } from './schema.ts';
import type { ClassRecord, ClassStore, Entry } from './types.ts';

/** What is used of `localStorage`. */
export interface TextStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/**
 * A class whose work is in a page, and whose decisions are in the browser. Each decision has a key of its own, so two tabs
 * cannot write over each other. The keys name the class and not the page, so the page may move.
 */
export class BrowserStore implements ClassStore {
  record: ClassRecord;
  private readonly storage: TextStorage | undefined;
  private readonly prefixes: readonly string[];
  private readonly listeners: Set<(record: ClassRecord) => void> = new Set();
  private readonly read: Set<string> = new Set();
  private readonly unsaved: Set<Entry> = new Set();

  /** `path` is the page's, under which the first release kept its decisions. */
  constructor(record: ClassRecord, storage: TextStorage | undefined, path: string) {
    this.record = record;
    this.storage = storage;
    this.prefixes = record.ids.map((id) => `tortile-class:${id}:`);
    this.refresh();
    this.takeFirstForm(`tortile-marks:${path}:`);
  }

  /** Whether the browser has refused to keep a decision. */
  get isUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  subscribe(listener: (record: ClassRecord) => void): () => void {
    this.listeners.add(listener);
    listener(this.record);
    return () => void this.listeners.delete(listener);
  }

  /** Of a copy that has later work, the decisions are kept. The work stays only while the page is open. */
  add(part: Partial<ClassRecord>): void {
    const known = new Set(this.record.entries.map(({ id }) => id));
    for (const entry of part.entries ?? []) if (!known.has(entry.id)) this.unsaved.add(entry);
    for (const entry of this.unsaved)
      if (this.write(this.prefixes[0] + entry.id, JSON.stringify(entry))) this.unsaved.delete(entry);
    this.merge(part);
  }

  /** Takes in what other tabs have decided. Call it on each `storage` event. */
  refresh(): void {
    const keys = Array.from({ length: this.storage?.length ?? 0 }, (_, index) => this.storage?.key(index) ?? '');
    const news = keys.filter((key) => !this.read.has(key) && this.prefixes.some((prefix) => key.startsWith(prefix)));
    for (const key of news) this.read.add(key);
    this.merge({ entries: news.flatMap((key) => this.parse(entrySchema, key) ?? []) });
  }

  /** They pass to the first class that finds them, and not to a later one in the same folder. */
  private takeFirstForm(prefix: string): void {
    const takenKey = `tortile-taken:${prefix}`;
    const taker = this.storage?.getItem(takenKey);
    if (taker && !this.record.ids.includes(taker)) return;
    const entries = entriesOfFirstForm(this.record, (key) => this.parse(firstDecisionSchema, prefix + key));
    if (entries.length === 0) return;
    this.add({ entries });
    this.write(takenKey, this.record.ids[0]);
  }

  private merge(part: Partial<ClassRecord>): void {
    const merged = mergeRecords(this.record, part);
    if (merged === this.record) return;
    this.record = merged;
    for (const listener of this.listeners) listener(merged);
  }

  private parse<Value>(schema: v.GenericSchema<unknown, Value>, key: string): Value | undefined {
    const text = this.storage?.getItem(key);
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return result.success ? result.output : undefined;
  }

  private write(key: string, value: string): boolean {
    try {
      this.storage?.setItem(key, value);
      return this.storage !== undefined;
    } catch {
      return false;
    }
  }
}
