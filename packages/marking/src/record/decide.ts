import { digestOf } from '../run/digest.ts';
import { memberOf } from './groups.ts';
import { canonicalJson } from './merge.ts';
import { Slots } from './slots.ts';
import { classOf, type ClassState, type ClassStudent } from './state.ts';
import type { Change, ClassStore, Entry, Member, Signature } from './types.ts';

type Unsigned<Each = Entry> = Each extends Entry ? Omit<Each, 'id'> : never;

/** An id for a new comment of the bank, or a new note. */
export function freshId(): string {
  // oxlint-disable-next-line no-restricted-properties -- markers who cannot see each other must not choose one id
  return digestOf(`${Math.random()} ${Math.random()}`);
}

/** An entry's id is its digest, so one that comes twice is held once. */
export function withId(entry: Unsigned): Entry {
  return { ...entry, id: digestOf(canonicalJson(entry)) };
}

/** A group is kept with its sender. This gives the sender's list, when another member has edited their own. */
function membersForSender(sender: ClassStudent, editor: ClassStudent, members: readonly Member[]): Member[] {
  const isNot = (student: ClassStudent) => (member: Member) =>
    !student.versions.some(({ id }) => id === member.version);
  const others = members.filter(isNot(sender));
  return others.length < members.length ? [memberOf(editor), ...others] : sender.members.filter(isNot(editor));
}

function entryFor(state: ClassState, change: Change, signature: Pick<Signature, 'by' | 'at'>): Entry[] {
  const replacesIn = (entries: readonly Entry[]): string[] => new Slots(entries).inPlaceOf(change).map(({ id }) => id);
  if (!('student' in change)) return [withId({ ...change, ...signature, replaces: replacesIn(state.entries) })];
  const { student: key, ...rest } = change;
  const student = state.student(key);
  if (!student) return [];
  const sender = state.student(student.sharesWith ?? key) ?? student;
  const decided =
    rest.kind === 'members' && sender !== student
      ? { ...rest, value: membersForSender(sender, student, rest.value) }
      : rest;
  const { id: version, digest: saw } = sender.version;
  return [withId({ ...decided, ...signature, replaces: replacesIn(sender.entries), version, saw })];
}

/** The entries that make some changes, each in place of what the class holds for it. */
export function entriesFor(state: ClassState, changes: readonly Change[], by: string, at: number): Entry[] {
  const made = changes.flatMap((change) => entryFor(state, change, { by, at }));
  // Of two changes to one thing, the second counts.
  const slotOf = (entry: Entry): string => canonicalJson({ ...entry, id: undefined, value: undefined });
  return [...new Map(made.map((entry) => [slotOf(entry), entry])).values()];
}

/**
 * Keeps a marker's decisions.
 *
 *     decide(store, 'Ann', { kind: 'mark', student: key, of: 'art', value: 2 });
 */
export function decide(store: ClassStore, by: string, ...changes: readonly Change[]): void {
  // oxlint-disable-next-line no-restricted-properties -- this is where a marker's act meets the clock
  store.add({ entries: entriesFor(classOf(store.record), changes, by, Date.now()) });
}

/** Deals the students who are not finished evenly among some markers, in runs of neighbouring names. */
export function shareOut({ students }: ClassState, markers: readonly string[]): Change[] {
  const left = students.filter(({ isComplete, sharesWith }) => !isComplete && sharesWith === undefined);
  return left.map(({ key: student }, index) => {
    return { kind: 'marker', student, value: markers.at(Math.floor((index * markers.length) / left.length)) ?? null };
  });
}
