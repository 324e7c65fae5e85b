import type { Input } from '@tortile/engine/view';
import { foldLetters, isWord } from './dictionary/dictionary.ts';

/** What has been typed after a key, or undefined if the key does not edit. Escape clears it. */
export function typedAfter(typed: string, input: Input, longest: number): string | undefined {
  if (input.type !== 'key') return undefined;
  const letters = input.key.length === 1 ? foldLetters(input.key) : '';
  if (isWord(letters)) return (typed + letters).slice(0, longest);
  if (input.key === 'Backspace') return typed.slice(0, -1);
  return input.key === 'Escape' && typed !== '' ? '' : undefined;
}

/** What a press or a command names: a control's id, or a button beside the scene. */
export function nameOf(input: Input): string | undefined {
  return input.type === 'press' ? input.id : input.type === 'command' ? input.name : undefined;
}

/** The text after a prefix in a name, as `3` in `die-3`. */
export function suffixOf(name: string | undefined, prefix: string): string | undefined {
  return name?.startsWith(`${prefix}-`) ? name.slice(prefix.length + 1) : undefined;
}
