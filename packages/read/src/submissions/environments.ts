import type { Place } from './files.ts';

const marker = /\/(?:pyvenv\.cfg|(?:bin|Scripts)\/activate(?:\.bat|_this\.py)?)$|(?<=\/venv)\/.*/s;
const condaMarker = /\/conda-meta\/.*/s;
const installed =
  /^(?:bin|scripts|lib|lib64|include|share|etc|man|tcl|pyvenv\.cfg|pip-selfcheck\.json|cachedir\.tag)$/i;

/**
 * Finds the virtual environments among some files by what they hold, and gives a test of whether a place is part of
 * one. Students do save their work in an environment's own folder, so only what Python put there counts.
 */
export function environmentsAmong(places: readonly Place[]): (place: Place) => boolean {
  const rootsOf = (pattern: RegExp): Set<string> =>
    new Set(
      places.flatMap(({ path }) => {
        const joined = path.join('/');
        const at = joined.search(pattern);
        return at < 0 ? [] : joined.slice(0, at);
      }),
    );
  const [roots, condaRoots] = [rootsOf(marker), rootsOf(condaMarker)];
  if (roots.size + condaRoots.size === 0) return () => false;
  return ({ path }) => {
    let above = path[0];
    for (const name of path.slice(1)) {
      if (condaRoots.has(above) || (roots.has(above) && installed.test(name))) return true;
      above += `/${name}`;
    }
    return roots.has(above) || condaRoots.has(above);
  };
}
