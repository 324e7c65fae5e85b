import { dayAfter, dayOf } from '../storage/days.ts';

/** A game that is dealt once a day, the same for everyone. */
export interface Daily {
  /** What it is, in a few words. */
  readonly blurb: string;
  /** Changing a day's options changes its game for those who have not opened it yet. */
  options(day: string): object;
  /** Whether it comes in three sizes, which its option `daySize` chooses. */
  readonly hasSizes?: boolean;
  /** For a game whose own form can deal its daily: the day of a setup, if it is one. */
  dayOf?(setup: unknown): string | undefined;
}

/** The daily games, by the ids of their pages. */
export const dailies: Readonly<Record<string, Daily>> = {
  jigsaw: {
    blurb: 'A new picture',
    options: (day) => ({ day }),
    hasSizes: true,
  },
  timeline: {
    blurb: 'The day’s cards',
    options: (day) => ({ mode: 'daily', day }),
    dayOf: (setup) => (Object(setup).mode === 'daily' ? Object(setup).name : undefined),
  },
  boggle: { blurb: 'Three minutes', options: () => ({ size: 4, seconds: 180, bundled: true }) },
  minesweeper: { blurb: 'No guessing', options: () => ({ level: 'intermediate', mode: 'no-guess' }) },
  mastermind: { blurb: 'A code to break', options: () => ({}) },
};

export function dailySeed(day: string): string {
  return `daily:${day}`;
}

/** The key of a daily game's entry and of its result, so that there is only one of each. */
export function dailyKey(id: string, day: string): string {
  return `daily:${id}:${day}`;
}

/** Whether there are games for a day. Tomorrow's can be played, as a friend further east may send it. */
export function isPlayableDay(day: string): boolean {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) >= 0 && dayAfter(day, 0) === day;
  return isDate && day <= dayAfter(dayOf(), 1);
}
