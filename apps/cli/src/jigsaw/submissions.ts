import { basename, dirname, join, resolve } from 'node:path';
import { InputError, type Problem } from '@tortile/core';
import { type AttemptFile, jigsawAttemptsLimits, readAttempts } from '@tortile/jigsaw';
import { fileNames, refuseOver } from '@tortile/read';
import { isZip, namingsIn, type SentFile, stemOf, type Unpacked } from '@tortile/read/submissions';
import { displayName, inUnicode } from '../input.ts';
import { filesAt, isCollection } from '../submissions.ts';
import { showProgress } from '../terminal.ts';

/** One student's file. */
export interface Submission extends AttemptFile {
  readonly file: string;
  /** The name of its folder of pictures, which no other submission has. */
  readonly folder: string;
  /** Whose it is, on a contact sheet. */
  readonly label: string;
}

/** Where a batch sends what goes wrong. */
export interface Reporter {
  fail(error: InputError): void;
  warn(warning: Problem): void;
}

/** A file, and whose it is. */
interface Source {
  readonly sent: SentFile;
  readonly owner: string;
  /** The student's own folder. It names the submission if no other file in it has attempts. */
  readonly home?: string;
  /** The name that a learning system gives its student. */
  readonly student?: string;
  /** The name that its student gave it. */
  readonly own?: string;
}

const attemptFile = /\.(?:pyw?|ipynb|json|csv|tsv|txt)$/i;
const pictureFile = /\.(?:png|svg|gif|jpe?g)$/i;
const isZipped = ({ sent }: Source): boolean => sent.path.slice(0, -1).some(isZip);
const unzipped = (name: string): string => (isZip(name) ? stemOf(name) : name);

/** What a learning system says of each file that is a student's, by the file's name in messages. */
async function studentsFiles(found: Unpacked): Promise<Map<string, Pick<Source, 'student' | 'own'>>> {
  const namings = (await namingsIn(found)).filter(({ isReceipt }) => !isReceipt);
  return new Map(
    namings.map(({ place, entry, name, own }) => [
      place.file,
      entry === undefined ? {} : { student: name, own: own.at(-1) },
    ]),
  );
}

async function sourcesIn(root: string, found: Unpacked, report: Reporter): Promise<Source[]> {
  const named = await studentsFiles(found);
  const sources = found.files.flatMap((sent): Source[] => {
    const { file, path } = sent;
    // A table of attempts may lie where a class's papers do.
    if (pictureFile.test(file) || !(named.has(file) || /\.csv$/i.test(file))) return [];
    if (!attemptFile.test(file)) {
      report.warn({
        file,
        message: 'skipped: only .py, .ipynb, .json, .csv, .tsv and .txt files in a folder are read.',
      });
      return [];
    }
    const owner = stemOf(path.slice(1).map(unzipped).join('-'));
    return [{ sent, owner, ...named.get(file), home: path.length > 2 ? join(root, path[1]) : undefined }];
  });
  if (sources.length === 0 && found.unread.length === 0) {
    const message = `this ${isZip(root) ? 'zip' : 'folder'} has no .py, .ipynb, .json, .csv, .tsv or .txt files.`;
    report.fail(new InputError({ file: root, message }));
  }
  return sources;
}

async function findSources(paths: readonly string[], report: Reporter): Promise<Source[]> {
  const stems = paths.map((path) => stemOf(basename(displayName(path))));
  const listings: Unpacked[] = [];
  for (const path of paths) listings.push(await filesAt(path));
  const loose = listings.flatMap(({ files }, index) => (isCollection(paths[index]) ? [] : files));
  const named = await studentsFiles({ files: loose, unread: [] });
  const sources: Source[][] = [];
  for (const [index, path] of paths.entries()) {
    const found = listings[index];
    for (const { file, path: names, message, isEmpty } of found.unread) {
      if (isEmpty && names.length > 1) report.warn({ file, message: `skipped: ${message}` });
      else report.fail(new InputError({ file, message }));
    }
    if (isCollection(path)) sources.push(await sourcesIn(path, found, report));
    else if (paths.length === 1 || named.has(found.files[0].file) || /\.csv$/i.test(path)) {
      const isShared = stems.some((stem, other) => stem === stems[index] && dirname(paths[other]) !== dirname(path));
      const [sent] = found.files;
      const owner = isShared ? basename(dirname(resolve(path))) : stems[index];
      sources.push([{ sent, owner, ...named.get(sent.file) }]);
    }
  }
  return sources.flat();
}

/** What a file holds, or the reason that it holds no attempts. Any other fault is thrown. */
async function attemptsIn(sent: SentFile): Promise<AttemptFile | InputError> {
  try {
    refuseOver(sent.size, jigsawAttemptsLimits.bytes, 'an attempt file');
    return readAttempts(inUnicode(sent.file, await sent.read()));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.problems.length === 1 && /^(?:no attempt|this is empty)/.test(error.problems[0].message)) return error;
    throw error.inFile(sent.file);
  }
}

function countBy(keys: readonly (string | undefined)[]): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The folder of each source's pictures. Files in zips are named last, so a zip beside a file never renames it. */
function foldersOf(found: readonly Source[]): Map<Source, string> {
  const plain = found.filter((source) => !isZipped(source));
  const [inPlain, inAll] = [plain, found].map((sources) => countBy(sources.map(({ home }) => home)));
  const ordered = [...plain, ...found.filter(isZipped)];
  const wanted = ordered.map((source) => {
    const { home, owner } = source;
    return home && (isZipped(source) ? inAll : inPlain).get(home) === 1 ? unzipped(basename(home)) : owner;
  });
  return new Map(fileNames(wanted).map((folder, index) => [ordered[index], folder]));
}

/** Reads the lists in files, folders and zips. A file that cannot be read is reported, and does not stop the rest. */
export async function readSubmissions(paths: readonly string[], report: Reporter): Promise<Submission[]> {
  const sources = await findSources([...new Set(paths)], report);
  const found: (Source & { readonly read: AttemptFile })[] = [];
  const empty: (Source & { readonly read: InputError })[] = [];
  for (const [index, source] of sources.entries()) {
    showProgress('Reading', index, sources.length);
    try {
      const read = await attemptsIn(source.sent);
      if (read instanceof InputError) empty.push({ ...source, read });
      else {
        for (const warning of read.warnings) report.warn({ file: source.sent.file, ...warning });
        found.push({ ...source, read });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.fail(error);
    }
  }
  const homes = countBy(found.map(({ home }) => home));
  const students = countBy(found.map(({ student }) => student));
  // A README or a helper module beside a student's attempts is no mistake.
  for (const { sent, home, read } of empty) {
    if (homes.has(home)) report.warn({ file: sent.file, message: 'skipped: it holds no attempt.' });
    else report.fail(read.inFile(sent.file));
  }
  const folders = foldersOf(found);
  return found.map((source) => {
    const { sent, student, own, read } = source;
    const folder = folders.get(source) ?? '';
    const label = student === undefined ? folder : students.get(student) === 1 ? student : `${student}, ${own}`;
    return { ...read, file: sent.file, folder, label };
  });
}
