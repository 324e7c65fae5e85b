// Chooses one naming scheme for each download, and says whose each of its files is.
import { countDistinct, groupBy, isZip, type Place, stemOf, type Unpacked } from './files.ts';
import { depthOfStudents, folderAt, isFolder, isPaper, isWork, rootOf, sharedDepth } from './layout.ts';
import { blackboard } from './systems/blackboard.ts';
import { brightspace } from './systems/brightspace.ts';
import { canvas } from './systems/canvas.ts';
import { gradescope } from './systems/gradescope.ts';
import { moodle } from './systems/moodle.ts';
import type { Label, Labelled, System, SystemName } from './systems/system.ts';

/** What tells a download's students apart: a learning system's names, or else subfolders and files. */
export type Scheme = SystemName | 'folder' | 'file';

/** Whose a file is. */
export interface Naming extends Omit<Label, 'own'> {
  readonly place: Place;
  readonly scheme: Scheme;
  readonly name: string;
  /** The path as the student sent it. */
  readonly own: readonly string[];
  /** The name that a system gave the file, or its folder. */
  readonly entry?: string;
}

/** A system, and the places that have its names. */
interface Reading {
  readonly system: System;
  readonly labelled: readonly Labelled[];
  readonly students: number;
  readonly depth: number;
}

const systems = [moodle, blackboard, brightspace, gradescope, canvas];
/** No system makes a longer name, and the patterns would be slow on one. */
const longestName = 400;

export const folderName = (name: string): string => (isZip(name) ? stemOf(name) : name);

/** Reads the first of a system's names in each path, among its names `from` one place `to` another. */
function readAs(system: System, places: readonly Place[], from: number, to: number): Reading {
  const found = places.flatMap((place): Labelled[] => {
    for (let depth = from; depth < Math.min(to, place.path.length); depth++) {
      const label = place.path[depth].length <= longestName && system.labelOf(place.path[depth]);
      if (label) return [{ ...label, place, depth }];
    }
    return [];
  });
  const labelled = system.genuine?.(found, places) ?? found;
  const depth = labelled.reduce((least, label) => Math.min(least, label.depth), Infinity);
  return { system, labelled, students: countDistinct(labelled.map(({ id }) => id)), depth };
}

/** Whether a system's names explain a download better than its folders do. Those lie at `level`. */
function explains({ labelled, students, depth }: Reading, places: readonly Place[], level: number): boolean {
  const named = new Set(labelled.map(({ place }) => place));
  const others = places.filter((place) => !named.has(place) && !isFolder(place));
  const rivals = others.filter((place) => isWork(place) || place.path.length > level + 1);
  if (students === 0 || students < countDistinct(rivals.map((place) => folderAt(place, level + 1)))) return false;
  if (depth <= level) return true;
  // Subfolders are sections' downloads if they hold several students each, or else nothing but such names, none twice.
  const holdings = countDistinct(labelled.map(({ place, id }) => `${folderAt(place, level + 1)}/${id}`));
  const folders = countDistinct([...named, ...rivals].map((place) => folderAt(place, level + 1)));
  return students >= 2 * folders || (holdings === students && others.every(isPaper));
}

/** A student's own name for a file may look like a system's, so the outermost of two comes first. */
function byMerit(a: Reading, b: Reading): number {
  const ownLength = ({ labelled }: Reading): number => labelled.reduce((sum, { own = '' }) => sum + own.length, 0);
  return (
    a.depth - b.depth ||
    b.labelled.length - a.labelled.length ||
    Number(b.students > 1) - Number(a.students > 1) ||
    ownLength(b) - ownLength(a)
  );
}

function bestReading(places: readonly Place[], level: number, from: number, to: number): Reading | undefined {
  return systems
    .map((system) => readAs(system, places, from, to))
    .filter((reading) => explains(reading, places, level))
    .sort(byMerit)[0];
}

/** The system that named what one folder or zip holds, if any did. */
function readingOf(places: readonly Place[], level: number): Reading | undefined {
  const shared = sharedDepth(places);
  const inner = bestReading(places, level, shared, Infinity);
  // A name around everything is one student's, but a whole download may be named like a Canvas file: class_104_9_a.zip.
  const outer = bestReading(places, level, 0, shared);
  return inner && (!outer || (outer.system === canvas && inner.students > 1)) ? inner : outer;
}

async function namingsBy({ system, labelled }: Reading, places: readonly Place[]): Promise<Naming[]> {
  return ((await system.complete?.(labelled, places)) ?? labelled).map(({ depth, own, ...label }) => ({
    ...label,
    scheme: system.name,
    name: label.name ?? label.id,
    own: [...(own ? [own] : []), ...label.place.path.slice(depth + 1)],
    entry: label.place.path[depth],
  }));
}

/** A student is the folder or zip at `level`, or else a file. */
function plainNaming(place: Place, level: number): Naming {
  const { path, file } = place;
  const inFolder = path.length > level + 1;
  const name = inFolder ? folderName(path[level]) : stemOf(path.at(-1) ?? '');
  const above = path.slice(1, inFolder ? level : -1).join('/');
  const id =
    path.length > 1 && level > 0 ? `${rootOf(place)}/${above}/${name}` : stemOf(inFolder ? rootOf(place) : file);
  return { place, id, name, scheme: inFolder ? 'folder' : 'file', own: path.slice(inFolder ? level + 1 : -1) };
}

/** The places that a reading leaves, but for a system's or a teacher's papers. */
function straysOf({ labelled }: Reading, places: readonly Place[], level: number): Place[] {
  const named = new Set(labelled.map(({ place }) => place));
  return places.filter((place) => !named.has(place) && !(isPaper(place) && place.path.length <= level + 1));
}

async function namingsUnder(places: readonly Place[]): Promise<Naming[]> {
  const level = depthOfStudents(places);
  const reading = readingOf(places, level);
  if (reading) {
    const depth = Math.max(1, reading.depth);
    const strays = straysOf(reading, places, depth).filter((place) => !isFolder(place));
    return [...(await namingsBy(reading, places)), ...strays.map((place) => plainNaming(place, depth))];
  }
  const all = places
    .filter((place) => !(isPaper(place) && place.path.length > 1 && place.path.length <= level))
    .map((place) => plainNaming(place, level));
  // An empty folder is a student only beside other students' folders.
  const homes = all.filter(({ place, scheme }) => scheme === 'folder' && !isFolder(place));
  const classes = new Set(homes.map(({ place }) => folderAt(place, level)));
  return all.filter(
    ({ place, scheme }) => !isFolder(place) || (scheme === 'folder' && classes.has(folderAt(place, level))),
  );
}

/**
 * Whose each file is. Each folder or zip that was given is one download, with one scheme, unless what was given is
 * itself the students' entries, as `class/*` gives them. A system's own index is nobody's. A file that joins a class
 * of a `known` scheme needs no others to show that its name is that system's.
 */
export async function namingsIn({ files, unread, folders = [] }: Unpacked, known?: Scheme): Promise<Naming[]> {
  const empty = folders.map(({ file, path }) => ({ file: `${file}/`, path: [...path, ''] }));
  const places = [...files, ...unread, ...empty];
  const reading = countDistinct(places.map(rootOf)) > 1 ? bestReading(places, 0, 0, 1) : undefined;
  const roots = groupBy(reading ? straysOf(reading, places, 0) : places, rootOf);
  const collections = roots.filter(([{ path }]) => path.length > 1);
  const withOneProgram = collections.filter((root) => root.filter(isWork).length === 1);
  const areStudents = withOneProgram.length > Math.max(1, collections.length / 2);
  const namings = [reading ? await namingsBy(reading, places) : []];
  for (const root of roots) {
    const isStudent = areStudents ? !readingOf(root, depthOfStudents(root)) : false;
    const isLoose = roots.length > 1 && root[0].path.length === 1;
    namings.push(isStudent || isLoose ? root.map((place) => plainNaming(place, 0)) : await namingsUnder(root));
  }
  const system = systems.find(({ name }) => name === known);
  const loose = namings.flat().flatMap(({ scheme, place }) => (scheme === 'file' ? [place] : []));
  if (!system || loose.length === 0) return namings.flat();
  const joining = await namingsBy(readAs({ ...system, genuine: undefined }, loose, 0, Infinity), loose);
  return [...namings.flat().filter(({ place }) => !joining.some((naming) => naming.place === place)), ...joining];
}
