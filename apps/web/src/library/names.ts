import { cardOf } from '../catalogue.ts';
import { dayOf, dayText } from '../storage/days.ts';
import type { Entry } from '../storage/types.ts';

/** What kind of thing an entry is: "Jigsaw", or "Word list". */
export function kindOf(activity: string): string {
  return cardOf(activity)?.title ?? (activity === 'word-list' ? 'Word list' : activity);
}

/** What tells a game from others of its kind: its day, or its level. */
export function detailOf({ level, day }: Entry): string | undefined {
  return day ? `Daily of ${dayText(day, { day: 'numeric', month: 'short' })}` : level;
}

/** The name that an entry was given, or else what it is of. */
export function ownNameOf({ title, subject }: Entry): string | undefined {
  return title?.trim() || subject;
}

/** An entry's own title, or else its subject or game, and its day or level. */
export function nameOf(entry: Entry): string {
  return entry.title?.trim() || [entry.subject ?? kindOf(entry.activity), detailOf(entry)].filter(Boolean).join(', ');
}

/** A moment as the time of day if it was today, and otherwise as its date. */
export function whenText(time: number): string {
  const day = dayOf(time);
  return day === dayOf()
    ? `Today, ${new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`
    : dayText(day);
}

/** The address that opens an entry. Word lists are used by Boggle. */
export function addressOf({ activity, key }: Entry): string {
  return activity === 'word-list' ? '#/boggle' : `#/${activity}?entry=${encodeURIComponent(key)}`;
}
