import { createRuntime, installPython, type Pyodide } from '../runtime/index.ts';
import type { PyodideFiles } from './files.ts';
import { workClock } from './work-clock.ts';

declare const loadPyodide: (options: object) => Promise<Pyodide & { makeMemorySnapshot(): Uint8Array }>;
declare const _createPyodideModule: unknown;

interface Parts {
  readonly installPython: typeof installPython;
  readonly createRuntime: typeof createRuntime;
  readonly workClock: typeof workClock;
}

interface Setup {
  readonly module: WebAssembly.Module;
  readonly library: Uint8Array<ArrayBuffer>;
  /** A copy of Python's memory, or else the Python files to make one of. */
  readonly snapshot: Uint8Array | Record<string, string>;
}

/**
 * The whole of a worker, run from its source text. With no snapshot it makes one and posts it, and runs no program.
 * Otherwise it posts the runtime's messages as text, and the seconds that the run has used as a number, which also
 * shows that it is alive. A failure is posted as `{ failed }`.
 */
function workerMain(parts: Parts): void {
  async function boot({ module, library, snapshot }: Setup, port: MessagePort): Promise<void> {
    const isMade = snapshot instanceof Uint8Array;
    // Pyodide can fetch nothing here, so it is handed its two files. It also refuses a worker that has `importScripts`.
    Object.assign(globalThis, { fetch: async () => new Response(library), importScripts: undefined });
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    });
    const pyodide = await loadPyodide({
      indexURL: 'file:///',
      createPyodideModule: _createPyodideModule,
      lockFileContents: { info: { abi_version: '2026_0' }, packages: {} },
      env: { PYTHONHASHSEED: '0' },
      jsglobals: {},
      stdout: () => undefined,
      stderr: () => undefined,
      ...(isMade ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
    if (!isMade) {
      parts.installPython(pyodide, snapshot);
      return port.postMessage(pyodide.makeMemorySnapshot());
    }
    const clock = parts.workClock(() => performance.now());
    let spent = 0;
    let spentBefore = 0;
    let nextBeat = 0;
    function beat(): void {
      nextBeat = performance.now() + 500;
      port.postMessage((spent - spentBefore) / 1000);
    }
    const runtime = parts.createRuntime(pyodide, {
      send(message) {
        if (/^\{"type":"(result|broken)"/.test(message)) beat();
        port.postMessage(message);
      },
      now: () => performance.now(),
      spent() {
        if (performance.now() > nextBeat) beat();
        return (spent = clock());
      },
    });
    // This is heard while a program waits.
    setInterval(beat, 1000);
    port.onmessage = ({ data }: MessageEvent<string>) => {
      if (/^\{"type":"(run|live)"/.test(data)) spentBefore = spent;
      runtime.receive(data);
    };
  }

  onmessage = ({ data, ports: [port] }: MessageEvent<Setup>) => {
    onmessage = null;
    boot(data, port).catch((error: Error) => port.postMessage({ failed: String(error.message) }));
  };
}

/** A classic script, since a frame with an opaque origin cannot start a module worker in every browser. */
export function workerScript(files: PyodideFiles): string {
  const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
  const loader = textOf(files['pyodide.js']).replace(/\/\/# sourceMappingURL=.*/, '');
  const engine = textOf(files['pyodide.asm.mjs'])
    .replace(/export default \w+;\s*$/, '')
    .replaceAll('import.meta.url', '"file:///"');
  const parts = `{ installPython: ${installPython}, createRuntime: ${createRuntime}, workClock: ${workClock} }`;
  return `'use strict';\n${loader}\n${engine}\n(${workerMain})(${parts});`;
}
