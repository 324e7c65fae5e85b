import { resolve } from 'node:path';

/** The esbuild options with which a suite finds the packages' sources. */
export const bundling = {
  bundle: true,
  conditions: ['@tortile/source'],
  nodePaths: [resolve('apps/web/node_modules')],
  logLevel: /** @type {const} */ ('warning'),
};
