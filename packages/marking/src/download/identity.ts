import { listOf } from '@tortile/engine';
import { fileNames, quote } from '@tortile/read';
import type { Scheme, Student, StudentFile } from '@tortile/read/submissions';
import * as v from 'valibot';
import type { Author } from './header.ts';

/** What the marker should know about who a student is. Feedback never shows it. */
export type IdentityFlag =
  | { readonly kind: 'sharedNumber'; readonly others: readonly string[] }
  | { readonly kind: 'otherNumber'; readonly inFile: string; readonly inDownload: string }
  | { readonly kind: 'otherName'; readonly inFile: string }
  | { readonly kind: 'note'; readonly text: string };

/** What a learning system needs, beside its id of the student, to match feedback to a submission. */
export interface Origin {
  readonly scheme: Scheme;
  readonly isAnonymous: boolean;
  /** The system's own name for the main file, or for its folder. */
  readonly entry?: string;
  /** Canvas's id of the main file. */
  readonly attachmentId?: string;
  /** Such as `2024-09-24T21:26`, in the download's own time zone. One that ends in `Z` is in UTC. */
  readonly handedIn?: string;
  readonly group?: string;
}

/** Who a submission is from. It is plain JSON. */
export interface Identity {
  /** The same in a later run, so that the marker's work finds its student again. */
  readonly key: string;
  readonly name: string;
  readonly number: string | null;
  /** The learning system's id of the student. */
  readonly downloadId: string | null;
  /** Null where the download does not say. */
  readonly late: boolean | null;
  /** The submission, as the download names it. */
  readonly file: string;
  /** A name for their folder and their feedback, which no other student has. */
  readonly folder: string;
  readonly flags: readonly IdentityFlag[];
  readonly origin?: Origin;
}

const optionalText = v.optional(v.string());

/** An identity, as a document holds one. */
export const identitySchema: v.GenericSchema<unknown, Identity> = v.object({
  key: v.string(),
  name: v.string(),
  number: v.nullable(v.string()),
  downloadId: v.nullable(v.string()),
  late: v.nullable(v.boolean()),
  file: v.string(),
  folder: v.string(),
  flags: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('sharedNumber'), others: v.array(v.string()) }),
      v.object({ kind: v.literal('otherNumber'), inFile: v.string(), inDownload: v.string() }),
      v.object({ kind: v.literal('otherName'), inFile: v.string() }),
      v.object({ kind: v.literal('note'), text: v.string() }),
    ]),
  ),
  origin: v.optional(
    v.object({
      scheme: v.picklist(['Canvas', 'Moodle', 'Blackboard', 'Brightspace', 'Gradescope', 'folder', 'file']),
      isAnonymous: v.boolean(),
      entry: optionalText,
      attachmentId: optionalText,
      handedIn: optionalText,
      group: optionalText,
    }),
  ),
});

/** A flag, in words. */
export function describeIdentityFlag(flag: IdentityFlag): string {
  switch (flag.kind) {
    case 'sharedNumber':
      return `The same student number is also given by ${listOf(flag.others)}.`;
    case 'otherNumber':
      return `The file gives the number ${quote(flag.inFile)}, and the download gives ${quote(flag.inDownload)}.`;
    case 'otherName':
      return `The file gives another name: ${quote(flag.inFile)}.`;
    case 'note':
      return flag.text;
  }
}

/** A student, their main file, and what its header says. */
export interface Signed {
  readonly student: Student;
  readonly main?: StudentFile;
  readonly author: Author;
}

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

/** A header may be copied, so it gives the name only where the download has none, or has the same one squeezed. */
function nameOf({ student, author }: Signed, all: readonly Signed[]): string {
  const { source, name, downloadId } = student;
  const isNameless =
    source === 'file' || source === 'folder' || name === downloadId || name === `submission_${downloadId}`;
  if (!author.name || !(isNameless || source === 'Canvas')) return name;
  const isShared = all.some((other) => other.student !== student && other.author.name === author.name);
  return isNameIn(name, author.name) || (isNameless && !isShared) ? author.name : name;
}

function originOf({ student, main = student.files.at(-1) }: Signed): Origin {
  const { source: scheme, isAnonymous, handedIn, group } = student;
  const attachmentId = scheme === 'Canvas' ? main?.upload : undefined;
  return { scheme, isAnonymous, entry: main?.entry, attachmentId, handedIn, group };
}

/** Who each submission is from, by its header and its path. */
export function identify(all: readonly Signed[]): Identity[] {
  const names = all.map((signed) => nameOf(signed, all));
  const folders = fileNames(
    all.map(({ student: { name, downloadId = name, isAnonymous } }) =>
      downloadId === name || isAnonymous ? name : `${name}-${downloadId}`,
    ),
  );
  const numbers = all.map(({ student, author }) =>
    [student.number, author.number].flatMap((number) => (number ? digitsOf(number) : [])),
  );
  return all.map((signed, index) => {
    const { student, author, main } = signed;
    const flags: IdentityFlag[] = [];
    // Partners sent one and the same file, whose header may be any of theirs.
    const senders = all.filter((other) => other === signed || (student.group && other.student.file === student.file));
    const others = names.filter(
      (_, other) => numbers[other].some((number) => numbers[index].includes(number)) && !senders.includes(all[other]),
    );
    if (others.length > 0) flags.push({ kind: 'sharedNumber', others: others.slice(0, 5) });
    const isTheirNumber = senders.some(({ student: { number } }) => number && digitsOf(number) === numbers[index][1]);
    if (student.number && author.number && !isTheirNumber)
      flags.push({ kind: 'otherNumber', inFile: author.number, inDownload: student.number });
    const isTheirName = senders.some((sender) => isNameIn(sender.student.name, author.name ?? ''));
    if (student.downloadId && author.name && names[index] !== author.name && !isTheirName)
      flags.push({ kind: 'otherName', inFile: author.name });
    return {
      key: student.key,
      name: names[index],
      number: student.number ?? author.number ?? null,
      downloadId: student.downloadId ?? null,
      late: student.late,
      file: (main ?? student).file,
      folder: folders[index],
      flags,
      origin: originOf(signed),
    };
  });
}
