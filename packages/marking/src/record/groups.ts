// Pairs and groups: several students, one submission.
import type { Enrolment } from './roster.ts';
import type { Member } from './types.ts';

/** The students who share a submission. */
export interface Group {
  /** The one whose work is marked. */
  readonly sender: Enrolment;
  /** Those in the class, the sender too. */
  readonly students: readonly Enrolment[];
  /** Those who are not in the download. */
  readonly others: readonly Member[];
}

/** A student of the class, for a `members` change. */
export function memberOf({ marked, versions }: Pick<Enrolment, 'marked' | 'versions'>): Member {
  return { name: marked.name, number: marked.number, downloadId: marked.downloadId, version: versions[0].id };
}

/** Each student's group. `listed` gives the members that a marker has named for one. */
export function groupsOf(
  roster: readonly Enrolment[],
  listed: (student: Enrolment) => readonly Member[],
): Map<Enrolment, Group> {
  const groups = new Map(
    roster.map((sender): [Enrolment, Group] => [sender, { sender, students: [sender], others: [] }]),
  );
  const grow = (host: Enrolment, added: Omit<Group, 'sender'> | undefined): void => {
    const group = groups.get(host);
    if (!group || !added || group === added) return;
    const students = [...group.students, ...added.students];
    const grown = { sender: group.sender, students, others: [...group.others, ...added.others] };
    for (const student of students) groups.set(student, grown);
  };
  // Someone who was named by hand may come in a later download.
  const find = ({ version, downloadId }: Member): Enrolment | undefined =>
    roster.find(({ versions }) => versions.some(({ id }) => id === version)) ??
    (downloadId ? roster.find(({ marked }) => marked.downloadId === downloadId) : undefined);
  for (const student of roster) {
    for (const member of listed(student)) {
      const known = find(member);
      grow(student, known ? groups.get(known) : { students: [], others: [member] });
    }
  }
  // Each member of a group in Moodle or Gradescope has a copy of the group's work.
  const firstOfGroup = new Map<string, Enrolment>();
  for (const student of roster) {
    const name = student.marked.origin?.group;
    if (name === undefined || typeof student.version.program === 'string') continue;
    const work = `${student.version.digest} ${name}`;
    const first = firstOfGroup.get(work);
    if (first) grow(first, groups.get(student));
    else firstOfGroup.set(work, student);
  }
  return groups;
}
