import type { Activity } from '@tortile/engine/rules';
import type { BoggleSetup } from './play.ts';

/** Each change to the shape of a save, oldest first. */
export const migrations: Activity['migrations'] = [
  {
    name: 'mark boards from an own list',
    // Only the bundled list tells common words from rare ones, and its boards have both.
    migrate: (save) => {
      const setup = save.setup as Partial<BoggleSetup> | undefined;
      return setup?.rare?.length === 0 ? { ...save, setup: { ...setup, ownList: true } } : save;
    },
  },
];
