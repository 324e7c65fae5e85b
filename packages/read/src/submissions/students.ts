import type { Problem } from '@tortile/core';
import { byName, countDistinct, groupBy, isZip, type SentFile, type Unpacked, type UnreadFile } from './files.ts';
import { isFolder } from './layout.ts';
import { folderName, type Naming, namingsIn, type Scheme } from './naming.ts';
import { lastVersions, withoutCount } from './versions.ts';

/** A file under the name that its student gave it. */
export interface StudentFile extends SentFile {
  /** Such as `jigsaw.py` or `art/cat.py`. The names of zips are left out. */
  readonly name: string;
  /** `data.txt` for `data-1.txt`, where Canvas may have added the count. */
  readonly plainName?: string;
  /** The name that a learning system gave the file, or its folder. */
  readonly entry?: string;
  /** A later upload sorts after an earlier. It is Canvas's id of the attachment. */
  readonly upload?: string;
}

/** One student of a class, or one group, and what they sent. */
export interface Student {
  /** Tells the students of a class apart, and is the same in a later download. */
  readonly key: string;
  /** From the download, never from inside the student's own files. */
  readonly name: string;
  /** What told this student from the others. */
  readonly source: Scheme;
  /** Whether the learning system hides who this is. */
  readonly isAnonymous: boolean;
  /** Only Gradescope's downloads have a student number. */
  readonly number?: string;
  /** The learning system's id of the student. */
  readonly downloadId?: string;
  readonly group?: string;
  /** Null where the download does not say. */
  readonly late: boolean | null;
  /** Such as `2024-09-24T21:26`, where the download says. One that ends in `Z` is in UTC. */
  readonly handedIn?: string;
  /** Their first file's name in messages. */
  readonly file: string;
  /** The last version only, with the latest upload last. */
  readonly files: readonly StudentFile[];
  /** What they sent that could not be opened. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
}

const withoutZips = ({ own }: Naming): string => own.filter((name) => !isZip(name)).join('/');
const withZipsAsFolders = ({ own }: Naming): string => own.map(folderName).join('/');

function filesOf(namings: readonly Naming[]): StudentFile[] {
  const sent = namings.filter(({ place }) => 'read' in place);
  const clashes = countDistinct(sent.map(withoutZips)) < countDistinct(sent.map(withZipsAsFolders));
  const nameOf = clashes ? withZipsAsFolders : withoutZips;
  // What is still named twice is a copy: a zip, and the same unzipped beside it.
  return groupBy(sent, nameOf).map((copies) => {
    const naming = copies[copies.length - 1];
    const { place, scheme, own, entry, upload } = naming;
    const name = nameOf(naming) || (entry ?? '');
    const plainName = scheme === 'Canvas' && own.length === 1 ? withoutCount(name) : name;
    return { ...(place as SentFile), name, plainName: plainName === name ? undefined : plainName, entry, upload };
  });
}

function studentOf(all: readonly Naming[]): Student {
  const warnings: string[] = [];
  const sent = all.filter(({ place }) => !isFolder(place));
  const kept = sent.length > 0 ? lastVersions(sent, warnings) : all;
  const { scheme, id, name, number, group, late = null, handedIn, isAnonymous = false, entry } = kept[kept.length - 1];
  const own = kept.filter(({ isReceipt }) => !isReceipt);
  return {
    key: entry === undefined ? name : `${scheme} ${id}`,
    name,
    source: all.some((naming) => naming.scheme === 'folder') ? 'folder' : scheme,
    isAnonymous,
    number,
    downloadId: entry === undefined || id === group ? undefined : id,
    group,
    late,
    handedIn,
    file: (own[0] ?? kept[0]).place.file,
    files: filesOf(own),
    problems: kept.flatMap(({ place }) =>
      'message' in place ? { file: place.file, message: (place as UnreadFile).message } : [],
    ),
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
 * Sorts a download into students. A student is a name that Canvas, Moodle, Blackboard, Brightspace or Gradescope has
 * made; else a subfolder or an inner zip; else a file. `known` is the scheme of a class that they join.
 *
 *     const students = await findStudents(await unpack(files));
 */
export async function findStudents(found: Unpacked, known?: Scheme): Promise<Student[]> {
  const owners = groupBy(await namingsIn(found, known), ({ scheme, id, entry }) =>
    entry === undefined ? id : `${scheme}\n${id}`,
  );
  return withOwnKeys(owners.map(studentOf)).sort((a, b) => byName(a.name, b.name));
}
