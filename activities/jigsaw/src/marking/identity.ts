import { listOf } from '@tortile/engine';
import { fileNames, quote } from '@tortile/read';
import type { Submission } from './submission.ts';
import type { Identity } from './types.ts';

const lettersOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');
/** n01234567 and 1234567 are one number. */
const digitsOf = (number: string): string => /[1-9]\d*/.exec(number.replace(/\s/g, ''))?.[0] ?? number.toLowerCase();

/** Whether a header's name could be the one in a path, such as "Ann Lee" in "leeann". Most of its words must be there. */
function isNameIn(path: string, header: string): boolean {
  const words = header
    .split(/[\s,-]+/)
    .map(lettersOf)
    .filter((word) => word.length > 1);
  const found = words.filter((word) => lettersOf(path).includes(word));
  return (
    found.length > 0 &&
    (found.length >= Math.min(2, words.length) || found.join('').length >= 0.8 * lettersOf(path).length)
  );
}

/** A header may be copied, so it gives the name only where the path has none, or has the same one squeezed. */
function nameOf({ student, author }: Submission, all: readonly Submission[]): string {
  const { source, name } = student;
  if (!author.name || source === 'Moodle' || (source === 'Blackboard' && name !== student.downloadId)) return name;
  const isShared = all.some((other) => other.student !== student && other.author.name === author.name);
  return isNameIn(name, author.name) || (source !== 'Canvas' && !isShared) ? author.name : name;
}

/** Who each submission is from, by its file and its path. */
export function identify(all: readonly Submission[]): Identity[] {
  const names = all.map((submission) => nameOf(submission, all));
  const folders = fileNames(
    all.map(({ student: { name, downloadId = name } }) => (downloadId === name ? name : `${name}-${downloadId}`)),
  );
  const numbers = all.map(({ student, author }) =>
    [student.number, author.number].flatMap((number) => (number ? digitsOf(number) : [])),
  );
  return all.map(({ student, author, main }, index) => {
    const flags: string[] = [];
    const sharers = names.filter(
      (_, other) => other !== index && numbers[other].some((number) => numbers[index].includes(number)),
    );
    if (sharers.length > 0) flags.push(`The same student number is also given by ${listOf(sharers.slice(0, 5))}.`);
    if (student.number && author.number && numbers[index][0] !== numbers[index][1])
      flags.push(`The file gives the number ${quote(author.number)}, and the download gives ${quote(student.number)}.`);
    if (student.downloadId && author.name && names[index] !== author.name && !isNameIn(student.name, author.name))
      flags.push(`The file gives another name: ${quote(author.name)}.`);
    return {
      key: student.key,
      name: names[index],
      number: student.number ?? author.number ?? null,
      downloadId: student.downloadId ?? null,
      late: student.late,
      file: typeof main === 'string' ? student.file : main.file,
      folder: folders[index],
      flags,
    };
  });
}
