// Where the students are in a download that no learning system has named.
import { isProgram, isZip, type Place } from './files.ts';

const lastName = ({ path }: Place): string => path.at(-1) ?? '';

/** The last name of a folder's path is empty, so that it sorts as the files in it do. */
export const isFolder = (place: Place): boolean => lastName(place) === '';

/** Whether a file may be a student's work by its name: a program, or a zip that could not be opened. */
export const isWork = (place: Place): boolean => isProgram(lastName(place)) || isZip(lastName(place));

/** Whether a file is of a kind that a teacher or a system keeps beside a class's work. */
export const isPaper = (place: Place): boolean =>
  /^(?:readme(?:\.\w+)?|index\.html)$|\.(?:csv|xlsx?|ods|ya?ml)$/i.test(lastName(place));

/** What a person gave that holds a file, as they typed it. */
export function rootOf({ file, path }: Place): string {
  return file.slice(0, file.length - path.slice(1).join('/').length).replace(/[\\/]$/, '');
}

/** The folder that the first `depth` names of a path lead to. */
export const folderAt = (place: Place, depth: number): string => place.path.slice(0, depth).join('/');

/** How many folders all the files are in. */
export function sharedDepth(places: readonly Place[]): number {
  const paths = places.filter((place) => !isFolder(place)).map(({ path }) => path);
  let depth = 0;
  while (paths.length > 0 && paths.every((path) => path.length > depth + 1 && path[depth] === paths[0][depth])) depth++;
  return depth;
}

function depthIn(paths: readonly (readonly string[])[]): number {
  for (let depth = 1; ; depth++) {
    if (!paths.every((path) => path.length > depth + 1 && path[depth] === paths[0][depth])) return depth;
    const isZipped = paths[0].slice(0, depth + 1).some(isZip);
    const programs = paths.filter((path) => isProgram(path.at(-1) ?? '') && (isZipped || path.length > depth + 2));
    const holders = new Set(programs.map((path) => path[depth + 1]));
    const isOnlyChild = paths.every((path) => path.length > depth + 2 && path[depth + 1] === paths[0][depth + 1]);
    if (holders.size < 2 && !(isOnlyChild && depthIn(paths.map((path) => path.slice(depth))) > 1)) return depth;
  }
}

/** How many names lie above the students of one folder or zip. Zipping a class's folder puts one more around them. */
export function depthOfStudents(places: readonly Place[]): number {
  const files = places.filter((place) => !isFolder(place));
  const kept = files.filter((place) => !(isPaper(place) && place.path.length === 2));
  return kept.length > 0 ? depthIn(kept.map(({ path }) => path)) : 1;
}
