import type { Parts } from '@tortile/engine';
import { isForThePage } from '../scene/keys.ts';
import type { Game } from './game.svelte.ts';

/** Ties a game to the page for as long as the calling component lives: its clock, the tab, and Ctrl+Z. */
export function keepUp<P extends Parts>(game: Game<P>): void {
  const isRealTime = game.activity.wait !== undefined;
  const isRunning = $derived(game.autosave.isReady && game.isClockRunning);
  let resumesItself = false;

  function followTab(): void {
    if (document.hidden && isRunning) {
      resumesItself = !isRealTime;
      game.setPaused(true);
    } else if (!document.hidden && resumesItself) {
      resumesItself = false;
      game.setPaused(false);
    }
  }

  function followKeys(event: KeyboardEvent): void {
    if (!game.autosave.isReady || event.defaultPrevented || isForThePage(event)) return;
    const key = event.key.toLowerCase();
    if (game.isPaused && !event.repeat && ['p', 'escape', 'enter', ' '].includes(key)) game.setPaused(false);
    else if (!(event.ctrlKey || event.metaKey) || game.config.undo === false) return;
    else if (key === 'y' || (key === 'z' && event.shiftKey)) game.redo();
    else if (key === 'z') game.undo();
    else return;
    event.preventDefault();
  }

  $effect(() => {
    const listening = new AbortController();
    document.addEventListener('visibilitychange', followTab, listening);
    document.addEventListener('keydown', followKeys, listening);
    return () => {
      listening.abort();
      game.close();
    };
  });

  $effect(() => {
    if (!isRunning) return;
    let request = 0;
    let second = Math.floor(game.clock.now() / 1000);
    const step = (): void => {
      request = requestAnimationFrame(step);
      const now = Math.floor(game.clock.now() / 1000);
      if (isRealTime || now !== second) game.tick();
      if (now !== second) game.autosave.save();
      second = now;
    };
    request = requestAnimationFrame(step);
    return () => cancelAnimationFrame(request);
  });
}
