// The second half of a double tap must not land on whatever the first has put under the finger. There is one person at
// the screen, so the state here is shared by every board and button of the page.
import type { Point } from '@tortile/core';
import { wander } from './board/wander.ts';

/** A tap, a click, or a press of Enter or Space. */
interface Tap {
  /** Where on the screen a pointer went down, or else the key. */
  readonly point?: Point;
  readonly key?: string;
  readonly control: Element | null;
  readonly name: string | undefined;
  time: number;
  isOnSwitch?: boolean;
  /** Set if it played a move: whether another press may follow at once. */
  allowsAnother?(isSameControl: boolean): boolean;
}

/** The id on a board at a point of the screen or, with no point, under its cursor. */
type NameAt = (point: Point | undefined) => string | undefined;

/** Two taps are one double tap if the second begins within this many milliseconds, and this many CSS pixels. */
const interval = 400;
const reach = { mouse: 8, touch: 28 };
const controls = '[data-board], button, a, summary, label, input, select, textarea, [contenteditable=true], dialog';

const boards = new WeakMap<Element, NameAt>();
const judged = new WeakMap<Event, boolean>();
let first: Tap | undefined;
/** The second tap, while it is being dropped. */
let echo: Tap | undefined;

const kindOf = (event: PointerEvent): 'mouse' | 'touch' => (event.pointerType === 'mouse' ? 'mouse' : 'touch');
const distance = (from: Point, event: PointerEvent): number =>
  Math.hypot(event.clientX - from.x, event.clientY - from.y);

/** Lets the guard tell one control of a board from another. */
export function describeBoard(board: Element, nameAt: NameAt): void {
  boards.set(board, nameAt);
}

/** Says that the latest tap played a move. */
export function noteMove(allowsAnother: (isSameControl: boolean) => boolean): void {
  if (first) first.allowsAnother = allowsAnother;
}

/** Says that the latest tap threw a switch, which a second would throw back. */
export function noteSwitch(): void {
  if (first) first.isOnSwitch = true;
}

/** Whether a pointer going down is the second half of a double tap. */
export function isEcho(event: PointerEvent): boolean {
  return judged.get(event) === true;
}

function nameOf(control: Element | null, point: Point | undefined): string | undefined {
  if (control?.matches('button, a')) return `${control.textContent} ${control.getAttribute('aria-pressed')}`;
  return (control && boards.get(control)?.(point)) ?? undefined;
}

/** A second tap is meant only if it is on the same control, which still says the same, and the first played no move and threw no switch. */
function isUnmeant(before: Tap, tap: Tap): boolean {
  // Enter in a field, or on nothing, may move the focus for the next Enter to use.
  const wasOnAControl = tap.point !== undefined || before.name !== undefined || before.allowsAnother !== undefined;
  if (tap.control !== before.control && before.control !== null) return wasOnAControl;
  if (before.allowsAnother) return !before.allowsAnother(tap.name === before.name);
  if (tap.control?.hasAttribute('data-once') || (before.isOnSwitch && tap.name === before.name)) return true;
  return before.name !== undefined && nameOf(before.control, before.point) !== before.name;
}

function judge(event: Event, how: Pick<Tap, 'point' | 'key'>, isClose: boolean): boolean {
  const control = (event.target as Element).closest?.(controls) ?? null;
  const tap = { ...how, control, name: nameOf(control, how.point), time: event.timeStamp };
  echo = first && isClose && isUnmeant(first, tap) ? tap : undefined;
  if (!echo) first = tap;
  judged.set(event, echo !== undefined);
  return echo !== undefined;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onpointerdown(event: PointerEvent): void {
  if (judged.has(event)) return;
  if (!event.isPrimary || event.button !== 0) return void (first = echo = undefined);
  const isNear = first?.point !== undefined && distance(first.point, event) <= reach[kindOf(event)];
  const isSoon = event.timeStamp - (first?.time ?? 0) <= interval;
  judge(event, { point: { x: event.clientX, y: event.clientY } }, isNear && isSoon);
}

function onpointerup(event: PointerEvent): void {
  const tap = echo ?? first;
  if (!tap?.point) return;
  // A drag is deliberate, and so is whatever follows it.
  if (distance(tap.point, event) > wander[kindOf(event)]) first = undefined;
  else tap.time = event.timeStamp;
}

function onkeydown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp } = event;
  if (judged.has(event) || key === 'Shift') return;
  if (key !== 'Enter' && key !== ' ') return void (first = echo = undefined);
  if (judge(event, { key }, first?.key === key && (repeat || timeStamp - first.time <= interval))) drop(event);
}

/**
 * Drops the second half of each double tap, double click and double Enter within an element, unless it is on a button
 * that can be pressed again and again. A button with `data-once` cannot. Returns a cleanup function.
 */
export function guardDoubleTaps(root: HTMLElement | Window): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    take: (event: HTMLElementEventMap[Name]) => void,
  ): void => root.addEventListener(name, take as EventListener, options);
  listen('pointerdown', onpointerdown);
  listen('pointerup', onpointerup);
  listen('keydown', onkeydown);
  // A button takes Space as it comes up.
  listen('keyup', (event) => echo?.key === event.key && event.preventDefault());
  for (const name of ['mousedown', 'click'] as const)
    listen(name, (event) => echo?.point && event.detail > 0 && drop(event));
  return () => listening.abort();
}
