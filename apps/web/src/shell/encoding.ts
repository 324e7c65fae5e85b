import { InputError } from '@tortile/core';
import { toUnicode } from '@tortile/read/decode';
import { mount, unmount } from 'svelte';

/** A text file's bytes in Unicode. Where its encoding is a guess, the person sees the result and can choose another. */
export async function inUnicode(name: string, bytes: Uint8Array): Promise<Uint8Array> {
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
