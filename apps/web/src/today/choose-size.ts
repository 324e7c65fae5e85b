import { ask } from '../shell/notices.svelte.ts';
import type { Daily } from './dailies.ts';

/** Asks how large a daily game should be, if it comes in sizes, and gives the options for that. */
export async function chooseSize({ sizes, sizesText }: Daily): Promise<object | undefined> {
  if (!sizes) return undefined;
  const text = `${sizesText} The first that you finish is your result for the day.`;
  const answer = await ask('Choose a size', text, Object.keys(sizes));
  return answer === undefined ? undefined : sizes[answer];
}
