// A phone's keyboard, dictation and a paste press no keys: they change a field's text. This finds the keys that would.
import type { UserInput } from '@tortile/python';

/** A text field: what it holds, and what is selected. The two ends are equal at a caret. */
export interface FieldState {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const isSecondHalf = (text: string, at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at));

function presses(key: string, times: number): UserInput[] {
  return Array.from({ length: 2 * times }, (_, at) => ({ type: at % 2 ? 'keyup' : 'keydown', key }));
}

/** What turns one state of a field into the next, whose caret is at the end of what was put in. */
export function inputsBetween(before: FieldState, after: FieldState): UserInput[] {
  if (before.text === after.text && before.from === before.to) return [];
  let start = 0;
  while (start < Math.min(before.from, after.to) && before.text[start] === after.text[start]) start++;
  if (isSecondHalf(before.text, start)) start--;
  let kept = 0;
  const mostKept = Math.min(before.text.length - before.to, after.text.length - start);
  while (kept < mostKept && before.text.at(-1 - kept) === after.text.at(-1 - kept)) kept++;
  if (kept > 0 && isSecondHalf(before.text, before.text.length - kept)) kept--;
  const behind = [...before.text.slice(start, before.from)].length + Number(before.to > before.from);
  const ahead = [...before.text.slice(before.to, before.text.length - kept)].length;
  const text = after.text.slice(start, after.text.length - kept);
  return [
    ...presses('BackSpace', behind),
    ...presses('Delete', ahead),
    ...(text ? [{ type: 'text', text } as const] : []),
  ];
}
