import { countOf } from '@tortile/engine';
import { quote } from '@tortile/read';
import type { Rubric } from '../marks/rubric.ts';
import { mergeRecords } from './merge.ts';
import { isEnrolled } from './people.ts';
import { type Enrolment, rosterOf, schemeOf, settingOf } from './roster.ts';
import type { ClassRecord } from './types.ts';

/** Fewer than this may well have sent new versions, unless they are the whole class. */
const fewestAllChanged = 5;

/** A teacher may rename an assignment, or rework it, but hardly both at once. */
function isSameAssignment(a: Rubric, b: Rubric): boolean {
  const idsOf = ({ criteria }: Rubric): string => criteria.map(({ id }) => id).join();
  return a.title === b.title || idsOf(a) === idsOf(b);
}

/** The reason to think that what would be added to a class belongs to another, if there is one. */
export function describeOtherClass(record: ClassRecord, added: ClassRecord, given: number = 0): string | undefined {
  if (record.versions.length === 0 || added.ids.some((id) => record.ids.includes(id))) return undefined;
  const { rubric } = settingOf(record);
  if (added.settings.length > 0 && !isSameAssignment(rubric, settingOf(added).rubric))
    return `the class is marked for another assignment, ${quote(rubric.title)}`;
  const [own, other] = [record, added].map(schemeOf);
  if (own && other && own !== other) return `the class came from ${own}, and this work from ${other}`;

  const known = new Map(record.versions.map((version) => [version.id, version]));
  const keys = new Set(record.versions.map(({ identity }) => identity.key));
  const news = new Set(added.versions.filter(({ id }) => !known.has(id)).map(({ id }) => id));
  if (news.size < Math.max(given, added.versions.length)) return undefined;
  const met = rosterOf(mergeRecords(record, added)).filter(({ versions }) =>
    versions.some(({ id, identity }) => news.has(id) && keys.has(identity.key)),
  );
  const strangers = met.filter(
    ({ versions, marked }) => isEnrolled(marked) && versions.every(({ id }) => news.has(id)),
  );
  if (strangers.length > met.length / 2)
    return `${countOf(strangers.length, 'new student')} would have the id of someone else`;
  // Of a class of the first release, too little was kept to tell.
  // Masking changes a file, so work that was anonymous cannot be compared with work that is not.
  const isChanged = ({ versions }: Enrolment): boolean =>
    new Set(versions.map(({ identity }) => identity.origin?.isAnonymous)).size === 1 &&
    new Set(versions.map(({ digest }) => digest)).size === versions.length &&
    versions.every(({ program }) => typeof program === 'string' || !program.isPartial);
  const areMany = met.length >= fewestAllChanged || (met.length > 1 && met.length >= rosterOf(record).length);
  return areMany && met.every(isChanged) ? `all ${met.length} students who are known have sent other work` : undefined;
}
