// In a folder of loose files, which are students and which are their helpers.
import { countDefined, helpersIn, usesAmong, type Wanted } from '@tortile/python';
import { groupBy } from '@tortile/read/submissions';
import type { ReadFile, Work } from './types.ts';

/** Every program imports some of these, and none of them means a classmate's file of that name. */
const standardModule =
  /^(?:random|math|time|tkinter|os|sys|copy|string|re|json|csv|datetime|itertools|functools|collections|colorsys|decimal|types|typing)\.py$/i;

/** The students, each with the loose files of others that they use. A file that is only a helper is not a student. */
export function withLooseHelpers(all: readonly Work[], wanted: Wanted): Map<Work, readonly ReadFile[]> {
  const helpersOf = new Map<Work, readonly ReadFile[]>(all.map((work) => [work, []]));
  const isOwnWork = ({ name, text = '' }: ReadFile): boolean =>
    standardModule.test(name) || countDefined(text, wanted) > 0;
  const loose = all.filter(({ source }) => source === 'file');
  for (const neighbours of groupBy(loose, ({ file }) => file.replace(/[^\\/]*$/, ''))) {
    const files = neighbours.flatMap((work) => work.files);
    // Under no name, a file is used by nobody.
    const uses = usesAmong(
      files.map((file) => ({ name: isOwnWork(file) ? '?.py' : file.name, text: file.text, file })),
    );
    const helpers = new Set([...helpersIn(uses)].map(({ file }) => file));
    const usedBy = new Map([...uses].map(([{ file }, used]) => [file, [...used].map((node) => node.file)]));
    for (const work of neighbours) {
      const programs = work.files.filter(({ text }) => text !== undefined);
      const own = programs.length > 0 ? programs : work.files;
      const used = new Set(programs.flatMap((file) => usedBy.get(file) ?? []));
      if (own.length > 0 && own.every((file) => helpers.has(file))) helpersOf.delete(work);
      else
        helpersOf.set(
          work,
          [...used].filter((file) => !work.files.includes(file)),
        );
    }
  }
  return helpersOf;
}
