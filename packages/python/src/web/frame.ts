// The frame has an opaque origin, so it shares no storage with the page, and its policy allows no connection. Its
// workers inherit both. It runs no Python itself, and hears nothing from a worker but that it has failed.
import { AwakeTimer } from '../client/awake-timer.ts';
import { workerError } from '../errors.ts';

/**
 * The frame's one script. It is text, not a function, so that no bundler changes its hash. It keeps Pyodide compiled,
 * so that each worker starts with the code that earlier ones have warmed up.
 */
export const frameScript: string = `
const kept = {}, workers = new Map();
onmessage = async ({ source, data, ports }) => {
  if (source !== parent) return;
  Object.assign(kept, data.keep);
  if (data.ping) parent.postMessage({ pong: true }, '*');
  if (data.end) workers.get(data.end)?.terminate(), workers.delete(data.end);
  if (!data.start) return;
  const fail = (error) => parent.postMessage({ failed: data.start, message: String(error.message) }, '*');
  try {
    const url = URL.createObjectURL(new Blob([kept.script], { type: 'text/javascript' }));
    const worker = new Worker(url);
    workers.set(data.start, worker);
    worker.onerror = (error) => (error.preventDefault(), fail(error));
    const module = await (kept.module ??= WebAssembly.compile(kept.wasm));
    worker.postMessage({ module, library: kept.library, snapshot: kept.snapshot }, ports);
    setTimeout(() => URL.revokeObjectURL(url), 60000);
  } catch (error) {
    fail(error);
  }
};`;

/** What a page's own content security policy must allow, since the frame inherits it. Nothing here allows `eval`. */
export const sandboxPolicy: { readonly 'script-src': string; readonly 'worker-src': string } = {
  'script-src': "'wasm-unsafe-eval' 'sha256-T/9Kuxy7AbHt9hfouh9GvYE5A40eVD9U0NhXbk1ZerI='",
  'worker-src': 'blob:',
};

/** What the frame holds for its workers. */
export interface Kept {
  readonly script?: string;
  readonly wasm?: Uint8Array;
  readonly library?: Uint8Array;
  /** A copy of Python's memory or, until there is one, the Python files to make it of. */
  readonly snapshot?: Uint8Array | Record<string, string>;
}

/** A worker in the frame. */
export interface FramedWorker {
  readonly port: MessagePort;
  end(): void;
}

/** How often the frame is asked whether it is there, and how long it has to answer. */
const askingMs = 2000;
const answeringMs = 10_000;

/** A hidden, sandboxed frame that starts and ends workers. The system may end its process, and it is then made again. */
export class Frame {
  readonly #element: HTMLIFrameElement = document.createElement('iframe');
  readonly #closing: AbortController = new AbortController();
  readonly #onFailure: Map<number, (error: Error) => void> = new Map();
  readonly #kept: Kept = {};
  readonly #asking: ReturnType<typeof setInterval> = setInterval(() => this.whenAlive(() => undefined), askingMs);
  #loaded!: Promise<unknown>;
  #unanswered: AwakeTimer | undefined;
  readonly #onAnswer: (() => void)[] = [];
  #started = 0;

  constructor() {
    const element = this.#element;
    const policy = `default-src 'none'; script-src ${sandboxPolicy['script-src']}; worker-src ${sandboxPolicy['worker-src']}`;
    element.setAttribute('sandbox', 'allow-scripts');
    element.hidden = true;
    element.title = 'Python';
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;
    const hear = ({ source, data }: MessageEvent<{ failed: number; message: string } | { pong: true }>): void => {
      if (source !== element.contentWindow) return;
      if ('pong' in data) for (const action of this.#stopAsking()) action();
      else this.#onFailure.get(data.failed)?.(workerError('CrashError', data.message));
    };
    addEventListener('message', hear, { signal: this.#closing.signal });
    this.#load();
  }

  keep(keep: Kept): void {
    Object.assign(this.#kept, keep);
    this.#post({ keep });
  }

  /** Starts a worker with what is kept. */
  start(onFailure: (error: Error) => void): FramedWorker {
    const id = ++this.#started;
    const { port1, port2 } = new MessageChannel();
    this.#onFailure.set(id, onFailure);
    this.#post({ start: id }, [port2]);
    const end = (): void => {
      this.#onFailure.delete(id);
      port1.close();
      this.#post({ end: id });
    };
    return { port: port1, end };
  }

  /** Does `action` once the frame answers. If it does not, all its workers fail. */
  whenAlive(action: () => void): void {
    this.#onAnswer.push(action);
    this.#post({ ping: true });
    this.#unanswered ??= new AwakeTimer(answeringMs, () => {
      this.#stopAsking();
      this.#load();
      this.#post({ keep: this.#kept });
      for (const fail of [...this.#onFailure.values()]) fail(new Error('the browser ended its process'));
    });
  }

  /** Ends every worker. */
  close(): void {
    this.#closing.abort();
    clearInterval(this.#asking);
    this.#stopAsking();
    this.#element.remove();
  }

  #load(): void {
    this.#loaded = new Promise((resolve) => (this.#element.onload = resolve));
    // A frame that is in the page already is loaded afresh by this.
    document.body.append(this.#element);
  }

  #stopAsking(): (() => void)[] {
    this.#unanswered?.cancel();
    this.#unanswered = undefined;
    return this.#onAnswer.splice(0);
  }

  #post(message: object, ports: MessagePort[] = []): void {
    // An opaque origin has no name to address.
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(message, '*', ports));
  }
}
