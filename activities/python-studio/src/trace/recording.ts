import { type Box, boxAround, boundsOf, type Font, grow, unite } from '@tortile/core';
import type { TracedTurtle } from '@tortile/engine/view';
import {
  defaultWindow,
  type Drawing,
  type DrawEvent,
  type Item,
  itemNode,
  type LiveEvent,
  type PythonError,
  type StepEvent,
  type TurtleWindow,
} from '@tortile/python';
import { studioLimits } from '../limits.ts';
import { History } from './history.ts';
import { itemOf, type Stack } from './stack.ts';

export type Glide = Extract<DrawEvent, { type: 'glide' }>;

/** The windows that are open, oldest first. Once all have closed, the last of them as it was. */
export interface Desktop {
  readonly windows: readonly TurtleWindow[];
  readonly isClosed: boolean;
}

/** An error in a handler, after which the program went on, and the step that raised it, if that was recorded. */
export interface HandlerFault {
  readonly error: PythonError;
  readonly step: number | undefined;
}

/** A window takes about as much memory as one change to an item for so many of its widgets. */
const widgetsToAChange = 8;

/** A line that was carried out, and how things stood before it. */
export interface Step {
  readonly event: StepEvent;
  readonly changes: number;
  readonly printed: number;
  readonly desktop: Desktop;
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
  /** Whether all that it has had is turtle's own window, which is like a sheet of paper. */
  isPaper: boolean = true;
  /** A box around all that has been drawn on that paper, and all the places where a turtle has shown. */
  extent: Box | undefined;
  /** The movement that is under way, if the latest event began one. */
  glide: Glide | undefined;
  desktop: Desktop = { windows: [], isClosed: false };
  /** The faces that its text has used, which a page must load. It is a new list whenever there is another. */
  fonts: readonly Font[] = [];
  /** The latest one. */
  fault: HandlerFault | undefined;
  /** By its id, the step in which each widget first showed. */
  readonly widgetSteps: Map<number, number> = new Map();
  /** The turtle that moved last. */
  turtle: TracedTurtle | undefined;
  /** The variables as the program left them, if it has ended well or is back in its main loop. */
  end: StepEvent | undefined;
  private output: string = '';
  /** The last window to close keeps its items, until another opens. */
  private readonly leftOver: DrawEvent[] = [];
  private windowChanges: number = 0;

  /** The newest window. */
  get window(): TurtleWindow {
    return this.windowAt(Infinity);
  }

  add(events: readonly LiveEvent[]): void {
    for (const event of events) {
      this.glide = undefined;
      if (event.type === 'step') this.addStep(event);
      else if (event.type === 'print') this.output += event.text;
      else if (event.type === 'window') this.addWindow(event.window);
      else if (event.type === 'close') this.closeWindow(event.window);
      else if (event.type === 'error') this.addFault(event.error);
      else if (event.type === 'pose') this.turtle = event;
      else if (event.type === 'glide') this.addGlide(event);
      else if (event.type === 'traceFull') this.close();
      else if (event.type === 'listening') this.isInteractive ||= event.pointer || event.keys.length > 0;
      else if (event.type === 'remove' && this.desktop.isClosed) this.leftOver.push(event);
      else if ('id' in event) {
        if (event.type === 'set' && event.item) this.noteFont(event.item);
        if (this.isPaper) this.extent = unite(this.extent, boxOf(event));
        this.history.add(event, this.isFull ? -1 : this.steps.length - 1);
      }
      if (this.history.length + this.windowChanges >= studioLimits.changes) this.close();
    }
  }

  /** A canvas's items after this many steps; those of the newest window's main canvas unless given. */
  stackAt(step: number, canvas: number | undefined = this.windowAt(step).canvas): Stack {
    return this.history.at(this.steps[step]?.changes ?? Infinity, canvas);
  }

  desktopAt(step: number): Desktop {
    return this.steps[step]?.desktop ?? this.desktop;
  }

  /** The newest window after this many steps. */
  windowAt(step: number): TurtleWindow {
    return this.desktopAt(step).windows.at(-1) ?? defaultWindow;
  }

  /** What has been printed after this many steps. */
  outputAt(step: number): string {
    return this.output.slice(0, this.steps[step]?.printed);
  }

  /** The newest window after this many steps; at the end unless given. */
  drawingAt(step: number = Infinity): Drawing {
    const itemsOn = (canvas: number | undefined): Item[] => {
      const items: Item[] = [];
      this.stackAt(step, canvas).search((version) => items.push(itemOf(version)) < 0);
      return items.reverse();
    };
    const window = this.windowAt(step);
    const widgets = window.widgets?.map((widget) =>
      widget.origin && widget.id !== window.canvas ? { ...widget, items: itemsOn(widget.id) } : widget,
    );
    return { ...window, ...(widgets && { widgets }), items: itemsOn(window.canvas) };
  }

  private addWindow(window: TurtleWindow): void {
    const { id, widgets, centre, width, height } = window;
    const others = this.desktop.isClosed ? [] : this.desktop.windows.filter((other) => other.id !== id);
    this.desktop = { windows: [...others, window].sort((a, b) => (a.id ?? 0) - (b.id ?? 0)), isClosed: false };
    if (this.leftOver.length > 0) this.add(this.leftOver.splice(0));
    const startsAtCorner = centre.x === width / 2 && centre.y === height / 2;
    this.isPaper &&= !widgets && !startsAtCorner && others.length === 0;
    for (const { face } of widgets ?? []) for (const item of face) this.noteFont(item);
    if (this.isFull || !widgets) return;
    this.windowChanges += widgets.length / widgetsToAChange;
    for (const widget of widgets) {
      if (!this.widgetSteps.has(widget.id)) this.widgetSteps.set(widget.id, this.steps.length - 1);
    }
  }

  private noteFont(item: Item): void {
    if (item.type !== 'text' || !item.family) return;
    const { family, italic } = item;
    const weight = item.bold ? 'bold' : 'regular';
    if (!this.fonts.some((font) => font.family === family && font.weight === weight && font.italic === italic))
      this.fonts = [...this.fonts, { family, weight, italic }];
  }

  private closeWindow(id: number): void {
    const windows = this.desktop.windows.filter((window) => window.id !== id);
    this.desktop = windows.length > 0 ? { windows, isClosed: false } : { ...this.desktop, isClosed: true };
  }

  private addFault(error: PythonError): void {
    const step = this.isFull ? -1 : this.steps.findLastIndex(({ event }) => isAt(event, error));
    this.fault = { error, step: step < 0 ? undefined : step };
  }

  private addStep(event: StepEvent): void {
    this.end = event.line === 0 && !this.isFull ? event : undefined;
    if (this.isFull || event.line === 0) return;
    this.steps.push({
      event,
      changes: this.history.length,
      printed: this.output.length,
      desktop: this.desktop,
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
    this.end = undefined;
    this.history.close();
  }
}

function isAt(event: StepEvent, { file, line }: PythonError): boolean {
  return event.line === line && event.file === file;
}

function boxOf(event: DrawEvent): Box | undefined {
  if (event.type === 'extend') return boxAround(event.coords);
  const item = event.type === 'set' && event.item;
  if (!item) return undefined;
  if (!('coords' in item)) return boundsOf(itemNode(item));
  const box = boxAround(item.coords);
  return box && grow(box, item.width / 2);
}
