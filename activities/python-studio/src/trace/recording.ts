import { type Box, boxAround, boundsOf, grow, unite } from '@tortile/core';
import type { TracedTurtle } from '@tortile/engine/view';
import {
  defaultWindow,
  type Drawing,
  type DrawEvent,
  type Item,
  itemNode,
  type LiveEvent,
  type StepEvent,
  type TurtleWindow,
} from '@tortile/python';
import { studioLimits } from '../limits.ts';
import { History } from './history.ts';
import { itemOf, type Stack } from './stack.ts';

export type Glide = Extract<DrawEvent, { type: 'glide' }>;

/** A line that was carried out, and how things stood before it. */
export interface Step {
  readonly event: StepEvent;
  readonly changes: number;
  readonly printed: number;
  readonly window: TurtleWindow;
  readonly turtle: TracedTurtle | undefined;
  /** The turtle's movements in it, each with the number of changes that came before. */
  glides?: { readonly glide: Glide; readonly changes: number }[];
}

/**
 * All that a live run has reported, in which any step can be visited in any order.
 *
 *     const recording = new PythonRecording();
 *     sandbox.live(program, { traceSteps: 1000, onEvents: (events) => recording.add(events) });
 */
export class PythonRecording {
  readonly steps: Step[] = [];
  readonly history: History = new History();
  /** Whether it has stopped keeping steps. It still follows the picture and the printed text. */
  isFull: boolean = false;
  /** Whether the program has had a handler for a key or a click. */
  isInteractive: boolean = false;
  /** A box around all that has been drawn, and all the places where a turtle has shown. */
  extent: Box | undefined;
  /** The movement that is under way, if the latest event began one. */
  glide: Glide | undefined;
  window: TurtleWindow = defaultWindow;
  /** The turtle that moved last. */
  turtle: TracedTurtle | undefined;
  /** The main program's variables as it left them, if it has ended well. */
  end: StepEvent | undefined;
  private output: string = '';

  add(events: readonly LiveEvent[]): void {
    for (const event of events) {
      this.glide = undefined;
      if (event.type === 'step') this.addStep(event);
      else if (event.type === 'print') this.output += event.text;
      else if (event.type === 'window') this.window = event.window;
      else if (event.type === 'pose') this.turtle = event;
      else if (event.type === 'glide') this.addGlide(event);
      else if (event.type === 'traceFull') this.close();
      else if (event.type === 'listening') this.isInteractive ||= event.pointer || event.keys.length > 0;
      else if ('id' in event) {
        if (event.type === 'extend') this.extent = unite(this.extent, boxAround(event.coords));
        else if (event.type === 'set' && event.item) this.extent = unite(this.extent, boxOf(event.item));
        this.history.add(event, this.isFull ? -1 : this.steps.length - 1);
        if (this.history.length >= studioLimits.changes) this.close();
      }
    }
  }

  /** The items after this many steps. */
  stackAt(step: number): Stack {
    return this.history.at(this.steps[step]?.changes ?? Infinity);
  }

  windowAt(step: number): TurtleWindow {
    return this.steps[step]?.window ?? this.window;
  }

  /** What has been printed after this many steps. */
  outputAt(step: number): string {
    return this.output.slice(0, this.steps[step]?.printed);
  }

  /** The window after this many steps; at the end unless given. */
  drawingAt(step: number = Infinity): Drawing {
    const items: Item[] = [];
    this.stackAt(step).search((version) => items.push(itemOf(version)) < 0);
    return { ...this.windowAt(step), items: items.reverse() };
  }

  private addStep(event: StepEvent): void {
    if (event.line === 0) this.end = event;
    if (this.isFull || event.line === 0) return;
    this.steps.push({
      event,
      changes: this.history.length,
      printed: this.output.length,
      window: this.window,
      turtle: this.turtle,
    });
  }

  private addGlide(glide: Glide): void {
    this.glide = glide;
    const step = this.steps.at(-1);
    if (step && !this.isFull) (step.glides ??= []).push({ glide, changes: this.history.length });
  }

  private close(): void {
    this.isFull = true;
    this.history.close();
  }
}

function boxOf(item: Item): Box | undefined {
  if (!('coords' in item)) return boundsOf(itemNode(item));
  const box = boxAround(item.coords);
  return box && grow(box, item.width / 2);
}
