import { type Theme, themes } from '@tortile/engine';
import { watchMedia } from '@tortile/host';
import { oneOf, Remembered } from '../storage/remembered.svelte.ts';

/** How every page looks, as the person and their system have chosen. */
class Look {
  readonly themeChoice: Remembered<'auto' | 'light' | 'dark'> = new Remembered('theme', oneOf('auto', 'light', 'dark'));
  readonly renderer: Remembered<'canvas' | 'svg'> = new Remembered('renderer', oneOf('canvas', 'svg'));
  reducedMotion: boolean = $state(false);
  private isSystemDark: boolean = $state(false);

  constructor() {
    watchMedia('(prefers-color-scheme: dark)', (matches) => (this.isSystemDark = matches));
    watchMedia('(prefers-reduced-motion: reduce)', (matches) => (this.reducedMotion = matches));
  }

  get theme(): Theme {
    const choice = this.themeChoice.value;
    return themes[choice === 'auto' ? (this.isSystemDark ? 'dark' : 'light') : choice];
  }
}

export const look: Look = new Look();

/** Gives the style sheets a theme's colours as variables, so that pages and scenes share one palette. */
export function applyTheme({ name, hues, onAccent, ...colours }: Theme): void {
  const { style } = document.documentElement;
  style.colorScheme = name;
  for (const [key, colour] of Object.entries({ ...colours, ...hues, 'on-accent': onAccent })) {
    style.setProperty(`--${key}`, colour);
  }
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', colours.page);
}
