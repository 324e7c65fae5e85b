import { hashText } from '@tortile/engine';
import type { Unsaved } from './entries.ts';
import { keyPrefix } from './remembered.svelte.ts';

/** A save or a document, and the view of it. */
export interface Copy {
  readonly stored: unknown;
  readonly view?: unknown;
  /** The hash of the link that it came from. */
  readonly source?: string;
}

/** Safari refuses more than ten changes a second to a tab's history. */
const leastGap = 250;

/**
 * The work of a frame that has no library, kept for as long as its tab is open: in session storage, which some browsers
 * still allow, or else in the frame's history, which outlives Back and a reload of the frame alone.
 */
export class TabCopy {
  private readonly key: string = `${keyPrefix}frame:${hashText(location.hash)}`;
  private waiting: { readonly work: Unsaved | undefined } | undefined;
  private timer: number | undefined;
  private hasCopy: boolean = false;

  read(): Copy | undefined {
    let copy: Copy | undefined = history.state?.[this.key];
    try {
      copy ??= JSON.parse(sessionStorage.getItem(this.key) ?? 'null') ?? undefined;
    } catch {
      // Session storage is blocked too.
    }
    this.hasCopy = copy !== undefined;
    return copy;
  }

  /** Keeps some work or, with none, drops the copy. */
  keep(work: Unsaved | undefined): void {
    if (!work && !this.hasCopy) return;
    this.waiting = { work };
    if (this.timer === undefined) this.flush();
  }

  private flush(): void {
    this.timer = this.waiting && window.setTimeout(() => this.flush(), leastGap);
    if (!this.waiting) return;
    const { work } = this.waiting;
    const copy = work && { stored: work.latest.stored(), view: work.latest.view, source: work.entry.source };
    this.waiting = undefined;
    this.hasCopy = copy !== undefined;
    let inHistory: Copy | undefined;
    try {
      sessionStorage.setItem(this.key, JSON.stringify(copy ?? null));
    } catch {
      inHistory = copy;
    }
    history.replaceState({ [this.key]: inHistory }, '');
  }
}
