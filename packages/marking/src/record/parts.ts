// Copies of part of a class.
import { digestOf } from '../run/digest.ts';
import { emptyRecord, mergeRecords } from './merge.ts';
import { settingOf } from './roster.ts';
import { Slots } from './slots.ts';
import type { ClassState, ClassStudent } from './state.ts';
import type { ClassRecord, Entry, Version } from './types.ts';

function workOf(record: ClassRecord, versions: readonly Version[]): Partial<ClassRecord> {
  const ids = new Set(versions.map(({ id }) => id));
  const digests = new Set(
    versions.flatMap(({ program }) => (typeof program === 'string' ? [] : program.files.map(([, digest]) => digest))),
  );
  const files = record.files.filter(([digest]) => digests.has(digest));
  return { versions, files, results: record.results.filter(({ id }) => ids.has(id)) };
}

/** Some students and their partners, for another marker. It merges back into the class. */
export function partOf(state: ClassState, keys: readonly string[]): ClassRecord {
  const { title, ids, settings } = state.record;
  const senders = new Set(keys.map((key) => state.student(key)?.sharesWith ?? key));
  const students = state.students.filter(({ key, sharesWith = key }) => senders.has(sharesWith));
  return mergeRecords(emptyRecord, {
    ...{ title, ids, settings },
    ...workOf(
      state.record,
      students.flatMap(({ versions }) => versions),
    ),
    entries: [...state.entries, ...students.flatMap(({ entries }) => entries)],
  });
}

/**
 * One student's latest work and marks, for a link. It holds nothing of anyone else, no decision that was replaced, and
 * none of the assignment's files, which have the model answer.
 */
export function studentAlone(state: ClassState, student: ClassStudent): ClassRecord {
  const { id, turn, rubric, python } = settingOf(state.record);
  const { key, name, number, downloadId, late, folder, origin } = student.marked;
  const file = typeof student.version.program === 'string' ? '' : student.version.program.main;
  const scheme = origin && { scheme: origin.scheme, isAnonymous: origin.isAnonymous, handedIn: origin.handedIn };
  const identity = { key, name, number, downloadId, late, folder, file, flags: [], origin: scheme };
  const version = { ...student.version, identity, warnings: [] };
  const isTheirs = (entry: Entry): boolean =>
    entry.kind === 'bank'
      ? student.applied.some((comment) => comment.id === entry.of)
      : entry.kind !== 'members' && entry.kind !== 'marker';
  const entries = [state.entries, student.entries]
    .flatMap((all) => new Slots(all).counting())
    .filter(isTheirs)
    .map((entry) => ('version' in entry ? { ...entry, version: version.id } : entry));
  return mergeRecords(emptyRecord, {
    ...{ title: name, ids: [digestOf(`alone ${version.id}`)], settings: [{ id, turn, rubric, python }], entries },
    ...workOf(state.record, [version]),
  });
}
