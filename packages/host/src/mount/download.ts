import { create } from '../elements.ts';

/** Hands the browser a save as a file, exactly as it was given. */
export function downloadSave(id: string, save: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(save)], { type: 'application/json' }));
  create('a', '', { href, download: `${id}.tortile.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
