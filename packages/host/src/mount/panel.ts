import { type Theme, themes } from '@tortile/engine';
import { guardDoubleTaps } from '../double-tap.ts';
import { create, setAttribute, setChildren, setText } from '../elements.ts';
import { type Look, type Renderer, watchMedia } from '../look.ts';
import { addStyles, applyTheme } from './styles.ts';

/** How a mounted game or tool looks. */
export interface PanelOptions {
  /** The system's light or dark unless given. */
  readonly theme?: 'light' | 'dark' | Theme;
  /** Canvas unless given. */
  readonly renderer?: Renderer;
  /** Set to false to leave out the status line and the buttons, for a page that has its own. */
  readonly bar?: boolean;
}

/** A button of the bar. */
export interface BarButton {
  readonly label: string;
  readonly pressed?: boolean;
  readonly isDisabled?: boolean;
  readonly isPrimary?: boolean;
  run(): unknown;
}

export const part = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, name: string): HTMLElementTagNameMap[Tag] =>
  create(tag, '', { class: `tortile-${name}` });

/** What is around the board of a mounted game or tool: its stage, the status line and the buttons. */
export class Panel {
  readonly root: HTMLElement = create('div', '', { class: 'tortile' });
  readonly stage: HTMLElement = part('div', 'stage');
  /** Holds the board, and gives it a size even where the page gave the panel no height. */
  readonly boardSpace: HTMLElement = this.stage.appendChild(create('div'));
  look: Look;
  /** Hears when the system's theme or its setting for motion changes. */
  onlook: ((look: Look) => void) | undefined;
  /** Gives the keys back after a button is clicked, or goes while it has the focus. */
  refocus: (() => void) | undefined;
  private readonly status: HTMLElement = part('div', 'status');
  private readonly message: HTMLElement = create('strong');
  private readonly remark: HTMLElement = create('small');
  private readonly clock: HTMLElement = create('span', '', { class: 'tortile-clock', role: 'timer' });
  private readonly row: HTMLElement = part('div', 'buttons');
  private readonly buttons: Map<string, HTMLButtonElement> = new Map();
  private readonly listening: AbortController = new AbortController();

  constructor(parent: Element, { theme, renderer = 'canvas', bar: hasBar = true }: PanelOptions) {
    const { root, status } = this;
    const { signal } = this.listening;
    const bar = part('div', 'bar');
    status.setAttribute('role', 'status');
    status.append(this.message, this.remark);
    bar.append(status, this.clock, this.row);
    bar.hidden = !hasBar;
    root.append(this.stage, bar);
    addStyles(parent);
    parent.append(root);
    signal.addEventListener('abort', guardDoubleTaps(root));

    this.look = { theme: typeof theme === 'object' ? theme : themes[theme ?? 'light'], renderer, reducedMotion: false };
    watchMedia('(prefers-reduced-motion: reduce)', (reducedMotion) => this.changeLook({ reducedMotion }), signal);
    const followSystem = (isDark: boolean): void => this.changeLook({ theme: isDark ? themes.dark : themes.light });
    if (!theme) watchMedia('(prefers-color-scheme: dark)', followSystem, signal);
  }

  showStatus(message: string, remark: string, clock: string = ''): void {
    setText(this.message, message);
    setText(this.remark, remark);
    setText(this.clock, clock);
  }

  showButtons(buttons: readonly BarButton[]): void {
    if (this.row.parentElement?.hidden) return;
    const hadFocus = this.row.matches(':focus-within');
    setChildren(
      this.row,
      buttons.map((button) => this.elementFor(button)),
    );
    if (hadFocus && !this.row.matches(':focus-within')) this.refocus?.();
  }

  close(): void {
    this.listening.abort();
    this.root.remove();
  }

  private changeLook(fields: Partial<Look>): void {
    this.look = { ...this.look, ...fields };
    applyTheme(this.root, this.look.theme);
    this.onlook?.(this.look);
  }

  private elementFor(button: BarButton): HTMLButtonElement {
    const { label, pressed, isDisabled, isPrimary } = button;
    const element = this.buttons.get(label) ?? create('button', '', { type: 'button' });
    this.buttons.set(label, element);
    setText(element, label);
    setAttribute(element, 'aria-pressed', pressed?.toString());
    // A button that is really disabled would lose the focus, and the game its keys.
    setAttribute(element, 'aria-disabled', isDisabled ? 'true' : undefined);
    element.toggleAttribute('data-primary', isPrimary === true);
    element.onclick = ({ detail }) => {
      if (detail > 0) this.refocus?.();
      if (!isDisabled) button.run();
    };
    return element;
  }
}
