import { notify } from './notices.svelte.ts';

/** The older way, which is the only one on plain http and in a frame that was not given the clipboard. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'spoken' });
  // Outside an open dialog, nothing can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Copies text, and gives true. If the browser refuses, says so and gives false. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (copyByCommand(text)) return true;
    notify('The browser would not copy it. Select the text, and copy it yourself.');
    return false;
  }
}
