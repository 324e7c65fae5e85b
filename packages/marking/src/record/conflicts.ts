import { countOf, listOf } from '@tortile/engine';
import { checksOf } from '../marks/rubric.ts';
import type { ClassState, Conflict } from './state.ts';
import type { Change, Entry } from './types.ts';

/** One marker's side of a conflict. */
export interface Side {
  readonly by: string;
  readonly at: number;
  readonly text: string;
  /** Deciding this settles the conflict their way. */
  readonly change: Change;
}

/** What a decision is about, and what it says. */
export interface Described {
  readonly about: string;
  readonly text: string;
}

/** A decision in words. */
export function describeEntry({ rubric, bank }: ClassState, entry: Entry): Described {
  const of = 'of' in entry ? entry.of : '';
  const titleIn = (all: readonly { id: string; title: string }[]): string =>
    all.find(({ id }) => id === of)?.title ?? of;
  const said = (about: string, text: string | false | null | undefined, otherwise: string): Described => {
    return { about, text: text || otherwise };
  };
  switch (entry.kind) {
    case 'mark':
      return said(titleIn(rubric.criteria), entry.value?.toString(), 'As suggested');
    case 'verdict':
      return said(
        titleIn(checksOf(rubric)),
        entry.value !== null && (entry.value ? 'Passed' : 'Failed'),
        'As measured',
      );
    case 'comment':
      return said('Comment', entry.value, 'No comment');
    case 'apply':
      return said(
        `“${bank.find(({ id }) => id === of)?.text ?? 'A deleted comment'}”`,
        entry.value && 'Given',
        'Not given',
      );
    case 'note':
      return said('Comment on a line', entry.value && `Line ${entry.value.line}: ${entry.value.text}`, 'Deleted');
    case 'daysLate':
      return said('Lateness', entry.value !== null && countOf(entry.value, 'day'), 'As the download says');
    case 'members':
      return said('Partners', listOf(entry.value.map(({ name }) => name)), 'None');
    case 'marker':
      return said('Marker', entry.value, 'Anyone');
    case 'confirm':
      return { about: 'A new version', text: 'The marks stand' };
    case 'bank':
      return said('A comment of the bank', entry.value && `${entry.value.text} (−${entry.value.deduction})`, 'Deleted');
    case 'waive':
      return said(titleIn(checksOf(rubric)), entry.value && 'Waived', 'Not waived');
    case 'lateRule': {
      const { percent, per, most, due } = entry.value ?? {};
      const parts = [`${percent}%${per === 'day' ? ' a day' : ''}`, most !== undefined && `at most ${most}%`];
      const text = [...parts, due && `after ${due.replace('T', ' ').replace('Z', ' UTC')}`].filter(Boolean).join(', ');
      return said('Late work', entry.value && text, 'No rule');
    }
  }
}

/** A conflict in words, with the way to settle it for each side. */
export function describeConflict(state: ClassState, { student, entries }: Conflict): { about: string; sides: Side[] } {
  const sides = entries.map((entry): Side => {
    const { kind, value, by, at } = entry;
    const change = { kind, value, ...('of' in entry && { of: entry.of }), ...(student !== undefined && { student }) };
    return { by, at, text: describeEntry(state, entry).text, change: change as Change };
  });
  return { about: describeEntry(state, entries[0]).about, sides };
}
