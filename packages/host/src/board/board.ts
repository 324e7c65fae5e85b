import { centreOf, type Control, hitTest, type Point, type Scene, type Size } from '@tortile/core';
import { arrowSteps, type Input } from '@tortile/engine';
import { describeBoard, isEcho } from '../double-tap.ts';
import { create, setAttribute } from '../elements.ts';
import { takeFocus } from '../focus.ts';
import type { Look } from '../look.ts';
import { Cursor } from './cursor.ts';
import { Gestures } from './gestures.ts';
import { isForAControl, isForThePage, Keys } from './keys.ts';
import { Picture } from './picture.ts';
import { SpokenControls } from './spoken-controls.ts';

/** How a board sits in its page. */
export interface BoardPlacement {
  /** Where it hears keys, if not only on itself. With `window` it is the page's main board, and takes the focus. */
  readonly keysFrom?: HTMLElement | Window;
  /** Lets a finger scroll the page from here, for a scene that has no use for drags. */
  readonly scrolls?: boolean;
}

/** What a board tells its owner. */
export interface BoardOptions extends BoardPlacement {
  /** The board's `size` has changed. */
  onresize(): void;
  /** Gives true if the input meant something, which keeps it from the browser. Without it, the board is a picture. */
  oninput?(input: Input): boolean | void;
  /** Where the mouse is while no button is down, and the id there. */
  onhover?(point: Point | undefined, id: string | undefined): void;
  /** The id that the keyboard cursor shows on, or undefined while it is hidden. */
  oncursor?(id: string | undefined): void;
}

/**
 * Shows any scene, and fills its parent, which must have a size. A scene of another size is fitted and centred. With
 * `oninput` it is one tab stop, whose arrow keys move a cursor among the scene's controls.
 */
export class Board {
  size: Size;
  private readonly options: BoardOptions;
  private readonly room: HTMLElement = create(
    'div',
    'position:relative;display:grid;place-content:center;width:100%;height:100%;contain:strict',
  );
  private readonly sheet: HTMLElement = create('div', 'position:relative;overflow:clip;outline-offset:-3px');
  private readonly picture: Picture = new Picture(this.sheet);
  private readonly cursor: Cursor = new Cursor();
  private readonly send = (input: Input): boolean => this.options.oninput?.(input) === true;
  private readonly keys: Keys = new Keys(this.send);
  private readonly gestures: Gestures = new Gestures({
    locate: ({ clientX, clientY }) => this.locate({ x: clientX, y: clientY }),
    idAt: (point, by) => this.idAt(point, by),
    send: this.send,
  });
  private readonly spoken: SpokenControls = new SpokenControls(
    () => this.gestures.isHeld,
    (control) => this.press(control, false),
  );
  private readonly listening: AbortController = new AbortController();
  private readonly resizing: ResizeObserver = new ResizeObserver(() => this.measure());
  private shown: { readonly scene: Scene; readonly zoom: number; readonly look: Look } | undefined;
  private current: Control | undefined;

  constructor(parent: Element, options: BoardOptions) {
    this.options = options;
    parent.append(this.room);
    this.size = { width: this.room.clientWidth, height: this.room.clientHeight };
    this.resizing.observe(this.room);
    if (options.oninput) this.listen();
    else this.sheet.setAttribute('role', 'img');
  }

  /** Whether there is room to draw in. */
  get hasRoom(): boolean {
    return this.size.width > 0 && this.size.height > 0;
  }

  show(scene: Scene, look: Look): void {
    const { sheet, options, shown } = this;
    const zoom = Math.min(this.size.width / scene.width, this.size.height / scene.height);
    this.shown = { scene, zoom, look };
    if (zoom !== shown?.zoom || scene.width !== shown.scene.width || scene.height !== shown.scene.height) {
      Object.assign(sheet.style, { width: `${scene.width * zoom}px`, height: `${scene.height * zoom}px` });
    }
    setAttribute(sheet, 'aria-label', scene.label ?? (options.oninput ? 'Board' : 'Picture'));
    this.picture.show(scene, zoom, look.renderer);
    if (options.oninput) this.spoken.show(scene, zoom);
    this.showCursor();
    if (shown) return;
    this.room.append(sheet);
    if (options.keysFrom === window && !document.querySelector('dialog[open], [data-entry]')) takeFocus(sheet);
  }

  focus(): void {
    this.sheet.focus({ preventScroll: true });
  }

  /** Puts the keyboard cursor on a control, which may be one that only the next scene has. */
  moveCursor(id: string): void {
    this.cursor.id = id;
  }

  /** Whether a key is a shortcut, such as Ctrl+Z, and not for the scene. */
  isShortcut(event: KeyboardEvent): boolean {
    return this.keys.isShortcut(event);
  }

  /** Lets go of every key and pointer. */
  release(): void {
    this.keys.releaseAll();
    this.gestures.cancel();
  }

  close(): void {
    this.release();
    this.listening.abort();
    this.resizing.disconnect();
    this.picture.close();
    this.spoken.close();
    this.room.remove();
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.room;
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.options.onresize();
  }

  private listen(): void {
    const { sheet, gestures } = this;
    const { keysFrom = sheet, scrolls } = this.options;
    const { signal } = this.listening;
    const attributes = { role: 'application', tabindex: '0', 'data-board': '' };
    for (const [name, value] of Object.entries(attributes)) sheet.setAttribute(name, value);
    sheet.toggleAttribute('data-main-board', keysFrom === window);
    sheet.style.cssText += `touch-action:${scrolls ? 'pan-y' : 'none'};user-select:none;-webkit-user-select:none;-webkit-touch-callout:none`;
    sheet.append(this.spoken.element);
    describeBoard(sheet, (point) => (point ? this.idAt(this.locate(point), 'mouse') : this.current?.id));

    keysFrom.addEventListener('keydown', (event) => this.onkeydown(event as KeyboardEvent), { signal });
    addEventListener('keyup', ({ code }) => this.keys.up(code), { signal, capture: true });
    addEventListener('blur', () => this.release(), { signal });
    sheet.addEventListener('keyup', ({ key }) => key === 'Tab' && this.useKeys(true));
    sheet.addEventListener('blur', () => this.useKeys(false), { signal });
    sheet.addEventListener('pointerdown', (event) => this.onpointerdown(event));
    sheet.addEventListener('pointermove', (event) => this.onpointermove(event));
    sheet.addEventListener('pointerup', (event) => gestures.up(event));
    sheet.addEventListener('pointercancel', () => gestures.cancel());
    sheet.addEventListener('pointerleave', () => this.hoverAt(undefined));
    sheet.addEventListener('contextmenu', (event) => event.preventDefault());
    sheet.addEventListener('wheel', (event) => gestures.wheel(event), { passive: false });
  }

  /** A point of the screen in the scene's coordinates. */
  private locate({ x, y }: Point): Point {
    const { left, top, width } = this.sheet.getBoundingClientRect();
    // The page may scale the board with a transform of its own.
    const scale = this.shown && width > 0 ? width / this.shown.scene.width : 1;
    return { x: (x - left) / scale, y: (y - top) / scale };
  }

  private idAt(point: Point, by: 'mouse' | 'touch'): string | undefined {
    if (!this.shown) return undefined;
    const { scene, zoom } = this.shown;
    return hitTest(scene, point) ?? hitTest(scene, point, (by === 'touch' ? 10 : 2) / zoom);
  }

  private press({ id, box }: Control, secondary: boolean): void {
    this.send({ type: 'press', ...centreOf(box), id, secondary, by: 'keyboard' });
  }

  private useKeys(isShown: boolean): void {
    this.cursor.isShown = isShown;
    // A blur can come in the middle of a framework's own update.
    queueMicrotask(() => this.showCursor());
  }

  private showCursor(): void {
    if (!this.shown || this.listening.signal.aborted) return;
    const { scene, zoom, look } = this.shown;
    const before = this.current?.id;
    const current = (this.current = this.cursor.find(scene));
    this.cursor.draw(this.sheet, current, zoom, look.theme);
    setAttribute(this.sheet, 'aria-activedescendant', this.spoken.showCurrent(current));
    this.sheet.style.outlineStyle = current || this.options.keysFrom ? 'none' : '';
    if (current?.id !== before) this.options.oncursor?.(current?.id);
  }

  private onkeydown(event: KeyboardEvent): void {
    const isForOthers = this.options.keysFrom === window ? isForThePage : isForAControl;
    if (event.defaultPrevented || this.isShortcut(event) || isForOthers(event)) return;
    const step = arrowSteps[event.key];
    const presses = event.key === 'Enter' || event.key === ' ';
    // The first such key only shows the cursor, so that nothing unseen is pressed.
    const { current, shown } = this;
    const isMeant = this.keys.down(event);
    if (!isMeant && !step && !presses) return;
    event.preventDefault();
    this.focus();
    if (!isMeant && current && shown) {
      if (step) this.cursor.step(shown.scene, current, step);
      else if (!event.repeat) this.press(current, event.shiftKey);
    }
    this.useKeys(this.cursor.isShown || presses || step !== undefined);
  }

  private onpointerdown(event: PointerEvent): void {
    this.sheet.setPointerCapture(event.pointerId);
    this.cursor.id = this.idAt(this.locate({ x: event.clientX, y: event.clientY }), 'mouse') ?? this.cursor.id;
    this.useKeys(false);
    this.gestures.down(event, isEcho(event));
  }

  private onpointermove(event: PointerEvent): void {
    if (this.gestures.isHeld) this.gestures.move(event);
    else if (event.pointerType === 'mouse') this.hoverAt(this.locate({ x: event.clientX, y: event.clientY }));
  }

  private hoverAt(point: Point | undefined): void {
    const id = point && this.idAt(point, 'mouse');
    this.sheet.style.cursor = id === undefined ? '' : 'pointer';
    this.options.onhover?.(point, id);
  }
}
