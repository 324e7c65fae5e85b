import type { Theme } from '@tortile/engine';

/** What draws a scene. */
export type Renderer = 'canvas' | 'svg';

/** How scenes are shown. */
export interface Look {
  readonly theme: Theme;
  readonly renderer: Renderer;
  readonly reducedMotion: boolean;
}

/** Calls back with whether a media query holds, now and each time that it changes, until the signal aborts. */
export function watchMedia(query: string, take: (matches: boolean) => void, signal?: AbortSignal): void {
  // Chromium can skip the event of a query that is read on every frame, so it is read only here.
  const list = matchMedia(query);
  list.addEventListener('change', ({ matches }) => take(matches), { signal });
  take(list.matches);
}
