// What every gradebook shares: a row for each person, and what is said of those that are not final.
import { countOf, listOf } from '@tortile/engine';
import type { Origin } from '../download/index.ts';
import type { ClassState, ClassStudent } from '../record/state.ts';
import { describeIncomplete } from '../record/summary.ts';

/** A learning system that takes a whole class's marks. */
export type System = 'canvas' | 'moodle';

/** A file to download, and what the teacher should know before using it. */
export interface Export<Content = string> {
  /** It says so if the class is not finished. */
  readonly name: string;
  readonly content: Content;
  readonly notes: readonly string[];
}

/** A person. Members of a group have a row each, and one `student`'s marks. */
export interface Row {
  readonly name: string;
  readonly number: string | null;
  readonly downloadId: string | null;
  readonly origin?: Origin;
  readonly student: ClassStudent;
  /** Whether they are a partner who is not in the download. */
  readonly isAdded: boolean;
}

const schemes = { canvas: 'Canvas', moodle: 'Moodle' } as const;

export function rowsOf({ students }: Pick<ClassState, 'students'>): Row[] {
  const known = new Set(students.flatMap(({ versions }) => versions.map(({ id }) => id)));
  return students.flatMap((student): Row[] => {
    const { name, number, downloadId, origin } = student.marked;
    const added =
      student.sharesWith === undefined ? student.members.filter(({ version = '' }) => !known.has(version)) : [];
    const theirs = origin && { scheme: origin.scheme, isAnonymous: origin.isAnonymous };
    return [
      { name, number, downloadId, origin, student, isAdded: false },
      ...added.map((member) => {
        const ids = { number: member.number ?? null, downloadId: member.downloadId ?? null };
        return { name: member.name, ...ids, origin: theirs, student, isAdded: true };
      }),
    ];
  });
}

/** The system's own id of a person, if the download gave it. Canvas's anonymous ids are not those of its gradebook. */
export function idIn(system: System, { downloadId, origin, student }: Row): string | undefined {
  const isOurs = (origin?.scheme ?? student.key.split(' ')[0]) === schemes[system];
  const isHidden = system === 'canvas' && origin?.isAnonymous;
  return isOurs && !isHidden && downloadId !== null && /^\d+$/.test(downloadId) ? downloadId : undefined;
}

/** The system that most of a class came from, if it is one that takes marks back. */
export function systemOf(state: Pick<ClassState, 'students'>): System | undefined {
  const rows = rowsOf(state);
  return (['canvas', 'moodle'] as const).find(
    (system) => 2 * rows.filter((row) => idIn(system, row) !== undefined).length > rows.length,
  );
}

/** A total, unless nothing at all has been measured or given: that is no reason for a 0. */
export function gradeOf({ isRun, isComplete, score, given, verdicts }: ClassStudent): number | undefined {
  const isJudged = Object.keys({ ...given, ...verdicts }).length > 0;
  return isComplete || (isRun && (score.total > 0 || isJudged)) ? score.total : undefined;
}

/** The rows whose id, or other token, is nobody else's. */
export function byOwnToken<Each>(rows: readonly Each[], tokenOf: (row: Each) => string | undefined): Map<string, Each> {
  const tokens = rows.map(tokenOf);
  const counts = new Map<string | undefined, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return new Map(tokens.flatMap((token, index) => (token && counts.get(token) === 1 ? [[token, rows[index]]] : [])));
}

/** A sentence that ends with some people's names, if there are any. */
export function noteOn(words: string, rows: readonly Pick<Row, 'name'>[]): string[] {
  const names = rows.slice(0, 8).map(({ name }) => name);
  if (rows.length > 8) names.push(countOf(rows.length - 8, 'other'));
  return rows.length > 0 ? [`${words}: ${listOf(names)}.`] : [];
}

export function exportOf<Content>(
  state: ClassState,
  name: string,
  content: Content,
  notes: readonly string[] = [],
): Export<Content> {
  const incomplete = describeIncomplete(state);
  if (!incomplete) return { name, content, notes };
  const unfinished = rowsOf(state).filter(({ student }) => !student.isComplete);
  return {
    name: name.replace(/^final-/, '').replace(/\.\w+$/, '-incomplete$&'),
    content,
    notes: [incomplete, ...noteOn('These totals are not final', unfinished), ...notes],
  };
}
