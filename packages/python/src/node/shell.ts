/** The functions of the child process that the realm may call. They take and give only strings and numbers. */
export interface Outside {
  send(message: string): void;
  now(): number;
  spent(): number;
  block(ms: number): string;
  /** The command that the realm is to obey. It is asked for, since the process never touches a realm that is in use. */
  command(): string;
}

/** The files that Pyodide reads as it starts. The realm allocates them, and the child process fills them. */
export type Buffers = Record<string, ArrayBuffer>;

/**
 * Runs inside a bare realm, from its source text. It gives Pyodide what it expects of a JavaScript shell, and takes
 * away what could run later, or hand over an object of the process.
 */
export function makeShell(given: Outside, buffers: Buffers): Outside {
  const { send, now, spent, block, command } = given;
  const scope = globalThis as Record<string, unknown>;
  const nothing = (): void => undefined;

  // An error thrown out there, such as a stack overflow, would be the process's own object. None gets in.
  const guarded =
    <In, Out>(call: (value: In) => Out, fallback: Out) =>
    (value?: In): Out => {
      try {
        return call(value as In);
      } catch {
        return fallback;
      }
    };
  const outside = {
    send: guarded(send, undefined),
    now: guarded(now, 0),
    spent: guarded(spent, 0),
    block: guarded(block, ''),
    command: guarded(command, ''),
  };

  class TextDecoder {
    readonly #isLatin: boolean;
    constructor(encoding: string = 'utf-8') {
      this.#isLatin = encoding === 'latin1';
    }
    decode(bytes: Uint8Array = new Uint8Array()): string {
      const pieces: string[] = [];
      for (let at = 0; at < bytes.length; at += 8192) {
        pieces.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
      }
      const latin = pieces.join('');
      return this.#isLatin || !/[\x80-\xff]/.test(latin) ? latin : decodeURIComponent(escape(latin));
    }
  }

  class TextEncoder {
    encode(text: string): Uint8Array {
      return Uint8Array.from(unescape(encodeURIComponent(text)), (character) => character.charCodeAt(0));
    }
    encodeInto(text: string, target: Uint8Array): { written: number } {
      const bytes = this.encode(text);
      target.set(bytes);
      return { written: bytes.length };
    }
  }

  function atob(base64: string): string {
    const values = new Uint8Array(128);
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'].forEach((digit, value) => {
      values[digit.charCodeAt(0)] = value;
    });
    const padding = base64.endsWith('==') ? 2 : base64.endsWith('=') ? 1 : 0;
    const bytes = new Uint8Array((base64.length / 4) * 3 - padding);
    for (let from = 0, to = 0; from < base64.length; from += 4) {
      let group = 0;
      for (let at = from; at < from + 4; at++) group = (group << 6) | values[base64.charCodeAt(at)];
      for (let shift = 16; shift >= 0; shift -= 8) bytes[to++] = group >> shift;
    }
    return new TextDecoder('latin1').decode(bytes);
  }

  // The shell's "random" bytes come from `head -cN /dev/urandom | base64`. These are the same in every run.
  let state = 1;
  function system(_shell: string, [, command]: string[]): string {
    const count = Number(/-c(\d+)/.exec(command)?.[1]);
    const letters = Array.from({ length: Math.ceil(count / 3) * 4 }, () => {
      state = (state * 48271) % 2147483647;
      return String.fromCharCode(65 + (state % 26) + (state & 64 ? 32 : 0));
    });
    const padding = (3 - (count % 3)) % 3;
    return letters.slice(0, letters.length - padding).join('') + '='.repeat(padding);
  }

  Object.assign(scope, {
    read: nothing,
    load: nothing,
    readbuffer: (path: string) => buffers[path.replace(/.*\//, '')],
    os: { system },
    console: { log: nothing, warn: nothing, error: nothing, info: nothing, debug: nothing },
    performance: { now: () => outside.now() },
    crypto: { getRandomValues: (view: unknown) => view },
    setTimeout: nothing,
    clearTimeout: nothing,
    refuseImport: () => Promise.reject(new Error('There are no modules here.')),
    FinalizationRegistry: class {
      register = nothing;
      unregister = nothing;
    },
    TextDecoder,
    TextEncoder,
    atob,
  });

  const wasm = WebAssembly as unknown as Record<string, unknown>;
  // V8 is told to check a function only when it is first called. But Pyodide tries small modules to see what V8 lacks.
  wasm.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]: [BufferSource]) {
      if (bytes.byteLength < 1e6 && !WebAssembly.validate(bytes)) throw new WebAssembly.CompileError('Not valid here.');
      return new Module(bytes);
    },
  });
  // With these made synchronous, Pyodide starts within one call, and leaves no task behind in the process.
  wasm.compile = async (bytes: BufferSource) => new WebAssembly.Module(bytes);
  wasm.instantiate = async (source: BufferSource | WebAssembly.Module, imports?: WebAssembly.Imports) => {
    if (source instanceof WebAssembly.Module) return new WebAssembly.Instance(source, imports);
    const module = new WebAssembly.Module(source);
    return { module, instance: new WebAssembly.Instance(module, imports) };
  };
  for (const name of ['compileStreaming', 'instantiateStreaming', 'Suspending', 'promising']) delete wasm[name];
  for (const name of ['Atomics', 'SharedArrayBuffer']) delete scope[name];
  scope.gc = undefined;
  // Node formats stack traces with code of its own. With no number here, none is ever made.
  Object.defineProperty(Error, 'stackTraceLimit', { value: undefined, writable: false, configurable: false });
  return outside;
}
