import { InputError, type Scene } from '@tortile/core';
import { type Surface, unpackLink } from '@tortile/engine';
import { untrack } from 'svelte';
import { isEmbedded, postToParent } from '../shell/embedding.ts';
import { download } from '../shell/files.ts';
import { giveFile } from '../shell/given-files.ts';
import { attempt, describeError, notices } from '../shell/notices.svelte.ts';
import { type Arrival, route } from '../shell/route.svelte.ts';
import { dailies, dailyKey, isPlayableDay } from '../today/dailies.ts';
import { begunDaily } from '../today/own-daily.ts';
import { allEntries, isWorkedOn, onLibraryChange, unsaved } from './entries.ts';
import { readEntry } from './library.ts';
import { fingerprint } from './merge.ts';
import { newEntry, OpenEntry } from './open-entry.ts';
import { noteWork } from './persistence.ts';
import { isSameWork, type Snapshot } from './snapshot.ts';
import { TabCopy } from './tab-copy.ts';
import { WhenIdle } from './thumbnails.ts';
import type { Entry } from './types.ts';

/** A save or a document that has been checked. */
export interface Prepared {
  /** If it is a daily game that is still to be finished, its day. */
  readonly day?: string;
  /** Puts it on the page, with the `view` of its last snapshot. Only a link or a file has none. */
  show(view?: unknown): void;
  thumbnail(surface: Surface): Scene;
}

/** A game or a tool, as far as keeping it goes. */
export interface Work {
  readonly id: string;
  /** In a game, each new setup is a new entry. */
  readonly isGame: boolean;
  /** Throws an `InputError` if the save or the document cannot be opened. */
  prepare(json: unknown): Prepared;
  /** Shows what a first visit shows. */
  begin(): Promise<unknown> | void;
  /** Deals the game of a day. */
  beginDaily?(day: string): Promise<unknown>;
  /** The day of a daily game that was dealt from the page's own form. */
  dayOf?(setup: unknown): string | undefined;
  snapshot(): Snapshot;
}

/** What the page must say about saving. */
export type Trouble =
  | { readonly kind: 'storage' }
  | { readonly kind: 'conflict'; readonly otherKey: string }
  | { readonly kind: 'unreadable'; readonly json: unknown; readonly reason: string };

/** Ties a page to the library: it opens entries, links and files, and stores each change. Nothing is ever replaced. */
export class Autosave {
  readonly work: Work;
  isReady: boolean = $state(false);
  trouble: Trouble | undefined = $state.raw();
  /** The key of the entry on the page. */
  key: string | undefined = $state();
  /** Whether the entry on the page holds the person's own moves or edits. */
  hasWork: boolean = $state(false);
  private writes: number = $state(0);
  private tasks: number = $state(0);
  private current: OpenEntry | undefined;
  /** While something is being put on the page, its changes are not those of the entry that is being left. */
  private isSwitching: boolean = false;
  private isClosed: boolean = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly tabCopy: TabCopy | undefined = isEmbedded ? new TabCopy() : undefined;
  private readonly thumbnails: WhenIdle = new WhenIdle(async () => (await this.current?.updateThumbnail()) ?? 0);

  constructor(work: Work) {
    this.work = work;
  }

  get isBusy(): boolean {
    return this.writes + this.tasks > 0;
  }

  get entry(): Entry | undefined {
    return this.current?.entry;
  }

  /** What a download is called: the entry's title, or the page's id. */
  get fileName(): string {
    return this.entry?.title?.trim() || this.work.id;
  }

  /** Follows the tab and the person's hands. Returns a cleanup function. */
  start(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    const followTab = (): void => void (document.hidden ? this.thumbnails.now() : this.refresh());
    document.addEventListener('visibilitychange', followTab, options);
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
      addEventListener(type, () => this.thumbnails.postpone(), options);
    }
    const stopWatching = onLibraryChange((kind) => void (kind === 'entries' && this.refresh()));
    return () => {
      listening.abort();
      stopWatching();
      this.isClosed = true;
      setTimeout(() => void this.thumbnails.now());
    };
  }

  /** Opens what has arrived. If that leaves the page empty, opens the entry that it had last. */
  receive(arrival: Arrival | undefined): Promise<void> {
    return this.inTurn(async () => {
      if (!this.current) await attempt(() => this.openTabCopy());
      if (arrival && (this.isReady || !this.current)) await attempt(() => this.openArrival(arrival));
      if (!this.current) await attempt(() => this.openLast());
      this.isReady = this.current !== undefined;
      this.showAddress();
      // The page starts to listen for files once it is ready.
      if (arrival && 'file' in arrival) setTimeout(() => giveFile(arrival.file));
    });
  }

  /** Catches up with a rename, a deletion, a restored backup or another tab's moves. */
  private refresh(): Promise<void> {
    return this.inTurn(async () => {
      const { current } = this;
      if (!current) return;
      const { revision } = current.entry;
      const found = (await allEntries()).find(({ key }) => key === current.entry.key);
      // A write of this page's own, still going or ended since the list was read, is no news.
      if (!found || current !== this.current || unsaved.has(found.key) || current.entry.revision !== revision) return;
      if (found.deleted) await attempt(() => this.openLast());
      else if (found.revision !== current.entry.revision) await this.openEntry(found.key);
      else current.entry = { ...current.entry, title: found.title };
    });
  }

  /** Makes a new entry of what `show` puts on the page. An untouched one is not listed until someone works on it. */
  addEntry(show: () => void, fields: Partial<Entry> = {}): void {
    this.quietly(show);
    this.adopt(new OpenEntry(newEntry(this.work.id, fields), this.work.snapshot()));
  }

  /** Starts on what a first visit shows. */
  beginAnew(): Promise<void> {
    return this.inTurn(() => attempt(() => this.begin({ isUntouched: true }, () => this.work.begin())));
  }

  /** Stores the page as it now stands. */
  save(): void {
    const { current, work } = this;
    if (!current || this.isSwitching) return;
    const snapshot = work.snapshot();
    if (work.isGame && snapshot.base !== current.latest.base) {
      // A frame goes on with its last game when the course page is opened again.
      const source = isEmbedded ? current.entry.source : undefined;
      const day = work.dayOf?.(snapshot.base);
      return this.addEntry(() => undefined, { source, ...(day && { day, original: dailyKey(work.id, day) }) });
    }
    if (!isSameWork(current.latest, snapshot)) {
      this.thumbnails.request();
      this.report(snapshot);
      notices.dropOutdated();
      noteWork(snapshot.summary.stage);
    }
    void this.write(current, snapshot);
  }

  dismissTrouble(): void {
    this.trouble = undefined;
  }

  /** Brings the open entry's thumbnail up to date. Set `hasChanged` if it depends on more than the document. */
  updateThumbnail(hasChanged: boolean = false): Promise<void> {
    if (hasChanged) this.current?.forgetThumbnail();
    return this.thumbnails.now();
  }

  saveToFile(json: unknown = this.work.snapshot().stored()): void {
    download(`${this.fileName}.tortile.json`, `${JSON.stringify(json)}\n`, 'application/json');
  }

  private async inTurn(task: () => Promise<unknown>): Promise<void> {
    untrack(() => this.tasks++);
    this.queue = this.queue.then(() => this.isClosed || attempt(task));
    await this.queue;
    this.tasks--;
  }

  private async openArrival(arrival: Arrival): Promise<void> {
    if ('entry' in arrival) {
      if (arrival.entry !== this.key) await this.openEntry(arrival.entry);
    } else if ('day' in arrival) await this.openDaily(arrival.day);
    else if ('link' in arrival) await this.openLink(unpackLink(arrival.link));
    else if ('json' in arrival) await this.openJson(arrival.json);
  }

  private openTabCopy(): void {
    const copy = this.tabCopy?.read();
    if (!copy) return;
    const { stored, view = {}, source } = copy;
    this.addEntry(() => this.work.prepare(stored).show(view), { source, created: Date.now() - 1 });
  }

  /** A link that is opened again goes on with what the person has made of it. */
  private async openLink(json: unknown): Promise<void> {
    const source = fingerprint(json);
    if (!(await this.openLatest((entry) => entry.source === source && isWorkedOn(entry)))) return this.openJson(json);
    if (isEmbedded) return;
    const run = (): Promise<void> => this.receive({ json });
    const actions = [{ label: 'Start again from the link', run }];
    notices.add({ text: 'This is where you left off.', isProblem: false, givesWay: true, actions });
  }

  /** Opens a save or a document as it is. Doing so twice makes one entry, unless that has been worked on. */
  private async openJson(json: unknown): Promise<void> {
    const { day, show } = this.work.prepare(json);
    const source = fingerprint(json);
    const isAsItCame = await this.openLatest((entry) => entry.source === source && entry.updated === entry.created);
    // The person may have left the page while the library was read.
    if (isAsItCame || this.isClosed) return;
    this.addEntry(() => show(), { source, ...(day && { day, original: dailyKey(this.work.id, day) }) });
  }

  private async openDaily(day: string): Promise<void> {
    const { work } = this;
    if (!work.beginDaily || !isPlayableDay(day)) {
      throw new InputError('there is no daily game for that day. Choose one under Today, on the home page.');
    }
    const key = dailyKey(work.id, day);
    const entries = await allEntries();
    const first = entries.find((entry) => entry.key === key);
    const own = begunDaily(entries, work.id, day) ?? (first?.deleted || dailies[work.id].hasSizes ? undefined : first);
    if (own && (await this.openEntry(own.key))) return;
    await this.begin({ ...(first ? { original: key } : { key }), day, isUntouched: true }, async () =>
      work.beginDaily?.(day),
    );
  }

  private async openLast(): Promise<void> {
    if (!(await this.openLatest(() => true))) await this.begin({ isUntouched: true }, () => this.work.begin());
  }

  private async openLatest(isWanted: (entry: Entry) => boolean): Promise<boolean> {
    const own = (await allEntries()).filter((entry) => entry.activity === this.work.id && !entry.deleted);
    const [latest] = own.filter(isWanted).sort((a, b) => b.opened - a.opened);
    return latest !== undefined && this.openEntry(latest.key);
  }

  /** Gives false if there is no such entry, or it cannot be opened. Then it stays as it is. */
  private async openEntry(key: string): Promise<boolean> {
    const found = await readEntry(key).catch(() => undefined);
    if (found?.entry.activity !== this.work.id || this.isClosed) return false;
    try {
      const prepared = this.work.prepare(found.stored);
      this.quietly(() => prepared.show(found.entry.view ?? {}));
    } catch (error) {
      this.trouble = { kind: 'unreadable', json: found.stored, reason: describeError(error) };
      return false;
    }
    const snapshot = this.work.snapshot();
    const held = unsaved.get(key);
    const isHeld = held instanceof OpenEntry;
    if (isHeld) held.reopen(snapshot);
    this.adopt(isHeld ? held : OpenEntry.fromStorage(found.entry, found.stored, snapshot));
    return true;
  }

  private async begin(fields: Partial<Entry>, deal: () => Promise<unknown> | void): Promise<void> {
    if (this.isClosed) return;
    this.isSwitching = true;
    try {
      if ((await deal()) === false || this.isClosed) return;
    } finally {
      this.isSwitching = false;
    }
    this.adopt(new OpenEntry(newEntry(this.work.id, fields), this.work.snapshot()));
  }

  private quietly(show: () => void): void {
    this.isSwitching = true;
    try {
      show();
    } finally {
      this.isSwitching = false;
    }
  }

  private adopt(next: OpenEntry): void {
    const left = this.current;
    if (left && left.entry.key !== next.entry.key) {
      void left.dropIfUntouched();
      setTimeout(() => void left.updateThumbnail());
      this.trouble = undefined;
    }
    this.current = next;
    this.key = next.entry.key;
    next.onfork = (otherKey) => {
      if (this.current !== next) return;
      this.key = next.entry.key;
      this.trouble = { kind: 'conflict', otherKey };
      this.showAddress();
    };
    next.onmerge = () => void this.refresh();
    if (this.isReady) this.showAddress();
    this.thumbnails.request();
    this.report(next.latest);
    void this.write(next, next.latest);
  }

  private async write(entry: OpenEntry, snapshot: Snapshot): Promise<void> {
    untrack(() => this.writes++);
    await entry.save(snapshot);
    this.writes--;
    if (entry !== this.current) return;
    this.hasWork = isWorkedOn(entry.entry);
    this.tabCopy?.keep(entry.hasFailed && this.hasWork ? entry : undefined);
    if (entry.hasFailed && this.trouble?.kind !== 'storage') this.trouble = { kind: 'storage' };
    if (entry.hasFailed || this.trouble?.kind !== 'storage') return;
    this.trouble = undefined;
    for (const other of unsaved.values()) void other.save();
  }

  private showAddress(): void {
    if (!this.isClosed) route.showEntry(this.work.id, this.key);
  }

  private report({ summary, last }: Snapshot): void {
    const { stage, level, progress } = summary;
    postToParent({ type: 'progress', activity: this.work.id, stage, level, message: progress, moves: last?.number });
  }
}
