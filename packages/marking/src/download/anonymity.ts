// Keeps an anonymous download anonymous at the source, so that no run, row or report has a name to show.
import { mentionsOf } from '@tortile/python';
import type { StudentFile } from '@tortile/read/submissions';
import { maskFor } from './mask.ts';
import type { ReadFile, Work } from './types.ts';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** A path as far as the system's ids, which feedback needs. What follows them is the student's own choice. */
const systemsPart =
  /^.*?(?:anon_\w{5}_(?:\d+_)?|_assignsubmission_[a-z]+|submission_\d+|Anonymous User \d+ - [^/\\-]*)/s;

function holding(text: string): Pick<StudentFile, 'read' | 'readPart' | 'size'> {
  const bytes = new TextEncoder().encode(text);
  return { size: bytes.length, read: async () => bytes, readPart: undefined };
}

/** The same work with nothing in its programs, its readmes or their names that says whose it is. */
export function anonymised(work: Work, notes: ReadonlyMap<string, string>): Work {
  const programs = work.files.flatMap(({ text }) => text ?? []);
  const mask = maskFor(programs, [...notes.values()]);
  const tests = programs.map((text) => mentionsOf(text));
  const masked = (file: string): string => {
    const [systems = ''] = systemsPart.exec(file) ?? [];
    return systems + mask.path(file.slice(systems.length));
  };
  const taken = new Set(work.files.map(({ name }) => name));
  const nameOf = (name: string): string => {
    const base = name.replace(/.*\//, '');
    const hidden =
      mask.path(name.slice(0, -base.length)) + (tests.some((mentions) => mentions(name)) ? base : mask.path(base));
    const isFree = hidden === name || !taken.has(hidden);
    taken.add(hidden);
    return isFree ? hidden : hidden.replace(/(?=\.\w+$)|$/, `-${taken.size}`);
  };
  const files = work.files.map((file): ReadFile => {
    // The masked text is Unicode, whatever the file declared.
    const text =
      file.text && mask.source(file.text).replace(/^((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');
    const note = notes.get(file.file);
    const content = text ?? (note && mask.prose(note));
    return {
      ...file,
      ...(content === undefined ? {} : holding(content)),
      text,
      name: nameOf(file.name),
      plainName: undefined,
      file: masked(file.file),
      path: file.path.map(masked),
      entry: file.entry && masked(file.entry),
    };
  });
  return {
    ...work,
    files,
    file: masked(work.file),
    problems: work.problems.map(({ file = '', message }) => ({ file: masked(file), message })),
    warnings: work.warnings.map((warning) => warning.replace(/".*"/, mask.path)),
  };
}
