import type { Point } from '@tortile/core';
import type { Input, PointerInput } from '@tortile/engine';
import { wander } from './wander.ts';

/** What gestures need from the view that they are made on. */
export interface GestureTarget {
  /** An event's place in the scene's coordinates. */
  locate(event: MouseEvent): Point;
  idAt(point: Point, by: 'mouse' | 'touch'): string | undefined;
  /** Gives true if the input meant something. */
  send(input: Input): boolean;
}

interface Hold extends Pick<PointerInput, 'start' | 'secondary' | 'by' | 'id'> {
  readonly pointerId: number;
  readonly onScreen: Point;
  /** The second half of a double tap, which is heard of only if it turns into a drag. */
  readonly isEcho: boolean;
  hasMoved: boolean;
}

const longPress = 420;

/** Turns the DOM's pointer and wheel events into the engine's inputs. */
export class Gestures {
  private readonly target: GestureTarget;
  private readonly pointers: Map<number, Point> = new Map();
  private hold: Hold | undefined;
  private timer: number | undefined;

  constructor(target: GestureTarget) {
    this.target = target;
  }

  get isHeld(): boolean {
    return this.pointers.size > 0;
  }

  down(event: PointerEvent, isEcho: boolean): void {
    const start = this.target.locate(event);
    const by = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    this.pointers.set(event.pointerId, start);
    if (this.pointers.size > 1) return this.cancelHold();
    const hold: Hold = {
      pointerId: event.pointerId,
      onScreen: { x: event.clientX, y: event.clientY },
      isEcho,
      hasMoved: false,
      start,
      id: this.target.idAt(start, by),
      secondary: event.button !== 0 || (event.ctrlKey && by === 'mouse'),
      by,
    };
    this.hold = hold;
    if (isEcho) return;
    this.sendPointer('down', hold, start, event.shiftKey);
    if (by === 'touch') this.timer = window.setTimeout(() => this.pressLong(hold), longPress);
  }

  move(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.target.locate(event);
    this.pointers.set(event.pointerId, to);
    const { hold } = this;
    if (hold) {
      const distance = Math.hypot(event.clientX - hold.onScreen.x, event.clientY - hold.onScreen.y);
      if (!hold.hasMoved && distance <= wander[hold.by]) return;
      if (!hold.hasMoved && hold.isEcho) this.sendPointer('down', hold, hold.start, event.shiftKey);
      hold.hasMoved = true;
      this.sendPointer('move', hold, to, event.shiftKey);
    } else if (this.pointers.size === 2) {
      const [other] = [...this.pointers.values()].filter((point) => point !== to);
      const gap = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      const shift = { dx: (to.x - from.x) / 2, dy: (to.y - from.y) / 2 };
      this.target.send({ type: 'zoom', ...middle, ...shift, factor: gap(to) / gap(from) });
    }
  }

  up(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    const { hold } = this;
    if (hold?.pointerId !== event.pointerId) return;
    this.letGo();
    if (hold.isEcho && !hold.hasMoved) return;
    this.sendPointer('up', hold, this.target.locate(event), event.shiftKey);
    if (!hold.hasMoved) this.press(hold, hold.secondary);
  }

  /** Ends every gesture, as when the browser takes a touch for itself. */
  cancel(): void {
    this.pointers.clear();
    this.cancelHold();
  }

  wheel(event: WheelEvent): void {
    const pixels = [1, 32, 400][event.deltaMode];
    // A pinch on a trackpad arrives as small steps of the wheel with Ctrl held.
    const step = Math.max(-0.4, Math.min(0.4, event.deltaY * pixels * (event.ctrlKey ? 0.01 : 0.0018)));
    const zoom = { factor: Math.exp(-step), dx: 0 - event.deltaX * pixels, dy: 0 };
    if (this.target.send({ type: 'zoom', ...this.target.locate(event), ...zoom })) event.preventDefault();
  }

  /** A long press that means nothing leaves the finger free to start a drag. */
  private pressLong(hold: Hold): void {
    if (hold.hasMoved || !this.press(hold, true)) return;
    navigator.vibrate?.(12);
    this.cancelHold();
  }

  private press({ start, id, by }: Hold, secondary: boolean): boolean {
    return this.target.send({ type: 'press', ...start, id, secondary, by });
  }

  private cancelHold(): void {
    const { hold } = this;
    this.letGo();
    if (hold) this.sendPointer('cancel', hold, hold.start, false);
  }

  private letGo(): void {
    clearTimeout(this.timer);
    this.hold = undefined;
  }

  private sendPointer(type: PointerInput['type'], hold: Hold, point: Point, shift: boolean): void {
    const { start, secondary, by } = hold;
    const { target } = this;
    target.send({
      type,
      ...point,
      start,
      shift,
      secondary,
      by,
      // Most drags never ask, and a large scene takes a while to search.
      get id() {
        return point === start ? hold.id : target.idAt(point, by);
      },
    });
  }
}
