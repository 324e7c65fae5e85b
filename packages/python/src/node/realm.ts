import { installPython } from '../runtime/install.ts';
import type { PyodideInside } from '../runtime/pyodide.ts';
import { createRuntime, type Runtime } from '../runtime/runtime.ts';
import { type Buffers, makeShell, type Outside } from './shell.ts';

/** What the realm's script leaves in the global `realm`. */
export interface Realm {
  /** Makes room for one of Pyodide's files. */
  allocate(name: string, bytes: number): ArrayBuffer;
  /** Starts Python. Without a snapshot among the files, it makes one, of the Python files that are its command. */
  boot(): void;
  runtime?: Runtime;
  snapshot?: Uint8Array;
  failure?: string;
  /** Starts on the process's next command. */
  obey(): void;
}

declare const loadPyodide: (options: object) => Promise<PyodideInside & { makeMemorySnapshot(): Uint8Array }>;
/** Emscripten's module, which starts as the settings that it is made from. */
interface Engine {
  readonly HEAPU8: Uint8Array;
  readonly GOT: object;
  readonly API: { restoreSnapshot(snapshot: Uint8Array): unknown };
  getWasmTableEntry(index: number): (...values: number[]) => number;
  instantiateWasm(imports: { readonly env: Record<string, unknown> }, onMade: unknown): unknown;
}

declare const _createPyodideModule: (settings: Engine) => Promise<Engine>;

interface Parts {
  readonly makeShell: typeof makeShell;
  readonly installPython: typeof installPython;
  readonly createRuntime: typeof createRuntime;
}

/** Runs inside the realm, from its source text. */
function openRealm(parts: Parts, given: Outside): Realm {
  const buffers: Buffers = {};
  const outside = parts.makeShell(given, buffers);

  /**
   * Pyodide's snapshot without the memory that is unused, which is slow to read and copy. Three numbers end it: where
   * the gap is in it, where the gap ends in memory, and the memory's size.
   */
  function withoutGaps(whole: Uint8Array, { _module: wasm }: PyodideInside): Uint8Array {
    const header = whole.length - wasm.HEAPU8.length;
    const gap = header + wasm._emscripten_stack_get_end();
    // With a megabyte more, the runtime's own copy of memory fits in its place.
    const high = whole.subarray(header + wasm.stackSave(), header + wasm._sbrk(0) + 2 ** 20);
    const short = new Uint8Array(gap + high.length + 12);
    short.set(whole.subarray(0, gap));
    short.set(high, gap);
    short.set(new Uint8Array(Uint32Array.of(gap, wasm.stackSave(), wasm.HEAPU8.length).buffer), short.length - 12);
    return short;
  }

  /**
   * Emscripten gives each of 8,000 symbols an address, for shared libraries and OpenGL. Neither can be used here, so it
   * is told that they have one already.
   */
  function createUnlinked(settings: Engine): Promise<Engine> {
    const { instantiateWasm } = settings;
    const nowhere = new WebAssembly.Global({ value: 'i32', mutable: true });
    settings.instantiateWasm = (imports, onMade) => {
      Object.setPrototypeOf(settings.GOT, new Proxy({}, { get: () => nowhere }));
      // On Node 20, Python calls each of its builtins through this. Emscripten's copy of the table is the quicker to read.
      const { getWasmTableEntry } = settings;
      imports.env._PyEM_TrampolineCall_JS = (index: number, a: number, b: number, c: number) =>
        getWasmTableEntry(index)(a, b, c);
      return instantiateWasm(imports, onMade);
    };
    return _createPyodideModule(settings);
  }

  async function createFromSnapshot(settings: Engine): Promise<Engine> {
    const [gap, afterGap, size] = new Uint32Array(buffers.snapshot.slice(-12));
    const module = await createUnlinked(Object.assign(settings, { INITIAL_MEMORY: size }));
    const { restoreSnapshot } = module.API;
    module.API.restoreSnapshot = (short) => {
      module.HEAPU8.set(short.subarray(gap, -12), afterGap);
      return restoreSnapshot(short.subarray(0, gap));
    };
    return module;
  }

  async function boot(): Promise<void> {
    const { snapshot } = buffers;
    const pyodide = await loadPyodide({
      indexURL: '/',
      createPyodideModule: snapshot ? createFromSnapshot : createUnlinked,
      lockFileContents: { info: { abi_version: '2026_0' }, packages: {} },
      env: { PYTHONHASHSEED: '0' },
      jsglobals: {},
      stdout: () => undefined,
      stderr: () => undefined,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
    for (const name of Object.keys(buffers)) delete buffers[name];
    if (snapshot) {
      realm.runtime = parts.createRuntime(pyodide, outside, new Uint8Array(snapshot));
    } else {
      parts.installPython(pyodide, JSON.parse(outside.command()) as Record<string, string>);
      realm.snapshot = withoutGaps(pyodide.makeMemorySnapshot(), pyodide);
    }
  }

  const realm: Realm = {
    allocate: (name, bytes) => (buffers[name] = new ArrayBuffer(bytes)),
    obey: () => realm.runtime?.start(outside.command()),
    boot: () => void boot().catch((error: Error) => (realm.failure = String(error.message))),
  };
  return realm;
}

/** The first script of a realm. Its value is a function that takes the `Outside`, and gives the `Realm`. */
export function realmScript(): string {
  const parts = `{ makeShell: ${makeShell}, installPython: ${installPython}, createRuntime: ${createRuntime} }`;
  return `'use strict'; (outside) => (globalThis.realm = (${openRealm})(${parts}, outside));`;
}
