import { erase, readContents, writeChange, writeEntry } from './contents.ts';
import { transact } from './database.ts';
import { announceChange, unsaved } from './entries.ts';
import { changeBetween, isSameWork, type Snapshot } from './snapshot.ts';
import { drawThumbnail, storeThumbnail } from './thumbnails.ts';
import { freshToken } from './token.ts';
import type { Entry, Transaction } from './types.ts';

/** A new entry with a key of its own. */
export function newEntry(activity: string, fields: Partial<Entry>): Entry {
  const now = Date.now();
  const times = { created: now, updated: now, opened: now };
  return { key: freshToken(), activity, revision: freshToken(), stage: 'new', ...times, ...fields };
}

/** What a copy of an entry keeps of it. */
export function copyOf(entry: Entry): Entry {
  const { activity, key, original = key, stage, title, subject, level, progress, day, view } = entry;
  return newEntry(activity, { original, stage, title, subject, level, progress, day, view });
}

/** The labels of a save or a document that say which form its contents are in. A migration changes them. */
function formOf(stored: object): string {
  const contents = ['setup', 'actions', 'document', 'helped', 'time'];
  return Object.entries(stored)
    .filter(([name]) => !contents.includes(name))
    .sort()
    .join();
}

/** An entry that a page has open. It stores each change in turn, and never writes over another tab's. */
export class OpenEntry {
  /** The entry as it will be once `latest` is stored. */
  entry: Entry;
  latest: Snapshot;
  /** Whether the last write failed. */
  hasFailed: boolean = false;
  /** Hears that another tab had changed the entry with this key, so this one has become a copy. */
  onfork: ((key: string) => void) | undefined;
  /** Hears that another tab's changes were merged with these, so that more is stored than the page has. */
  onmerge: (() => void) | undefined;
  private hasMerged: boolean = false;
  private stored: Snapshot | undefined;
  /** Whether the stored contents are in an older form than `stored`, so that nothing can be appended to them. */
  private needsRewrite: boolean = false;
  private pictured: Snapshot | undefined;
  private writing: Promise<void> | undefined;
  private isStale: boolean = false;

  constructor(entry: Entry, snapshot: Snapshot) {
    this.entry = { ...entry, ...snapshot.summary };
    this.latest = snapshot;
  }

  /** An entry whose contents, `json`, were just read from storage. */
  static fromStorage(entry: Entry, json: object, snapshot: Snapshot): OpenEntry {
    const open = new OpenEntry({ ...entry, opened: Date.now(), deleted: undefined }, snapshot);
    open.stored = snapshot;
    if ((entry.pictured ?? 0) >= entry.updated) open.pictured = snapshot;
    open.needsRewrite = formOf(snapshot.head()) !== formOf(json);
    return open;
  }

  /** Goes on from a page that has read `latest` in again. */
  reopen(snapshot: Snapshot): void {
    this.entry = { ...this.entry, opened: Date.now() };
    this.latest = snapshot;
  }

  /** Stores a snapshot. Those given during a write are stored together after it. */
  save(snapshot: Snapshot = this.latest): Promise<void> {
    const { entry } = this;
    const isWorkedOn = !isSameWork(this.latest, snapshot);
    this.entry = {
      ...entry,
      ...snapshot.summary,
      extras: snapshot.extras,
      view: snapshot.view,
      // It differs from `created` exactly if the entry has been worked on.
      ...(isWorkedOn && { updated: Math.max(Date.now(), entry.created + 1), opened: Date.now() }),
      ...(isWorkedOn && snapshot.summary.stage !== 'new' && { isUntouched: undefined }),
    };
    this.latest = snapshot;
    this.isStale = true;
    unsaved.set(entry.key, this);
    return (this.writing ??= this.writeAll());
  }

  /** Draws and stores the thumbnail, unless it is up to date. Gives the milliseconds that drawing took. */
  async updateThumbnail(): Promise<number> {
    const { latest } = this;
    if (this.entry.isUntouched || isSameWork(this.pictured, latest)) return 0;
    this.pictured = latest;
    const start = performance.now();
    const thumbnail = await drawThumbnail(latest.thumbnail);
    const cost = performance.now() - start;
    await this.writing;
    await storeThumbnail(this.entry.key, thumbnail);
    return cost;
  }

  forgetThumbnail(): void {
    this.pictured = undefined;
  }

  /** Drops the entry if nobody has worked on it, here or in another tab. */
  async dropIfUntouched(): Promise<void> {
    if (!this.entry.isUntouched) return;
    await this.writing;
    const { key } = this.entry;
    unsaved.delete(key);
    await transact('readwrite', async (transaction) => {
      if ((await transaction.objectStore('entries').get(key))?.isUntouched) await erase(transaction, key);
    }).catch(() => undefined);
  }

  private async writeAll(): Promise<void> {
    const hadFailed = this.hasFailed;
    let isNews = false;
    try {
      while (this.isStale) {
        this.isStale = false;
        isNews ||= !isSameWork(this.stored, this.latest);
        await this.writeLatest();
      }
      unsaved.delete(this.entry.key);
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    this.writing = undefined;
    if (isNews || hadFailed !== this.hasFailed) announceChange('progress');
    if (this.hasMerged) this.onmerge?.();
  }

  private async writeLatest(): Promise<void> {
    const { entry, latest } = this;
    const written = await transact('readwrite', (transaction) => this.write(transaction, entry, latest));
    if (!written) return;
    if (!isSameWork(this.stored, latest)) this.needsRewrite = false;
    this.stored = latest;
    const { key, revision, original, title } = written;
    this.entry = { ...this.entry, key, revision, original, title, ...this.latest.summary };
    if (key === entry.key) return;
    unsaved.delete(entry.key);
    this.forgetThumbnail();
    this.onfork?.(entry.key);
  }

  /** Gives the entry as it was written, or nothing if there was no need. */
  private async write(transaction: Transaction, entry: Entry, snapshot: Snapshot): Promise<Entry | undefined> {
    const found = await transaction.objectStore('entries').get(entry.key);
    const isAsLeft = found?.revision === entry.revision;
    const isWorkedOn = !isSameWork(this.stored, snapshot);
    // A clock that has run on is no reason to copy an entry, or to bring back one that was deleted.
    if (!isWorkedOn && (!isAsLeft || (found.deleted ?? 0) > entry.opened)) return undefined;
    if (found && !isAsLeft && !found.deleted && snapshot.mergedWith) {
      const head = snapshot.mergedWith(await readContents(transaction, found));
      await writeEntry(transaction, { ...entry, revision: freshToken() });
      await writeChange(transaction, entry.key, { head, kept: 0, actions: [] });
      this.hasMerged = true;
      // It keeps its old revision, so each write is a merge until the page has read the whole again.
      return entry;
    }
    // Another tab can name a game, or draw its thumbnail, without making a new revision.
    const shared = isAsLeft && { title: found.title, pictured: found.pictured, ...snapshot.summary };
    const copy = found && !isAsLeft && { key: freshToken(), original: entry.original ?? entry.key };
    const written = { ...entry, ...shared, ...copy, ...(isWorkedOn && { revision: freshToken() }) };
    await writeEntry(transaction, written);
    const known = isAsLeft && !this.needsRewrite ? this.stored : undefined;
    if (isWorkedOn) await writeChange(transaction, written.key, changeBetween(known, snapshot));
    return written;
  }
}
