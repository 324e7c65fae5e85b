import { InputError } from '@tortile/core';
import { untrack } from 'svelte';
import { route } from './route.svelte.ts';

/** A button on a message. Pressing it dismisses the message. */
export interface NoticeAction {
  readonly label: string;
  run(): unknown;
}

/** A message that floats above the page. */
export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed, the person's work moves on, or they leave the page. */
  readonly isProblem: boolean;
  /** Whether it too goes when their work moves on, so that it never covers a game in play. */
  readonly givesWay?: boolean;
  readonly actions?: readonly NoticeAction[];
}

/** A question that has to be answered before anything else. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly answers: readonly string[];
  resolve(answer: string | undefined): void;
}

class Notices {
  shown: readonly Notice[] = $state.raw([]);
  question: Question | undefined = $state.raw();
  /** The messages that were on show at the last press or key. */
  private seen: readonly Notice[] = [];

  constructor() {
    for (const type of ['pointerdown', 'keydown', 'drop']) addEventListener(type, () => (this.seen = this.shown), true);
  }

  add(notice: Notice): void {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text).slice(-2), notice];
    if (!notice.isProblem) setTimeout(() => this.dismiss(notice), notice.actions?.length ? 15_000 : 5000);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  /** Drops the problems, and the messages that give way, that the person has since done something after. */
  dropOutdated(): void {
    for (const notice of this.seen) if (notice.isProblem || notice.givesWay) this.dismiss(notice);
    this.seen = [];
  }

  /** Drops every message and question, as their page is left. */
  clear(): void {
    this.shown = [];
    this.question?.resolve(undefined);
  }
}

export const notices: Notices = new Notices();

/** Shows a passing message, maybe with buttons, such as Undo. */
export function notify(text: string, ...actions: NoticeAction[]): void {
  notices.add({ text, isProblem: false, actions });
}

/** What went wrong, as a sentence for the person at the screen. */
export function describeError(error: unknown): string {
  if (!(error instanceof InputError)) {
    console.error(error);
    return 'Something went wrong. Try again, or reload the page.';
  }
  return error.problems[0]?.file ? error.message : error.message.replace(/^./, (first) => first.toUpperCase());
}

/** Shows what went wrong, until it is dismissed. */
export function report(error: unknown): void {
  notices.add({ text: describeError(error), isProblem: true });
}

/** Runs some work, and shows a message if it fails while its page is still open. */
export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Value | undefined> {
  const page = untrack(() => route.id);
  try {
    return await work();
  } catch (error) {
    const text = describeError(error);
    if (route.id === page) notices.add({ text, isProblem: true });
  }
}

/** Asks in a dialog. The first answer is the main one; closing the dialog gives undefined. */
export function ask<const Answer extends string>(
  title: string,
  text: string,
  answers: readonly Answer[],
): Promise<Answer | undefined> {
  notices.question?.resolve(undefined);
  return new Promise((settle) => {
    const resolve = (answer: string | undefined): void => {
      notices.question = undefined;
      settle(answer as Answer | undefined);
    };
    notices.question = { title, text, answers, resolve };
  });
}
