import { createRuntime, installPython, type Pyodide, pythonFiles, type Runtime } from '../runtime/index.ts';
import { type Buffers, makeShell, type Outside } from './shell.ts';

/** What the realm's script leaves in the global `realm`. */
export interface Realm {
  /** Makes room for one of Pyodide's files. */
  allocate(name: string, bytes: number): ArrayBuffer;
  /** Starts Python. Without a snapshot among the files, it makes one. */
  boot(): void;
  runtime?: Runtime;
  snapshot?: Uint8Array;
  failure?: string;
  message?: string;
}

declare const loadPyodide: (options: object) => Promise<Pyodide & { makeMemorySnapshot(): Uint8Array }>;
declare const _createPyodideModule: unknown;

interface Parts {
  readonly makeShell: typeof makeShell;
  readonly installPython: typeof installPython;
  readonly createRuntime: typeof createRuntime;
  readonly files: Record<string, string>;
}

/** Runs inside the realm, from its source text. */
function openRealm(parts: Parts, given: Outside): Realm {
  const buffers: Buffers = {};
  const outside = parts.makeShell(given, buffers);

  async function boot(): Promise<void> {
    const { snapshot } = buffers;
    const pyodide = await loadPyodide({
      indexURL: '/',
      createPyodideModule: _createPyodideModule,
      lockFileContents: { info: { abi_version: '2026_0' }, packages: {} },
      env: { PYTHONHASHSEED: '0' },
      jsglobals: {},
      stdout: () => undefined,
      stderr: () => undefined,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
    for (const name of Object.keys(buffers)) delete buffers[name];
    parts.installPython(pyodide, parts.files);
    if (snapshot) realm.runtime = parts.createRuntime(pyodide, outside, new Uint8Array(snapshot));
    else realm.snapshot = pyodide.makeMemorySnapshot();
  }

  const realm: Realm = {
    allocate: (name, bytes) => (buffers[name] = new ArrayBuffer(bytes)),
    boot: () => void boot().catch((error: Error) => (realm.failure = String(error.message))),
  };
  return realm;
}

/** The first script of a realm. Its value is a function that takes the `Outside`, and gives the `Realm`. */
export function realmScript(): string {
  const parts = `{ makeShell: ${makeShell}, installPython: ${installPython}, createRuntime: ${createRuntime}, files: ${JSON.stringify(pythonFiles())} }`;
  return `'use strict'; (outside) => (globalThis.realm = (${openRealm})(${parts}, outside));`;
}
