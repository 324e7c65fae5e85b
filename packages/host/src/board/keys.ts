import type { KeyInput } from '@tortile/engine';
import { isPageCovered } from './covered.ts';

const punctuation: Readonly<Record<string, string | undefined>> = { Comma: ',', Period: '.' };

/** Whether a key belongs to a field or a button, and so not to the scene. */
export function isForAControl({ target, key }: KeyboardEvent): boolean {
  if (key === 'Tab') return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select, [contenteditable=true]')) return true;
  return (key === 'Enter' || key === ' ') && target.closest('button, a, summary') !== null;
}

/** Whether a key, pressed anywhere on the page, belongs to a dialog, a field or a button. */
export function isForThePage(event: KeyboardEvent): boolean {
  return isForAControl(event) || isPageCovered();
}

/**
 * The names to try for a key, with letters in lower case. The first is what it types. If that is not ASCII, as with the
 * letters of a Russian layout and the digit row of a French one, the second is what a US layout has in its place.
 */
export function namesOfKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string[] {
  if (/^\w\w/.test(key)) return [key];
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? punctuation[code];
  const isStandIn = code.startsWith('Digit') ? key !== place : !/^[ -~]$/.test(key);
  return place && isStandIn ? [key.toLowerCase(), place] : [key.toLowerCase()];
}

/** Turns key events into inputs, and sees to it that every key that went down comes up. */
export class Keys {
  private readonly held: Map<string, KeyInput> = new Map();
  private readonly send: (input: KeyInput) => boolean;
  private isControlBound: boolean = false;

  constructor(send: (input: KeyInput) => boolean) {
    this.send = send;
  }

  /** Whether a key is a shortcut for the browser or the page. With Control it is not, if the scene uses Control itself. */
  isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    return metaKey || altKey || (ctrlKey && key !== 'Control' && !this.isControlBound);
  }

  /** Gives true if the key meant something. */
  down(event: KeyboardEvent): boolean {
    const { code, repeat, shiftKey: shift } = event;
    const isMeant = namesOfKey(event).some((key) => {
      const input: KeyInput = { type: 'key', key, code, shift, repeat };
      this.held.set(code, input);
      return this.send(input);
    });
    if (event.key === 'Control') this.isControlBound = isMeant;
    return isMeant;
  }

  up(code: string): void {
    const input = this.held.get(code);
    this.held.delete(code);
    if (input?.key === 'Control') this.isControlBound = false;
    if (input) this.send({ ...input, type: 'release', repeat: false });
  }

  releaseAll(): void {
    for (const code of [...this.held.keys()]) this.up(code);
  }
}
