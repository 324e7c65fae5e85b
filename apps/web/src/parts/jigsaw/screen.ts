import { clamp } from '@tortile/engine';

/** About how many pixels the header and the bar take. */
const barsHeight = 96;

export const isPhone = (): boolean => Math.min(innerWidth, innerHeight) <= 500;

/** A jigsaw's options, laid out for this screen. On a phone the pieces start in the tray, unless the player has chosen. */
export function fitToScreen<Options extends { readonly inTray?: boolean }>(
  options: Options,
): Options & { aspect: number } {
  const aspect = clamp(innerWidth / Math.max(200, innerHeight - barsHeight), 0.25, 4);
  return { ...options, aspect, inTray: options.inTray ?? isPhone() };
}
