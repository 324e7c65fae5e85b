import type { CheckSets } from '@tortile/marking';

/** Each activity that offers checks. One loads only when an assignment uses it. */
export const checkSets: CheckSets = {
  jigsaw: async () => (await import('@tortile/jigsaw/marking')).jigsawChecks,
};
