import { InputError, type Problem } from '@tortile/core';
import { decodeText } from '../decode.ts';
import { quote } from '../suggest.ts';
import { byName, isProgram, isZip, type SentFile, stemOf } from './files.ts';
import { type Naming, namingOf, readReceipt, type Receipt } from './naming.ts';
import type { Unpacked, UnreadFile } from './zip.ts';

/** A file under the name that its student gave it. */
export interface StudentFile extends SentFile {
  /** Such as `jigsaw.py` or `art/cat.py`. The names of zips are left out. */
  readonly name: string;
}

/** One student of a class, and what they sent. */
export interface Student {
  /** Tells the students of a class apart, and is the same in a later download. */
  readonly key: string;
  /** From the path or the receipt, never from inside the student's own files. */
  readonly name: string;
  /** What told this student from the others. */
  readonly source: Naming['system'] | 'folder' | 'file';
  /** Only Blackboard's downloads have a student number. */
  readonly number?: string;
  /** The learning system's id of the student. */
  readonly downloadId?: string;
  /** Null where the download does not say. */
  readonly late: boolean | null;
  /** Their first file's name in messages. */
  readonly file: string;
  /** The last version only, with the latest upload last. */
  readonly files: readonly StudentFile[];
  /** What they sent that could not be opened. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
}

/** A file, or a zip that was refused, and whose it is. */
interface Item {
  readonly sent: SentFile | UnreadFile;
  readonly owner: string;
  readonly name: string;
  readonly source: Student['source'];
  readonly own: readonly string[];
  readonly naming?: Naming;
}

const mostReceiptBytes = 1_000_000;
const isRead = (sent: SentFile | UnreadFile): sent is SentFile => 'read' in sent;
const withoutZips = (path: readonly string[]): string => path.filter((name) => !isZip(name)).join('/');
const folderName = (name: string): string => (isZip(name) ? stemOf(name) : name);
/** Canvas adds -1, -2 and so on to a name that the student has uploaded before. */
const withoutCount = (name: string): string => name.replace(/-\d{1,2}(?=\.\w+$)/, '');

function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Value[][] {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return [...groups.values()];
}

/** What a person gave that holds a file, as they typed it. */
function rootOf({ file, path }: SentFile | UnreadFile): string {
  return file.slice(0, file.length - path.slice(1).join('/').length);
}

/** How many names lie above the students. Zipping a class's folder puts one more folder around them. */
function depthOfStudents(paths: readonly (readonly string[])[]): number {
  for (let depth = 1; ; depth++) {
    if (!paths.every((path) => path.length > depth + 1 && path[depth] === paths[0][depth])) return depth;
    const isZipped = paths[0].slice(0, depth + 1).some(isZip);
    const programs = paths.filter((path) => isProgram(path.at(-1) ?? '') && (isZipped || path.length > depth + 2));
    const holders = new Set(programs.map((path) => path[depth + 1]));
    const isOnlyChild = paths.every((path) => path.length > depth + 2 && path[depth + 1] === paths[0][depth + 1]);
    if (holders.size < 2 && !(isOnlyChild && depthOfStudents(paths.map((path) => path.slice(depth))) > 1)) return depth;
  }
}

function itemsUnder(root: readonly (SentFile | UnreadFile)[]): Item[] {
  const depth = depthOfStudents(root.map(({ path }) => path));
  return root.map((sent): Item => {
    const { path, file } = sent;
    const naming = namingOf(path);
    if (naming) {
      const { system, id, own, name = id } = naming;
      return { sent, naming, own, name, source: system, owner: `${system} ${id}` };
    }
    const inFolder = path.length > depth + 1;
    const name = inFolder ? folderName(path[depth]) : stemOf(path.at(-1) ?? '');
    const owner = path.length > 1 ? `${rootOf(sent)}\n${name}` : stemOf(file);
    return { sent, name, owner, source: inFolder ? 'folder' : 'file', own: path.slice(inFolder ? depth + 1 : -1) };
  });
}

async function receiptOf(items: readonly Item[]): Promise<Receipt | undefined> {
  const sent = items.findLast(({ naming }) => naming?.isReceipt)?.sent;
  if (!sent || !isRead(sent) || sent.size > mostReceiptBytes) return undefined;
  try {
    return readReceipt(decodeText(await sent.read()));
  } catch (error) {
    // The path still has the student's number.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Blackboard keeps every attempt. The last one with a program counts, so a forgotten screenshot does not replace the work. */
function lastAttempt(items: readonly Item[], warnings: string[]): Item[] {
  const attempts = groupBy(items, ({ naming }) => naming?.upload ?? '');
  const holdsWork = ({ sent, own }: Item): boolean => !isRead(sent) || isProgram(own.at(-1) ?? '');
  const chosen = attempts.findLast((attempt) => attempt.some(holdsWork)) ?? attempts[attempts.length - 1];
  if (attempts.length > 1) {
    const when = chosen[0].naming?.upload.replace(/-(\d\d)-(\d\d)-\d\d$/, ' $1:$2');
    const which = chosen === attempts.at(-1) ? 'The last' : 'The last with a Python file';
    warnings.push(`There are ${attempts.length} attempts. ${which}, of ${when}, is taken.`);
  }
  return chosen;
}

/** Keeps the last of the Canvas uploads that share a name, and gives it that name back, so that it can be imported. */
function lastUploads(items: readonly Item[], warnings: string[]): Item[] {
  const kept = groupBy(items, ({ own }) => withoutCount(own[0])).flatMap((same) => {
    const uploads = groupBy(same, ({ naming }) => naming?.upload ?? '');
    const name = withoutCount(same[0].own[0]);
    const names = uploads.map(([{ own }]) => own[0]);
    // With no plain part.py beside them, part-1.py and part-2.py are two programs.
    if (new Set(names).size > 1 && !names.includes(name)) return same;
    if (uploads.length > 1)
      warnings.push(`There are ${uploads.length} versions of ${quote(name)}. The last upload is taken.`);
    return uploads[uploads.length - 1].map((item) => ({ ...item, own: [name, ...item.own.slice(1)] }));
  });
  return kept.sort(byUpload);
}

function byUpload(a: Item, b: Item): number {
  return byName(a.naming?.upload ?? '', b.naming?.upload ?? '');
}

async function studentOf(all: Item[]): Promise<Student> {
  const { source, naming } = all[0];
  const warnings: string[] = [];
  const keep = source === 'Blackboard' ? lastAttempt : source === 'Canvas' ? lastUploads : undefined;
  const items = keep?.(all.sort(byUpload), warnings) ?? all;
  const receipt = await receiptOf(items);
  const name = receipt?.name ?? items[0].name;
  const own = items.filter((item) => !item.naming?.isReceipt);
  return {
    key: naming ? all[0].owner : name,
    name,
    source,
    number: source === 'Blackboard' ? (receipt?.number ?? naming?.id) : undefined,
    downloadId: naming?.id,
    late: receipt?.late ?? items.at(-1)?.naming?.late ?? null,
    file: (own[0] ?? items[0]).sent.file,
    files: own.flatMap(({ sent, own }) =>
      isRead(sent) ? { ...sent, name: receipt?.originals.get(sent.path.at(-1) ?? '') ?? withoutZips(own) } : [],
    ),
    problems: items.flatMap(({ sent }) => (isRead(sent) ? [] : { file: sent.file, message: sent.message })),
    warnings,
  };
}

/** Where students share a name, as ann/jigsaw.py and bo/jigsaw.py do, the folder above each tells them apart. */
function withOwnKeys(students: readonly Student[]): Student[] {
  const shared = new Set(groupBy(students, ({ key }) => key).flatMap((same) => (same.length > 1 ? same : [])));
  const uses = new Map<string, number>();
  return students.map((student) => {
    if (!shared.has(student)) return student;
    const names = student.file.split(/[\\/]/).map(folderName);
    const above = names[(student.source === 'file' ? names.length - 1 : names.lastIndexOf(student.name)) - 1];
    const name = !above ? student.name : student.source === 'file' ? above : `${student.name} (${above})`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return { ...student, name, key: `${name}/${student.name}/${uses.get(name)}` };
  });
}

/**
 * Sorts a download into students. A student is a path in the naming scheme of Canvas, Moodle or Blackboard; else a
 * subfolder or an inner zip; else a file.
 *
 *     const students = await findStudents(await unpack(files));
 */
export async function findStudents({ files, unread }: Unpacked): Promise<Student[]> {
  const roots = groupBy([...files, ...unread], rootOf);
  const students: Student[] = [];
  for (const items of groupBy(roots.flatMap(itemsUnder), ({ owner }) => owner)) students.push(await studentOf(items));
  return withOwnKeys(students).sort((a, b) => byName(a.name, b.name));
}
