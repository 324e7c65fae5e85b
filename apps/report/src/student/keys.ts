// The keys of one student's page.
import { flushSync } from 'svelte';
import type { Desk } from '../desk.svelte.ts';

/** Moves to the next mark that waits for the marker, and after those to the comment. */
function focusNextField(report: Element, from?: Element): void {
  const fields = [...report.querySelectorAll<HTMLElement>('.marks :is([data-mark], [data-waiting], [data-comment])')];
  const isAfter = (field: Element): boolean =>
    !from?.closest('.marks') || Boolean(from.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING);
  fields.find((field) => isAfter(field) && !field.matches('[data-mark]:not([data-waiting])'))?.focus();
}

export function onStudentKey(event: KeyboardEvent, desk: Desk, page: HTMLElement): void {
  const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
  const target = event.target as HTMLElement;
  const report = page.closest('.report') ?? page;
  const isOurs = page.contains(target) || target === page.ownerDocument.body;
  if (!isOurs || altKey || isComposing || target.closest('[data-playing]')) return;
  const isTyping = target.matches('input, textarea, select');
  const isRefused = target.getAttribute('aria-invalid') === 'true';
  if (key === 'Enter' && (ctrlKey || metaKey)) {
    if (isRefused || repeat) return;
    // A comment for the bank is not kept until its form is sent.
    if (target.closest('.bank form')) return target.closest('form')?.requestSubmit();
    if (!desk.step(1)) desk.open(undefined);
    flushSync();
    focusNextField(report);
  } else if (ctrlKey || metaKey) return;
  else if (key === 'Enter' && !target.matches('button, textarea, summary, select, form *')) {
    if (!isRefused) focusNextField(report, target);
  } else if (key === 'Escape' && isTyping) page.querySelector<HTMLElement>('h2')?.focus({ preventScroll: true });
  else if (isTyping || page.querySelector('[data-playing]')) return;
  else if (key === 'Escape') desk.open(undefined);
  else if (/^Arrow(?:Left|Right)$/.test(key) && !target.matches('.source')) desk.step(key === 'ArrowLeft' ? -1 : 1);
  else if (/^[1-9]$/.test(key) && !repeat) page.querySelector<HTMLElement>(`[data-bank="${key}"]`)?.click();
  else return;
  event.preventDefault();
}
