import type { Point } from '@tortile/core';
import type { Frame, Intent } from '@tortile/engine/view';
import type { TimelineSetup, TimelineOptions } from './rules/deal.ts';
import type { State, TimelineAction, TimelineSeen } from './rules/rules.ts';

export interface Ui {
  /** In a classic game, the ids of the selected cards. */
  readonly held?: number;
  readonly laid?: number;
  /** The id of a laid card that was pressed, to read about it. */
  readonly opened?: number;
  /** How far the timeline was scrolled, how many cards it had then, and whether a hint was already on show. */
  readonly scroll?: { readonly offset: number; readonly cards: number; readonly sawHint: boolean };
  /** What the pointer has hold of, where it is, and the scroll when it went down. */
  readonly drag?: { readonly what: 'card' | 'list' | 'bar'; readonly at: Point; readonly offset: number };
  /** Where the latest card was let go, which is where its flight starts. */
  readonly dropped?: Point;
}

/** The types of the game. */
export interface TimelineParts {
  options: TimelineOptions;
  setup: TimelineSetup;
  state: State;
  action: TimelineAction;
  seen: TimelineSeen;
  ui: Ui;
}

export type TimelineFrame = Frame<TimelineParts>;
export type TimelineIntent = Intent<TimelineParts> | undefined;
