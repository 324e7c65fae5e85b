import { Canvas } from '../canvas.ts';
import type { DrawEvent, Drawing, TurtleWindow } from '../drawing.ts';
import type { RunResult } from '../run.ts';
import type { RunEvent } from './events.ts';

/** Far more than a script or a film asks for. Only a program that forges its events comes to it. */
const mostStills = 5000;

interface View {
  readonly drawing: Drawing;
  readonly windows: Drawing[];
}

/** Gathers the pictures of one run: its windows, snaps and film. */
export class Pictures {
  readonly #canvas: Canvas;
  readonly #snaps: Drawing[] = [];
  readonly #frames: { drawing: Drawing; at: number }[] = [];
  #early: View | undefined;
  #view: View | undefined;
  #stills = 0;

  constructor(window: TurtleWindow) {
    this.#canvas = new Canvas(window);
  }

  add(event: RunEvent): void {
    if ('id' in event || 'window' in event) {
      this.#canvas.apply(event as DrawEvent);
      this.#view = undefined;
    }
    if (event.type !== 'still' || ++this.#stills > mostStills) return;
    const view = this.now();
    if (event.use === 'snap') this.#snaps.push(view.drawing);
    else if (event.use === 'film') this.#frames.push({ drawing: view.drawing, at: event.ms });
    else this.#early = view;
  }

  now(): View {
    if (this.#view) return this.#view;
    const windows = this.#canvas.windows();
    return (this.#view = { windows, drawing: windows.at(-1) ?? this.#canvas.drawing() });
  }

  /** Given the time of the end, there is a film. */
  atEnd(isEndless: boolean, ms?: number): Pick<RunResult, 'drawing' | 'windows' | 'snaps' | 'film'> {
    const view = (isEndless && this.#early) || this.now();
    const frames = ms === undefined ? [] : [...this.#frames, { drawing: this.now().drawing, at: ms }];
    const film = frames.map(({ drawing, at }, index) => ({
      drawing,
      ms: Math.max(0, (frames[index + 1]?.at ?? at) - at),
    }));
    return { ...view, snaps: this.#snaps, film };
  }
}
