import type { DrawEvent, Item } from '@tortile/python';
import { Stack, type Version } from './stack.ts';

interface Change {
  readonly slot: number;
  readonly before: Version | undefined;
  after: Version | undefined;
}

type ItemEvent = Extract<DrawEvent, { id: number }>;

function versionOf(item: Item, step: number): Version {
  const coords = item.type === 'line' ? item.coords.slice() : [];
  const steps = new Array<number>(Math.max(1, coords.length / 2)).fill(step);
  return { item, coords, steps, length: 'coords' in item ? item.coords.length : 0 };
}

/** Every change to a window's items, each of which can be made and unmade. */
export class History {
  private readonly stack: Stack = new Stack();
  private readonly changes: Change[] = [];
  /** Once it is closed, all later changes to a slot are folded into one. */
  private later: Map<number, Change> | undefined;
  /** How many changes the stack has had; `Infinity` if it has the later ones too. */
  private shown: number = 0;
  private readonly latest: Map<number, { slot: number; version: Version | undefined }> = new Map();
  private top: number = 0;
  private bottom: number = 0;

  /** How many changes can be visited one by one. */
  get length(): number {
    return this.changes.length;
  }

  /** Keeps only the outcome of changes from now on, so that an endless program takes no more memory. */
  close(): void {
    this.later ??= new Map();
  }

  add(event: ItemEvent, step: number): void {
    // A new id goes on top by itself.
    if (event.type === 'set' && !this.latest.has(event.id)) this.add({ type: 'raise', id: event.id }, step);
    const known = this.latest.get(event.id);
    if (event.type === 'raise' || event.type === 'lower') {
      if (event.type === 'raise' && known?.slot === this.top) return;
      const moved = { slot: event.type === 'raise' ? ++this.top : --this.bottom, version: known?.version };
      if (known) this.change(known.slot, known.version, undefined);
      this.change(moved.slot, undefined, moved.version);
      this.latest.set(event.id, moved);
      return;
    }
    if (!known) return;
    const before = known.version;
    if (event.type === 'set') known.version = event.item ? versionOf(event.item, step) : undefined;
    else if (event.type === 'remove') {
      known.version = undefined;
      this.latest.delete(event.id);
    } else if (event.type === 'extend' && before?.item.type === 'line') {
      for (const value of event.coords) before.coords.push(value);
      while (before.steps.length < before.coords.length / 2) before.steps.push(step);
      known.version = { ...before, length: before.coords.length };
    }
    this.change(known.slot, before, known.version);
  }

  /** The items after this many changes, or after all of them for `Infinity`. It is one stack, moved to and fro. */
  at(count: number): Stack {
    const { stack, changes, later } = this;
    if (this.shown === Infinity) {
      if (count === Infinity) return stack;
      for (const { slot, before } of later?.values() ?? []) stack.put(slot, before);
      this.shown = changes.length;
    }
    const wanted = Math.min(count, changes.length);
    // A slot that changes many times on the way is written once.
    const outcome = new Map<number, Version | undefined>();
    for (; this.shown < wanted; this.shown++) outcome.set(changes[this.shown].slot, changes[this.shown].after);
    for (; this.shown > wanted; this.shown--) outcome.set(changes[this.shown - 1].slot, changes[this.shown - 1].before);
    if (later && count === Infinity) {
      for (const { slot, after } of later.values()) outcome.set(slot, after);
      this.shown = Infinity;
    }
    for (const [slot, version] of outcome) stack.put(slot, version);
    return stack;
  }

  private change(slot: number, before: Version | undefined, after: Version | undefined): void {
    if (before === after) return;
    if (!this.later) return void this.changes.push({ slot, before, after });
    const folded = this.later.get(slot) ?? { slot, before, after };
    folded.after = after;
    if (folded.before === after) this.later.delete(slot);
    else this.later.set(slot, folded);
    if (this.shown === Infinity) this.stack.put(slot, after);
  }
}
