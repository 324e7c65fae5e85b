import type { Pyodide, PyodideInside } from './pyodide.ts';

/**
 * Gives Pyodide `pythonFiles()` and imports them. A memory snapshot made afterwards holds them, so a Pyodide that loads
 * one needs no more. Start Pyodide with `env: { PYTHONHASHSEED: '0' }`, so that runs repeat.
 */
export function installPython(pyodide: Pyodide, files: Readonly<Record<string, string>>): void {
  const { FS } = pyodide as PyodideInside;
  for (const [path, text] of Object.entries(files)) {
    FS.mkdirTree(`/tortile/${path}`.replace(/\/[^/]*$/, ''));
    FS.writeFile(`/tortile/${path}`, text);
  }
  pyodide.runPython("import sys\nif 'boot' not in sys.modules: sys.path.insert(0, '/tortile'); import boot");
}
