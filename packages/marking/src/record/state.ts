// What a record means today. A view reads only this.
import { memo } from '@tortile/core';
import type { MarkedStudent } from '../marks/flags.ts';
import { groupsOf, memberOf } from './groups.ts';
import { type Enrolment, rosterOf, settingOf } from './roster.ts';
import { isAboutStudent, Slots } from './slots.ts';
import { type ClassRules, type Standing, standingOf, type WithId } from './standing.ts';
import type { BankComment, ClassRecord, Entry, Member } from './types.ts';

/** Markers who could not see each other's decisions have decided one thing differently. */
export interface Conflict {
  /** A key. A conflict about the whole class has none. */
  readonly student?: string;
  /** The latest is last, and counts until someone decides again. */
  readonly entries: readonly Entry[];
}

/** A student, with all that has been decided. */
export interface ClassStudent extends Enrolment, Standing {
  /** The others who share the submission. */
  readonly members: readonly Member[];
  /** The key of the member whose submission it is, if it is not theirs. Its results and decisions are shown as theirs. */
  readonly sharesWith?: string;
  /** Who is to mark them. */
  readonly marker?: string;
  /** Every decision about them, oldest first. */
  readonly entries: readonly Entry[];
  readonly conflicts: readonly Conflict[];
  /** Whether their total is final: they are run, and nothing is open, changed or in dispute. */
  readonly isComplete: boolean;
}

/** A class, with all that has been decided. */
export interface ClassState extends ClassRules {
  readonly record: ClassRecord;
  readonly title: string;
  readonly students: readonly ClassStudent[];
  student(key: string): ClassStudent | undefined;
  readonly bank: readonly (WithId<BankComment> & { readonly uses: number })[];
  /** Everyone who has decided something, or has been given students. */
  readonly markers: readonly string[];
  /** Every decision about the whole class, oldest first. */
  readonly entries: readonly Entry[];
  readonly conflicts: readonly Conflict[];
}

const underOwnName = memo((work: MarkedStudent, { key, name, number, downloadId, folder, origin }: MarkedStudent) => {
  return { ...work, key, name, number, downloadId, folder, origin, flags: [] };
});

function slotsByStudent(roster: readonly Enrolment[], entries: readonly Entry[]): (student: Enrolment) => Slots {
  const owners = new Map(roster.flatMap((student) => student.versions.map(({ id }) => [id, student] as const)));
  const own = new Map<Enrolment | undefined, Entry[]>();
  for (const entry of entries.filter(isAboutStudent)) {
    const owner = owners.get(entry.version);
    if (!own.get(owner)?.push(entry)) own.set(owner, [entry]);
  }
  const slots = new Map([...own].map(([owner, theirs]) => [owner, new Slots(theirs)]));
  const none = new Slots([]);
  return (student) => slots.get(student) ?? none;
}

/** Whether a conflict about the class bears on a student's marks. */
function touches({ entries: [entry] }: Conflict, { daysLate }: Standing, slots: Slots, work: MarkedStudent): boolean {
  if (entry.kind === 'bank') return slots.all('apply').some(({ of, value }) => value && of === entry.of);
  if (entry.kind === 'waive') return Object.hasOwn(work.checks, entry.of) && !work.checks[entry.of].passed;
  return daysLate !== 0 || work.origin?.handedIn !== undefined;
}

/**
 * Works out everyone's marks. It is pure, and quick to call again with the same record.
 *
 *     for (const { marked, score } of classOf(record).students) console.log(marked.name, score.total);
 */
export const classOf: (record: ClassRecord) => ClassState = memo((record: ClassRecord): ClassState => {
  const { rubric } = settingOf(record);
  const shared = new Slots(record.entries.filter((entry) => !isAboutStudent(entry)));
  const rules: ClassRules = {
    rubric,
    bank: shared.all('bank').flatMap(({ of: id, value }) => (value ? [{ id, ...value }] : [])),
    waived: new Set(shared.all('waive').flatMap(({ of, value }) => (value ? [of] : []))),
    lateRule: shared.all('lateRule').at(0)?.value ?? undefined,
  };
  const ofClass = shared.disputes().map((entries): Conflict => ({ entries }));
  const roster = rosterOf(record);
  const slotsOf = slotsByStudent(roster, record.entries);
  const groups = groupsOf(roster, (student) => slotsOf(student).all('members').at(0)?.value ?? []);
  const students = roster.map((student): ClassStudent => {
    const { sender = student, students: partners = [], others = [] } = groups.get(student) ?? {};
    const slots = slotsOf(sender);
    const standing = standingOf(rules, sender, slots);
    const conflicts = slots.disputes().map((entries) => ({ student: sender.key, entries }));
    const isOpen = standing.score.waiting.length > 0 || standing.daysLate === null || standing.isChanged;
    const isDisputed = conflicts.length > 0 || ofClass.some((each) => touches(each, standing, slots, sender.marked));
    return {
      ...sender,
      ...standing,
      ...(sender !== student && {
        ...{ key: student.key, versions: student.versions, sharesWith: sender.key },
        marked: underOwnName(sender.marked, student.marked),
      }),
      members: [...partners.filter((partner) => partner !== student).map(memberOf), ...others],
      marker: slots.all('marker').at(0)?.value ?? undefined,
      entries: slots.history,
      conflicts,
      isComplete: sender.isRun && !isOpen && !isDisputed,
    };
  });
  const byKey = new Map(students.map((student) => [student.key, student]));
  const senders = students.filter(({ sharesWith }) => sharesWith === undefined);
  const usesOf = (id: string): number => senders.filter(({ applied }) => applied.some((each) => each.id === id)).length;
  const markers = new Set([...record.entries.map(({ by }) => by), ...students.map(({ marker = '' }) => marker)]);
  return {
    ...rules,
    ...{ record, students, title: record.title ?? rubric.title, entries: shared.history },
    student: (key) => byKey.get(key),
    bank: rules.bank.map((comment) => ({ ...comment, uses: usesOf(comment.id) })),
    markers: [...markers].filter(Boolean).sort(),
    conflicts: [...ofClass, ...senders.flatMap(({ conflicts }) => conflicts)],
  };
});
