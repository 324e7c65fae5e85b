import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { pyodideSizes, pyodideVersion } from '../../packages/python/src/web/files.ts';

const inPython = createRequire(new URL('../../packages/python/package.json', import.meta.url));

/** Pyodide's files on this machine, by their paths in the site. The version is in the path, so caches never mix two. */
export const pyodideFiles: ReadonlyMap<string, string> = new Map(
  Object.keys(pyodideSizes).map((name) => [`python/${pyodideVersion}/${name}`, inPython.resolve(`pyodide/${name}`)]),
);

/** Puts Pyodide in the site, untouched. */
export const pythonFiles: Plugin = {
  name: 'python-files',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const file = pyodideFiles.get(request.url?.slice(1) ?? '');
      if (file) response.end(readFileSync(file));
      else next();
    });
  },
  generateBundle() {
    for (const [fileName, file] of pyodideFiles) this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
  },
};
