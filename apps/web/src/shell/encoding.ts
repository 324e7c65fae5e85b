import { InputError } from '@tortile/core';
import { prefetchDetector, toUnicode } from '@tortile/read/decode';
import { mount, unmount } from 'svelte';

/** Once the app is stored for use offline this costs no download, and every reader on the page then has the detector. */
async function prefetchWhenStored(): Promise<void> {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) await prefetchDetector();
  else serviceWorker.addEventListener('controllerchange', () => void prefetchDetector(), { once: true });
}

// A sandboxed frame or an insecure page has no service worker.
const prefetching = prefetchWhenStored().catch(() => undefined);

/** A text file's bytes in Unicode. Where its encoding is a guess, the person sees the result and can choose another. */
export async function inUnicode(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  await prefetching;
  const { bytes: recoded, guess } = toUnicode(bytes);
  if (!guess) return recoded;
  const { default: EncodingDialog } = await import('./EncodingDialog.svelte');
  const chosen = await new Promise<string | undefined>((resolve) => {
    const onclose = (encoding?: string): void => {
      void unmount(dialog);
      resolve(encoding);
    };
    const dialog = mount(EncodingDialog, { target: document.body, props: { name, bytes, guess, onclose } });
  });
  if (!chosen) throw new InputError('it was not opened, since no encoding was chosen.');
  return toUnicode(bytes, chosen).bytes;
}
