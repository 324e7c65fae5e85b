// Which of a student's uploads count.
import { quote } from '../suggest.ts';
import { byName, countDistinct, groupBy, isProgram, isZip } from './files.ts';
import { isWork } from './layout.ts';
import type { Naming, Scheme } from './naming.ts';

const uuid = /-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?=(?:\.\w+)?$)/i;
const uploadOf = ({ upload = '' }: Naming): string => upload;
const byUpload = (a: Naming, b: Naming): number => byName(uploadOf(a), uploadOf(b));
const versions = (count: number, name: string): string =>
  `There are ${count} versions of ${quote(name)}. The last upload is taken.`;

/** To a name that the student has uploaded before, Canvas adds -1, -2 and so on, and after -7 a UUID. */
export function withoutCount(name: string): string {
  return name.replace(uuid.test(name) ? uuid : /-\d{1,2}(?=\.\w+$)/, '');
}

/** Blackboard keeps every attempt. The last one with a program counts, so a forgotten screenshot does not replace the work. */
function lastAttempt(all: readonly Naming[], warnings: string[]): Naming[] {
  const attempts = groupBy(all, uploadOf);
  const holdsWork = ({ place, own }: Naming): boolean => isWork(place) || isProgram(own.at(-1) ?? '');
  const chosen = attempts.findLast((attempt) => attempt.some(holdsWork)) ?? attempts[attempts.length - 1];
  if (attempts.length > 1) {
    const which = chosen === attempts.at(-1) ? 'The last' : 'The last with a Python file';
    warnings.push(
      `There are ${attempts.length} attempts. ${which}, of ${chosen[0].handedIn?.replace('T', ' ')}, is taken.`,
    );
  }
  return chosen;
}

/** Keeps the last of the Canvas uploads that share a name, and gives it that name back, so that it can be imported. */
function lastOfEachName(all: readonly Naming[], warnings: string[]): Naming[] {
  // A file may really be called data-1.txt, and only the program that opens it can tell.
  const nameOf = ({ own: [sent] }: Naming): string => {
    const plain = withoutCount(sent);
    return isProgram(plain) || isZip(plain) ? plain : sent;
  };
  return groupBy(all, nameOf).flatMap((same) => {
    const uploads = groupBy(same, uploadOf);
    const name = nameOf(same[0]);
    const names = uploads.map(([{ own }]) => own[0]);
    // With no plain part.py beside them, part-1.py and part-2.py are two programs.
    if (countDistinct(names) > 1 && !names.some((sent) => sent === name || uuid.test(sent))) return same;
    if (uploads.length > 1) warnings.push(versions(uploads.length, name));
    return uploads[uploads.length - 1].map((naming) => ({ ...naming, own: [name, ...naming.own.slice(1)] }));
  });
}

/** Brightspace has a folder for each upload, and a later one may hold only the file that was mended. */
function lastOfEachFile(all: readonly Naming[], warnings: string[]): Naming[] {
  return groupBy(all, ({ own }) => own[0]).flatMap((same) => {
    const uploads = groupBy(same, uploadOf);
    if (uploads.length > 1 && same[0].own[0]) warnings.push(versions(uploads.length, same[0].own[0]));
    return uploads[uploads.length - 1];
  });
}

const keepers: Partial<Record<Scheme, typeof lastAttempt>> = {
  Blackboard: lastAttempt,
  Canvas: lastOfEachName,
  Brightspace: lastOfEachFile,
};

/** One student's files that count, with the latest last. What is passed over is added to `warnings`. */
export function lastVersions(all: readonly Naming[], warnings: string[]): readonly Naming[] {
  return keepers[all[0].scheme]?.(all.toSorted(byUpload), warnings).sort(byUpload) ?? all;
}
