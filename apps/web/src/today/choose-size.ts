import { ask } from '../shell/notices.svelte.ts';
import type { Daily } from './dailies.ts';

/** Asks how large a daily game should be, if it comes in sizes, and gives the options for that. */
export async function chooseSize({ hasSizes }: Daily): Promise<object | undefined> {
  if (!hasSizes) return undefined;
  const text = 'About 24, 60 or 150 pieces of the day’s picture. The first that you finish is your result for the day.';
  return { daySize: (await ask('Choose a size', text, ['Small', 'Medium', 'Large']))?.toLowerCase() };
}
