// The one choice of which of a person's files to run.
import { mentionsOf } from './files.ts';
import { codeOf, importsIn, takesName } from './imports.ts';
import { isCourseLibrary } from './libraries.ts';

/** A Python file, by its path among a person's files. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** What tells the file to run from the others. */
export interface Wanted {
  /** The names that it defines. */
  readonly defines?: string | readonly string[];
  /** Parts of its name, best first, such as `['final3', 'final2', 'final']`. */
  readonly prefers?: readonly string[];
}

/** The file to run, and what it was chosen from. */
export interface MainChoice<File> {
  readonly main: File;
  /** The files that are not only another's helper. */
  readonly programs: readonly File[];
  /** The files that define as many of the wanted names as it does. It is empty if it defines none. */
  readonly definers: readonly File[];
  /** The files that fill in a wanted name which it lacks, or leaves empty. */
  readonly holders: readonly File[];
  /** The files that nothing but their order puts behind it, and itself. */
  readonly equals: readonly File[];
}

const setAside = /(?:^|[\W_])(?:template|starter|old|backup|tests?)(?:[\W_\d]|$)/i;
const squeezed = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The line where a source defines a function, a class or a variable, if it does. */
export function definitionLine(source: string, name: string): number | undefined {
  const word = name.replace(/[^\p{L}\p{N}_]/gu, '');
  const pattern = new RegExp(String.raw`^[ \t]*(?:(?:def|class)[ \t]+${word}[ \t]*[(:]|${word}[ \t]*=(?!=))`, 'mu');
  // A string that is never closed would hide all that follows it.
  for (const text of pattern.test(source) ? [codeOf(source), source] : []) {
    const at = text.search(pattern);
    if (at >= 0) return text.slice(0, at).split('\n').length;
  }
  return undefined;
}

/** How many of the wanted names a source defines. */
export function countDefined(source: string, { defines = [] }: Wanted): number {
  return [defines].flat().filter((name) => definitionLine(source, name) !== undefined).length;
}

/** The body of a function that a starter leaves for the student, once its comments and strings are gone. */
const placeholder =
  /^(?:pass|\.\.\.|raise\s+NotImplementedError.*|return\s*(?:None|False|True|-?[\d.]+|[[({]\s*[\])}])?)?$/;

function isLeftEmpty(source: string, name: string): boolean {
  const lines = codeOf(source).split('\n');
  const [first = '', ...rest] = lines.slice((definitionLine(source, name) ?? 1) - 1);
  const header = /^(\s*)def\b.*\)[^:]*:(.*)/.exec(first);
  if (!header) return false;
  const end = rest.findIndex((line) => line.trim() !== '' && line.search(/\S/) <= header[1].length);
  return [header[2], ...rest.slice(0, end < 0 ? undefined : end)].every((line) => placeholder.test(line.trim()));
}

/** For each wanted name that a file has, the file that defines it: itself, or one that it takes the name from. */
function originsIn<File extends SourceFile>(file: File, files: readonly File[], wanted: Wanted): Map<string, File> {
  const origins = new Map<string, File>();
  for (const name of [wanted.defines ?? []].flat()) {
    const origin = [file, ...files].find(
      (each) =>
        definitionLine(each.text, name) !== undefined && (each === file || takesName(file.text, each.name, name)),
    );
    if (origin) origins.set(name, origin);
  }
  return origins;
}

/** For each file, those that it imports or names, and those that they do. A file with no `text` uses none. */
export function usesAmong<File extends Pick<SourceFile, 'name'> & Partial<SourceFile>>(
  files: readonly File[],
): Map<File, Set<File>> {
  const uses = new Map<File, Set<File>>();
  for (const file of files) {
    const mentions = files.length > 1 && file.text !== undefined ? mentionsOf(file.text) : undefined;
    uses.set(file, new Set(mentions && files.filter((other) => other !== file && mentions(other.name))));
  }
  for (const used of uses.values()) for (const helper of used) uses.get(helper)?.forEach((more) => used.add(more));
  return uses;
}

/** The files that are only helpers. Of files that import each other none is, and a file's tests do not make it one. */
export function helpersIn<File extends Pick<SourceFile, 'name'>>(
  uses: ReadonlyMap<File, ReadonlySet<File>>,
): Set<File> {
  const users = [...uses].filter(([{ name }]) => !/(?:^|\/)test_[^/]*$|_tests?\.py$/i.test(name));
  return new Set(users.flatMap(([user, used]) => [...used].filter((file) => !uses.get(file)?.has(user))));
}

/**
 * The file to run, which is no course's library. It is the one that fills in most of what is wanted, with its helpers;
 * then one that defines most; then one that is not a template, a backup or a test; then one that no other imports; then
 * the preferred name; then `main.py`, or one that draws; and of equals, the last.
 */
export function chooseMain<File extends SourceFile>(
  all: readonly File[],
  wanted: Wanted = {},
): MainChoice<File> | undefined {
  const files = all.every(isCourseLibrary) ? all : all.filter((file) => !isCourseLibrary(file));
  const helpers = helpersIn(usesAmong(files));
  const { prefers = [] } = wanted;
  const best = (among: readonly File[], score: (file: File) => number | boolean): readonly File[] => {
    const scores = among.length > 1 ? among.map((file) => Number(score(file))) : [0];
    const most = Math.max(...scores);
    return among.filter((_, index) => scores[index] === most);
  };
  const defining = files.filter(({ text }) => countDefined(text, wanted) > 0);
  const origins = new Map(defining.map((file) => [file, [...originsIn(file, defining, wanted)]]));
  const namesOf = (file: File): [name: string, origin: File][] => origins.get(file) ?? [];
  const writtenIn = (file: File): string[] =>
    namesOf(file).flatMap(([name, { text }]) => (isLeftEmpty(text, name) ? [] : name));
  const definers = [(file: File) => writtenIn(file).length, (file: File) => namesOf(file).length].reduce(
    best,
    defining,
  );
  const signs = [
    ({ name }: File) => !setAside.test(name),
    (file: File) => !helpers.has(file),
    ({ name }: File) => -[...prefers, ''].findIndex((part) => squeezed(name).includes(squeezed(part))),
  ];
  const weakSigns = [
    ({ name }: File) => /(?:^|\/)main\.\w+$/i.test(name),
    ({ text }: File) => importsIn(text).some(({ module }) => /^(?:turtle|tkinter)$/i.test(module)),
  ];
  const equals = definers.length > 0 ? signs.reduce(best, definers) : [...signs, ...weakSigns].reduce(best, files);
  const main = equals.at(-1);
  if (!main) return undefined;
  const holders = defining.filter((file) => writtenIn(file).some((name) => !writtenIn(main).includes(name)));
  return { main, programs: files.filter((file) => !helpers.has(file)), definers, holders, equals };
}
