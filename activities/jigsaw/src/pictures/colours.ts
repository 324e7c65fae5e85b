import { channels, mix, rgb } from '@tortile/core';
import { clamp, type Random } from '@tortile/engine/rules';

/** The colour a share of the way along a list of them. */
export function ramp(colours: readonly string[], share: number): string {
  const place = clamp(share, 0, 0.9999) * (colours.length - 1);
  const index = Math.floor(place);
  return mix(colours[index], colours[index + 1], place - index);
}

/** A colour made a little lighter or darker, and a little off its hue, as mixed paint is. */
export function vary(colour: string, random: Random, amount: number = 18): string {
  const light = random.between(-amount, amount);
  const [red, green, blue] = channels(colour).map((value) => value + light + random.between(-amount, amount) / 2.5);
  return rgb(red, green, blue);
}

export const lighter = (colour: string, share: number): string => mix(colour, '#ffffff', share);
export const darker = (colour: string, share: number): string => mix(colour, '#14101e', share);

/** A colour for one stroke among many. Now and then it is a cooler, deeper one or a warmer, paler one. */
export function broken(colour: string, random: Random, amount?: number): string {
  const [red, green, blue] = channels(vary(colour, random, amount));
  const [chance, step] = [random.float(), random.between(28, 46)];
  if (chance > 0.5) return rgb(red, green, blue);
  const canPale = Math.min(red, green) < 215;
  const canDeepen = Math.max(red, green) > 50;
  const isPaler = canPale && (chance < 0.27 || !canDeepen);
  return isPaler
    ? rgb(red + step, green + step, blue + 0.6 * step)
    : rgb(red - 0.8 * step, green - step, blue - 0.4 * step);
}
