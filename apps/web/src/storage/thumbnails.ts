import type { Scene } from '@tortile/core';
import type { Surface } from '@tortile/engine';
import { renderCanvas } from '@tortile/render-canvas';
import { look } from '../shell/look.svelte.ts';
import { writeEntry } from './contents.ts';
import { transact } from './database.ts';
import { announceChange } from './entries.ts';

/** A view is laid out as on a small laptop, and then shrunk to the size of a tile on a sharp screen. */
const layout = { width: 768, height: 480 };
const pixels = { width: 480, height: 300 };

/** Draws a view small, as a data URL. A view that cannot be drawn has no thumbnail. */
export async function drawThumbnail(view: (surface: Surface) => Scene): Promise<string | undefined> {
  try {
    const { theme } = look;
    const scene = view({ ...layout, theme });
    const scale = Math.min(pixels.width / scene.width, pixels.height / scene.height);
    const drawn = await renderCanvas({ ...scene, background: scene.background ?? theme.page }, { scale });
    const { width, height } = drawn.canvas;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(drawn.canvas as OffscreenCanvas, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.8);
  } catch {
    return undefined;
  }
}

/** Gives an entry a thumbnail. It is only a picture, so one that storage refuses is let go. */
export async function storeThumbnail(key: string, thumbnail: string | undefined): Promise<void> {
  if (!thumbnail) return;
  await transact('readwrite', async (transaction) => {
    const entry = await transaction.objectStore('entries').get(key);
    if (!entry) return;
    await transaction.objectStore('thumbnails').put(thumbnail, key);
    await writeEntry(transaction, { ...entry, pictured: Date.now() });
  }).then(
    () => announceChange('progress'),
    () => undefined,
  );
}

export function readThumbnail(key: string): Promise<string | undefined> {
  return transact('readonly', (transaction) => transaction.objectStore('thumbnails').get(key)).catch(() => undefined);
}

/** Runs some drawing when the person has stopped for a moment. The more it cost last time, the longer it waits. */
export class WhenIdle {
  private readonly draw: () => Promise<number>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait: number = 1500;

  /** `draw` gives the milliseconds that it took. */
  constructor(draw: () => Promise<number>) {
    this.draw = draw;
  }

  request(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.now(), this.wait);
  }

  /** Puts off a request, as the person is busy. */
  postpone(): void {
    if (this.timer !== undefined) this.request();
  }

  async now(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const cost = await this.draw();
    if (cost > 0) this.wait = Math.min(30_000, Math.max(1500, cost * 50));
  }
}
