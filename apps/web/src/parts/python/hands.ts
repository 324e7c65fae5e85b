// A browser's pointer and key events, as a program's input. Whatever goes down is sure to come up.
import type { Point } from '@tortile/core';
import type { TurtleWindow, UserInput } from '@tortile/python';
import { tkKeyName } from '@tortile/python-studio';
import type { LiveProgram } from './live-program.svelte.ts';

/** Tk's number for each bit of a pointer event's `buttons`. */
const tkButtons = [1, 3, 2];
const pixelsInANotch = 50;
/** Keys that belong to an input method, which gives its text in another way. */
const unnamedKeys = ['Dead', 'Process', 'Unidentified'];

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.hasAttribute('data-field');
}

function modifiersOf(event: KeyboardEvent | MouseEvent): UserInput['modifiers'] {
  // AltGr, and a Mac's Option, only choose the character.
  const isTyping =
    'key' in event && (event.getModifierState('AltGraph') || (event.altKey && /^[^ -~]$/.test(event.key)));
  const held = {
    Shift: event.shiftKey,
    Control: (event.ctrlKey && !isTyping) || event.metaKey,
    Alt: event.altKey && !isTyping,
  };
  return (['Shift', 'Control', 'Alt'] as const).filter((name) => held[name]);
}

/** What a person does to one window, which an element covers exactly. */
export class Hands {
  private readonly program: LiveProgram;
  private readonly window: () => TurtleWindow;
  /** The names of the keys that are down, by their places. */
  private readonly keys: Map<string, string> = new Map();
  private buttons: number = 0;
  private wheeled: number = 0;

  constructor(program: LiveProgram, window: () => TurtleWindow) {
    this.program = program;
    this.window = window;
  }

  send(input: UserInput): void {
    this.program.send({ window: this.window().id, ...input });
  }

  /** For a press, a move and a release alike, since a second button's press comes as a move. */
  pointer(event: PointerEvent, element: HTMLElement): void {
    if (!event.isPrimary) return;
    const isTouch = event.pointerType === 'touch';
    const { tapsRight, listening } = this.program;
    let buttons = isTouch && tapsRight && listening.hasRightClick ? 2 * (event.buttons & 1) : event.buttons;
    // A drag that began elsewhere is no press, and a field has the browser's own menu.
    if (event.type !== 'pointerdown' && !this.buttons) buttons = 0;
    if (isInField(event)) buttons &= 1 | this.buttons;
    if (event.type === 'pointerdown' && buttons && !isTouch) element.setPointerCapture(event.pointerId);
    const at = { ...this.locate(event, element), modifiers: modifiersOf(event) };
    if (buttons === this.buttons) this.send({ type: 'pointermove', ...at, button: 1 });
    this.holdButtons(buttons, at);
  }

  /** The pointer has gone, or the browser has taken it to scroll. It is let go outside, so that nothing is pressed. */
  leave(): void {
    this.holdButtons(0, this.inDrawing({ x: -1, y: -1 }));
    this.send({ type: 'pointerleave' });
  }

  wheel(event: WheelEvent, element: HTMLElement): void {
    if (event.ctrlKey) return;
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * pixelsInANotch;
    this.wheeled += pixels;
    if (Math.abs(this.wheeled) < pixelsInANotch) return;
    const notches = Math.sign(this.wheeled);
    this.wheeled = 0;
    this.send({ type: 'wheel', ...this.locate(event, element), notches, modifiers: modifiersOf(event) });
  }

  /** A click at a pixel of the window, for a screen reader. */
  click(pixel: Point): void {
    for (const buttons of [1, 0]) this.holdButtons(buttons, this.inDrawing(pixel));
    this.leave();
  }

  /** Presses a key in a widget, for a screen reader. */
  press(widget: number, key: string): void {
    this.send({ type: 'focus', widget });
    for (const type of ['keydown', 'keyup'] as const) this.send({ type, key, modifiers: [] });
  }

  /** Tab, the clipboard's keys and the browser's own shortcuts stay the browser's. */
  keyDown(event: KeyboardEvent): void {
    const { code, repeat: isRepeat, isComposing, metaKey } = event;
    const [key, modifiers = []] = [tkKeyName(event.key), modifiersOf(event)];
    const isShortcut = modifiers.some((name) => name !== 'Shift');
    const isEditing = isInField(event) && /^([azy]|Left|Right|Home|End)$/i.test(key);
    if (key === 'Tab' || isComposing || unnamedKeys.includes(key) || (metaKey && !isEditing)) return;
    if (isInField(event) && isShortcut && /^[cxv]$/.test(key)) return;
    if (!(isShortcut || /^F\d/.test(key)) || isEditing || this.program.listening.keys.includes(key))
      event.preventDefault();
    this.keys.set(code, key);
    this.send({ type: 'keydown', key, isRepeat, modifiers });
  }

  keyUp(event: KeyboardEvent): void {
    const key = this.keys.get(event.code);
    if (key === undefined) return;
    event.preventDefault();
    this.keys.delete(event.code);
    this.send({ type: 'keyup', key });
  }

  releaseKeys(): void {
    for (const key of this.keys.values()) this.send({ type: 'keyup', key });
    this.keys.clear();
  }

  private holdButtons(buttons: number, at: Point): void {
    for (const [bit, button] of tkButtons.entries()) {
      const isDown = Boolean(buttons & (1 << bit));
      if (isDown !== Boolean(this.buttons & (1 << bit)))
        this.send({ type: isDown ? 'pointerdown' : 'pointerup', ...at, button });
    }
    this.buttons = buttons;
  }

  private locate({ clientX, clientY }: MouseEvent, element: HTMLElement): Point {
    const { left, top, width } = element.getBoundingClientRect();
    const zoom = width / this.window().width;
    return this.inDrawing({ x: Math.floor((clientX - left) / zoom), y: Math.floor((clientY - top) / zoom) });
  }

  private inDrawing({ x, y }: Point): Point {
    const { centre, width, height } = this.window();
    return { x: x + centre.x - width / 2, y: y + centre.y - height / 2 };
  }
}
