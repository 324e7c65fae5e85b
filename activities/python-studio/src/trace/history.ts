import type { DrawEvent, Item } from '@tortile/python';
import { Stack, type Version } from './stack.ts';

interface Change {
  readonly stack: Stack;
  readonly slot: number;
  readonly before: Version | undefined;
  after: Version | undefined;
}

type ItemEvent = Extract<DrawEvent, { id: number }>;

/** Where an id is, and what it shows. */
interface Place {
  readonly slot: number;
  stack: Stack;
  version: Version | undefined;
}

/** An item that has only moved or changed its colour keeps the step that made it. */
function versionOf(item: Item, step: number, before: Version | undefined): Version {
  const coords = item.type === 'line' ? item.coords.slice() : [];
  const length = 'coords' in item ? item.coords.length : 0;
  const isSame = item.line !== undefined && before?.item.line === item.line && before.item.file === item.file;
  const made = isSame && before.length === length ? before.steps[0] : step;
  return { item, coords, steps: new Array<number>(Math.max(1, coords.length / 2)).fill(made), length };
}

/** Every change to the items of a program's canvases, each of which can be made and unmade. */
export class History {
  private readonly stacks: Map<number | undefined, Stack> = new Map();
  private readonly changes: Change[] = [];
  /** Once it is closed, all later changes to a slot are folded into one. */
  private later: Map<number, Change> | undefined;
  /** How many changes the stacks have had; `Infinity` if they have the later ones too. */
  private shown: number = 0;
  private readonly latest: Map<number, Place> = new Map();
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
      const slot = event.type === 'raise' ? ++this.top : --this.bottom;
      const moved = { slot, stack: known?.stack ?? this.stackOf(undefined), version: known?.version };
      if (known) this.change(known, known.version, undefined);
      this.change(moved, undefined, moved.version);
      this.latest.set(event.id, moved);
      return;
    }
    if (!known) return;
    const before = known.version;
    if (event.type === 'set') {
      known.stack = this.stackOf(event.canvas);
      known.version = event.item ? versionOf(event.item, step, before) : undefined;
    } else if (event.type === 'remove') {
      known.version = undefined;
      this.latest.delete(event.id);
    } else if (event.type === 'extend' && before?.item.type === 'line') {
      for (const value of event.coords) before.coords.push(value);
      while (before.steps.length < before.coords.length / 2) before.steps.push(step);
      known.version = { ...before, length: before.coords.length };
    }
    this.change(known, before, known.version);
  }

  /** A canvas's items after this many changes, or after all of them for `Infinity`. It is one stack, moved to and fro. */
  at(count: number, canvas: number | undefined): Stack {
    this.moveTo(count);
    return this.stackOf(canvas);
  }

  private stackOf(canvas: number | undefined): Stack {
    const stack = this.stacks.get(canvas) ?? new Stack();
    this.stacks.set(canvas, stack);
    return stack;
  }

  private moveTo(count: number): void {
    const { changes, later } = this;
    if (this.shown === Infinity) {
      if (count === Infinity) return;
      for (const { stack, slot, before } of later?.values() ?? []) stack.put(slot, before);
      this.shown = changes.length;
    }
    const wanted = Math.min(count, changes.length);
    // A slot that changes many times on the way is written once.
    const [made, unmade] = [new Map<number, Change>(), new Map<number, Change>()];
    for (; this.shown < wanted; this.shown++) made.set(changes[this.shown].slot, changes[this.shown]);
    for (; this.shown > wanted; this.shown--) unmade.set(changes[this.shown - 1].slot, changes[this.shown - 1]);
    if (later && count === Infinity) {
      for (const change of later.values()) made.set(change.slot, change);
      this.shown = Infinity;
    }
    for (const { stack, slot, after } of made.values()) stack.put(slot, after);
    for (const { stack, slot, before } of unmade.values()) stack.put(slot, before);
  }

  private change({ stack, slot }: Place, before: Version | undefined, after: Version | undefined): void {
    if (before === after) return;
    if (!this.later) return void this.changes.push({ stack, slot, before, after });
    const folded = this.later.get(slot) ?? { stack, slot, before, after };
    folded.after = after;
    if (folded.before === after) this.later.delete(slot);
    else this.later.set(slot, folded);
    if (this.shown === Infinity) stack.put(slot, after);
  }
}
