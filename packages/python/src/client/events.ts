// Unpacks the realm's events. It sends numbers in base64, each picture and look once, and only the widgets that have changed.
import { imageSize } from '@tortile/core';
import * as v from 'valibot';
import type { DrawEvent, TurtleWindow } from '../drawing.ts';
import { type Item, itemSchema } from '../items.ts';
import { type Widget, widgetSchema } from '../widgets.ts';
import type { SentEvent } from './replies.ts';

/** An item as it is sent. Nothing of it has been checked. */
type SentItem = Record<string, unknown> & { readonly coords: string };

/** An event of a run of any kind. */
export type RunEvent = DrawEvent | Exclude<SentEvent, { type: DrawEvent['type'] | 'picture' | 'place' }>;

const farthest = 1e12;
const largestWindow = 32_767;
/** Pictures are forgotten past this many characters, oldest first. The items that show them keep them. */
const roomForPictures = 200e6;
const scratch = new DataView(new ArrayBuffer(16));

/** A point that is not finite is left out, as nothing can be drawn to it. */
function readCoords(base64: string): number[] {
  const binary = atob(base64);
  const coords: number[] = [];
  for (let at = 0; at + 16 <= binary.length; at += 16) {
    for (let byte = 0; byte < 16; byte++) scratch.setUint8(byte, binary.charCodeAt(at + byte));
    const x = scratch.getFloat64(0, true);
    const y = scratch.getFloat64(8, true);
    // Adding 0 makes −0 into 0.
    if (Math.abs(x) < farthest && Math.abs(y) < farthest)
      coords.push(Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0);
  }
  return coords;
}

/** An item at the coordinates that were sent, or null if they are too few. */
function placed(look: Item | null, base64: string): Item | null {
  const coords = readCoords(base64);
  const isBoxed = look?.type === 'rectangle' || look?.type === 'oval' || look?.type === 'arc';
  if (!look || coords.length < (isBoxed ? 4 : 2)) return null;
  return look.type === 'text' || look.type === 'image' ? { ...look, x: coords[0], y: coords[1] } : { ...look, coords };
}

function sourceOf(base64: string): string | undefined {
  const kind = base64.startsWith('R0lG') ? 'gif' : base64.startsWith('/9j/') ? 'jpeg' : 'png';
  const source = `data:image/${kind};base64,${base64}`;
  try {
    return /^[\w+/]*=*$/.test(base64) && imageSize(source) ? source : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the events of one run. */
export class EventReader {
  readonly #pictures = new Map<number, string>();
  readonly #widgets = new Map<number, Map<number, Widget>>();
  readonly #looks = new Map<number, { canvas: number; look: Item | null }>();
  #room = roomForPictures;

  /** Gives undefined if they are not as ours are. */
  read(events: readonly SentEvent[]): RunEvent[] | undefined {
    try {
      return events.map((event) => this.#event(event)).filter((event) => event !== undefined);
    } catch {
      return undefined;
    }
  }

  #event(event: SentEvent): RunEvent | undefined {
    switch (event.type) {
      case 'set': {
        const { id, canvas } = event;
        const sent = event.item as SentItem | null;
        const look = sent && this.#lookOf(sent);
        if (event.look !== undefined) this.#looks.set(event.look, { canvas, look });
        return { type: 'set', id, canvas, item: sent && placed(look, sent.coords) };
      }
      case 'place': {
        const { canvas, look = null } = this.#looks.get(event.look) ?? {};
        return { type: 'set', id: event.id, canvas, item: placed(look, event.coords) };
      }
      case 'extend':
        return { ...event, coords: readCoords(event.coords) };
      case 'window':
        return { type: 'window', window: this.#window(event) };
      case 'picture':
        return void this.#keepPicture(event.id, sourceOf(event.data));
      case 'close':
        this.#widgets.delete(event.window);
        return event;
      default:
        return event;
    }
  }

  #keepPicture(id: number, source: string | undefined): void {
    this.#room += (this.#pictures.get(id)?.length ?? 0) - (source?.length ?? 0);
    this.#pictures.delete(id);
    if (source) this.#pictures.set(id, source);
    for (const [old, { length }] of this.#pictures) {
      if (this.#room >= 0) break;
      this.#pictures.delete(old);
      this.#room += length;
    }
  }

  /** An item, checked but not yet placed, or null if it has no colour. */
  #lookOf(sent: SentItem): Item | null {
    const item: Record<string, unknown> = { ...sent, coords: [], x: 0, y: 0 };
    for (const name of ['colour', 'fill', 'outline']) if (item[name] === null) delete item[name];
    if (item.type === 'image') item.source = this.#pictures.get(item.picture as number);
    if (!(item.colour ?? item.fill ?? item.outline ?? item.source)) return null;
    if (item.arrowheads) item.arrowheads = (item.arrowheads as string[]).map(readCoords);
    return v.parse(itemSchema, item);
  }

  #window({
    window: id,
    title,
    canvas,
    order,
    widgets: changed,
  }: Extract<SentEvent, { type: 'window' }>): TurtleWindow {
    const known = this.#widgets.get(id) ?? new Map<number, Widget>();
    for (const sent of changed as { face: SentItem[] }[]) {
      const face = sent.face.flatMap((item) => placed(this.#lookOf(item), item.coords) ?? []);
      const widget = v.parse(widgetSchema, { ...sent, face });
      known.set(widget.id, widget);
    }
    const widgets = order.flatMap((each) => known.get(each) ?? []);
    this.#widgets.set(id, new Map(widgets.map((widget) => [widget.id, widget])));
    // A menu bar is above the window's own widget, and an open menu may stick out of it.
    const whole = widgets.filter((widget) => !widget.clip);
    const [width, height] = [whole.map(({ x, width }) => x + width), whole.map(({ y, height }) => y + height)].map(
      (ends) => Math.min(Math.max(1, ...ends), largestWindow),
    );
    const main = widgets.find((widget) => widget.id === canvas);
    const origin = main?.origin ? { x: main.origin.x - main.x, y: main.origin.y - main.y } : { x: 0, y: 0 };
    const isBare = main === widgets.at(-1) && main?.face.length === 0 && main.width === width && main.height === height;
    return {
      id,
      width,
      height,
      background: (isBare ? main : widgets[0]).background ?? '#d9d9d9',
      title,
      centre: { x: origin.x + width / 2, y: origin.y + height / 2 },
      ...(main && { canvas }),
      ...(!isBare && { widgets }),
    };
  }
}
