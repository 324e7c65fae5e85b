// Which versions are one person's. In doubt they are two people: a spare row is seen, and a mark that has moved is not.
import type { Identity } from '../download/index.ts';

type Named = Pick<Identity, 'key' | 'name' | 'number' | 'downloadId' | 'file' | 'folder' | 'origin'>;

/** Whether a learning system says who this is. A file's or a folder's name may be anyone's. */
export function isEnrolled({ key }: Named): boolean {
  return /^(?:Canvas|Moodle|Blackboard|Brightspace|Gradescope) /.test(key);
}

/** A file's name with its folder's, which is the same wherever the command is typed. */
export function placeOf({ file }: Named): string {
  return file
    .split(/[\\/]/)
    .filter((name) => name !== '.')
    .slice(-2)
    .join('/');
}

/** Two identities can be one person only if they share one of these. */
export function cluesOf(identity: Named): string[] {
  const { key, number, origin } = identity;
  if (!isEnrolled(identity)) return [`key ${key}`, `place ${placeOf(identity)}`];
  // Gradescope gives each submission a new id.
  return origin?.scheme === 'Gradescope' && number ? [`key ${key}`, `number ${number}`] : [`key ${key}`];
}

const isNameless = ({ name, downloadId, origin }: Named): boolean =>
  origin?.isAnonymous === true || name === downloadId || name === `submission_${downloadId}`;

const isSigned = ({ key, name }: Named): boolean => !key.startsWith(name) || key.includes('/');

/** Of two that share a clue. `isCommon` tells a name that many students give their file, such as `main`. */
export function isSamePerson(a: Named, b: Named, isCommon: (name: string) => boolean): boolean {
  if (isEnrolled(a)) return a.folder === b.folder || a.name === b.name || isNameless(a) || isNameless(b);
  const isSameNumber = a.number !== null && a.number === b.number;
  const areNumbered = a.number !== null && b.number !== null;
  const areSigned = a.key === b.key && isSigned(a) && isSigned(b);
  if (areSigned ? a.name !== b.name && !isSameNumber : areNumbered && !isSameNumber && a.name !== b.name) return false;
  if (placeOf(a) === placeOf(b) || !isCommon(a.key)) return true;
  return isSameNumber || (areSigned && a.name === b.name);
}
