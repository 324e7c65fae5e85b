// Which versions are one person's. In doubt they are two people: a spare row is seen, and a mark that has moved is not.
import type { Identity } from '../download/index.ts';

type Named = Pick<Identity, 'key' | 'name' | 'number' | 'downloadId' | 'file' | 'folder' | 'origin'>;

/** Whether a learning system says who this is. A file's or a folder's name may be anyone's. */
export function isEnrolled({ key }: Named): boolean {
  return /^(?:Canvas|Moodle|Blackboard|Brightspace|Gradescope) /.test(key);
}

/** The path that the work was given by. */
function placeOf({ file }: Named): string {
  return file.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');
}

/** Two identities can be one person only if they share one of these. */
export function cluesOf(identity: Named): string[] {
  const { key, number, origin } = identity;
  if (!isEnrolled(identity)) return [`key ${key}`, `place ${placeOf(identity)}`];
  // Canvas's anonymous id is no user's, but a file keeps its id when the names are shown.
  if (origin?.attachmentId) return [`key ${key}`, `attachment ${origin.attachmentId}`];
  // Gradescope gives each submission a new id.
  return origin?.scheme === 'Gradescope' && number ? [`key ${key}`, `number ${number}`] : [`key ${key}`];
}

const isNameless = ({ name, downloadId, origin }: Named): boolean =>
  origin?.isAnonymous === true || name === downloadId || name === `submission_${downloadId}`;

/** A key with a slash was made to tell namesakes apart within one download, and may be another's in the next. */
const isMadeUp = ({ key }: Named): boolean => key.includes('/');

/** Whether their name is from the file's header. */
const isSigned = ({ key, name }: Named): boolean => !key.startsWith(name);

/** Whether two are one upload to Canvas, downloaded once with the names hidden and once with them shown. */
export function isUnmasking({ origin: a }: Named, { origin: b }: Named): boolean {
  return a?.attachmentId !== undefined && a.attachmentId === b?.attachmentId && a.isAnonymous !== b.isAnonymous;
}

/** Whether what two identities say rules out one person. */
export function areOtherPeople(a: Named, b: Named): boolean {
  if (a.origin?.attachmentId && a.key !== b.key) return a.origin.isAnonymous === b.origin?.isAnonymous;
  if (a.name === b.name) return false;
  if (isEnrolled(a)) return a.key === b.key && a.folder !== b.folder && !isNameless(a) && !isNameless(b);
  if (a.number !== null && b.number !== null) return a.number !== b.number;
  return isSigned(a) && isSigned(b);
}

/** Whether two who share a clue are one, unless that is ruled out. `isCommon` tells a name such as `main`. */
export function seemOnePerson(a: Named, b: Named, isCommon: (name: string) => boolean): boolean {
  if (isEnrolled(a) || placeOf(a) === placeOf(b)) return true;
  if (a.key !== b.key) return false;
  if (!isCommon(a.key) && !isMadeUp(a)) return true;
  return (a.number !== null && a.number === b.number) || (isSigned(a) && a.name === b.name);
}

/** What tells apart two versions with one key and the same files. */
export function signsOf(identity: Identity): unknown[] {
  const { folder, late, origin } = identity;
  if (isEnrolled(identity)) return [folder, late, origin?.attachmentId, origin?.handedIn];
  return origin?.scheme === 'folder' && !isMadeUp(identity) ? [] : [placeOf(identity)];
}
