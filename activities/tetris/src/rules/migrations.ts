import type { Activity } from '@tortile/engine/rules';

/** Each change to the shape of a save, oldest first. */
export const migrations: Activity['migrations'] = [
  {
    name: 'add the starting level and Endless',
    migrate: ({ setup, actions }) => ({ setup: { startLevel: 1, endless: false, ...(setup as object) }, actions }),
  },
];
