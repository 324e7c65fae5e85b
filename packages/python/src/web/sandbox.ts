import { AwakeTimer } from '../client/awake-timer.ts';
import { createSandbox } from '../client/pool.ts';
import { workerError } from '../errors.ts';
import { pythonFiles } from '../runtime/index.ts';
import type { RunCommand } from '../runtime/messages.ts';
import type { Sandbox, Worker, WorkerListener } from '../sandbox.ts';
import type { PyodideFiles } from './files.ts';
import { Frame, type FramedWorker } from './frame.ts';
import { KeptSnapshot } from './kept-snapshot.ts';
import { workerScript } from './worker.ts';

/** How to set a sandbox up. */
export interface WebSandboxOptions {
  /** How many programs run at one time. Unless given, one for each core, up to four. */
  readonly size?: number;
  /** Where 30 MB of the started interpreter's memory is kept, so that a later visit starts it quickly. */
  readonly cache?: Cache;
}

/** How long past its limit a run may do no work that can be counted, before it is taken to be in one endless call. */
const silentMs = 4000;

/** A program may have posted this, so nothing in it is taken to be text. */
function failureOf(data: unknown): Error {
  const failed = (data as { failed?: unknown } | null)?.failed;
  return workerError('CrashError', typeof failed === 'string' ? failed : 'its worker failed');
}

/** Python takes seconds to start, and a fraction of one from a copy of its memory, made before any program has run. */
async function makeSnapshot(frame: Frame, files: Record<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  let worker: FramedWorker | undefined;
  frame.keep({ snapshot: files });
  try {
    return await new Promise((resolve, reject) => {
      worker = frame.start(reject);
      worker.port.onmessage = ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | object>) =>
        data instanceof Uint8Array ? resolve(data as Uint8Array<ArrayBuffer>) : reject(failureOf(data));
    });
  } finally {
    worker?.end();
  }
}

async function keepSnapshot(frame: Frame, script: string, cache: Cache | undefined): Promise<void> {
  const files = pythonFiles();
  // Python's memory also records which parts of WebAssembly the browser has.
  const browser = [navigator.userAgent, Object.getOwnPropertyNames(WebAssembly)];
  const kept = new KeptSnapshot(cache, JSON.stringify([browser, script, files]));
  const old = await kept.read();
  if (old) return frame.keep({ snapshot: old });
  const snapshot = await makeSnapshot(frame, files);
  frame.keep({ snapshot });
  void kept.write(snapshot);
}

function startWorker(frame: Frame, prepared: Promise<void>, listener: WorkerListener): Worker {
  let isEnded = false;
  let silence: AwakeTimer | undefined;

  function hear({ data }: MessageEvent<unknown>): void {
    silence?.restart();
    if (typeof data === 'number') return listener.spent(Math.max(0, data) || 0);
    if (typeof data !== 'string') return listener.failed(failureOf(data));
    if (/^\{"type":"(result|broken)"/.test(data)) silence?.cancel();
    listener.message(data);
  }

  function watch({ seconds }: RunCommand): void {
    silence?.cancel();
    if (seconds === null) return;
    const stuck = workerError('TimeoutError', 'it went past its time');
    silence = new AwakeTimer(seconds * 1000 + silentMs, () => frame.whenAlive(() => listener.failed(stuck)));
  }

  const started = prepared.then(
    () => {
      if (isEnded) return undefined;
      const worker = frame.start((error) => listener.failed(error));
      worker.port.onmessage = hear;
      return worker;
    },
    (error: Error) => void listener.failed(error),
  );
  return {
    send(message) {
      if (/^\{"type":"(run|live)"/.test(message)) watch(JSON.parse(message) as RunCommand);
      void started.then((worker) => worker?.port.postMessage(message));
    },
    terminate() {
      isEnded = true;
      silence?.cancel();
      void started.then((worker) => worker?.end());
    },
  };
}

/**
 * Runs Python in workers that can reach neither the page, its storage nor the network. Each program has a new worker.
 *
 *     const sandbox = webSandbox(await new PyodideDownload(new URL('pyodide/', location.href)).files());
 *     const { drawing } = await sandbox.run({ main: 'a.py', files: { 'a.py': 'import turtle; turtle.circle(50)' } });
 */
export function webSandbox(files: PyodideFiles, options: WebSandboxOptions = {}): Sandbox {
  const { size = Math.min(4, navigator.hardwareConcurrency || 1), cache } = options;
  const frame = new Frame();
  const script = workerScript(files);
  frame.keep({ script, wasm: files['pyodide.asm.wasm'], library: files['python_stdlib.zip'] });
  let prepared: Promise<void> | undefined;
  const prepare = (): Promise<void> =>
    (prepared ??= keepSnapshot(frame, script, cache).catch((error: unknown) => {
      prepared = undefined;
      throw error;
    }));
  const sandbox = createSandbox((listener) => startWorker(frame, prepare(), listener), size);
  return {
    ...sandbox,
    close() {
      sandbox.close();
      frame.close();
    },
  };
}
