import type { ClassStudent } from '@tortile/marking';

/** The ways to narrow a class. */
export const filters = {
  all: { title: 'Everyone', keeps: (): boolean => true },
  unmarked: { title: 'To mark', keeps: ({ isComplete }): boolean => !isComplete },
  flagged: { title: 'Flagged', keeps: ({ isRun, flags }): boolean => isRun && flags.length > 0 },
  late: { title: 'Late', keeps: ({ daysLate }): boolean => daysLate !== 0 },
} satisfies Record<string, { title: string; keeps(student: ClassStudent): boolean }>;

export type Filter = keyof typeof filters;

/** Which students are on show. */
export interface Narrowing {
  readonly filter: Filter;
  /** Part of a name or a number. */
  readonly search: string;
  /** Only those whom this marker is to mark. */
  readonly marker?: string;
  /** Some students that another view has picked, such as those who failed a check. */
  readonly picked?: { readonly title: string; readonly keys: ReadonlySet<string> };
}

export const everyone: Narrowing = { filter: 'all', search: '' };

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function narrow(students: readonly ClassStudent[], narrowing: Narrowing): ClassStudent[] {
  const { filter, search, marker, picked } = narrowing;
  const wanted = plain(search.trim());
  return students.filter(
    (student) =>
      filters[filter].keeps(student) &&
      (!marker || student.marker === marker) &&
      (!picked || picked.keys.has(student.key)) &&
      (!wanted || plain(`${student.marked.name} ${student.marked.number ?? ''}`).includes(wanted)),
  );
}
