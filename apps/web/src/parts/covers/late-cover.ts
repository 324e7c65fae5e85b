import type { Card } from '../../kit/index.ts';
import type * as covers from './covers.ts';

/** A cover that is no part of the home page's own script. */
export function lateCover(name: keyof typeof covers): Card['cover'] {
  return async (theme) => (await import('./covers.ts'))[name](theme);
}
