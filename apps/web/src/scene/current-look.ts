import type { Look } from '@tortile/host';
import { look } from '../shell/look.svelte.ts';

/** The person's choices, as the host takes them. An effect that calls it follows them. */
export function currentLook(): Look {
  return { theme: look.theme, renderer: look.renderer.value, reducedMotion: look.reducedMotion };
}
