import type { Command, PackedFile, RunCommand } from './messages.ts';
import type { FileNode, Pyodide, PyodideInside } from './pyodide.ts';

/** All that the runtime asks of its platform. Only strings and numbers pass. */
export interface RuntimeHost {
  /** Sends a message to the `WorkerListener`. */
  send(message: string): void;
  /** A clock, in milliseconds. */
  now(): number;
  /** The milliseconds that count towards the time limit; `now` unless given. It is read at even steps of work. */
  spent?(): number;
  /** For a platform that can block: waits for the next message, or for `ms` unless that is negative. */
  block?(ms: number): string;
}

/** Runs programs in one Pyodide. */
export interface Runtime {
  /** Takes a message from `Worker.send`. */
  receive(message: string): void;
  /** The two halves of `receive`, for a platform that can interrupt the first: `finish` then reports what there is. */
  start(message: string): void;
  finish(): void;
}

/**
 * Takes over a Pyodide that has had `installPython`. Each run starts from the memory and files that it has now. Their
 * copy goes in `spare` if it fits, such as the snapshot just loaded: that is much quicker than touching new memory.
 */
export function createRuntime(given: Pyodide, host: RuntimeHost, spare?: Uint8Array): Runtime {
  const pyodide = given as PyodideInside;
  const { FS, _module: wasm } = pyodide;
  const timeIsUp = 10;
  const tick = 12;
  const noSpace = 51;
  const diskBytes = 64e6;
  /** Pyodide lets an error with this mark pass through Python. */
  const leaving = { pyodide_fatal_error: true };
  const { spent = host.now } = host;
  const signal = Int32Array.of(0);

  let files: [path: string, content: string | Uint8Array][] = [];
  let run: RunCommand | undefined;
  let interruption = '';
  let isReported = false;
  let isShortOfMemory = false;
  let isSuspendable = false;
  let deadline = Infinity;
  let nextTick = Infinity;
  let mostMemory = Infinity;
  let roomOnDisk = Infinity;
  let inbox: string[] = [];
  let awaited: Promise<void> | undefined;
  let sharedWord: Int32Array | undefined;
  let wake: (() => void) | undefined;

  function unpack(file: PackedFile): string | Uint8Array {
    if ('text' in file) return file.text;
    const binary = atob(file.base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  }

  function limitTime(): void {
    const countdown = wasm.__Py_emscripten_signal_clock >> 2;
    const usualCount = 50;
    let polls = 0;
    // Python polls when its countdown of jumps and calls starts again, and in some builtins, such as `repr`. A poll is
    // slow, so the countdown is made 64 times as long, and one builtin in 64 is heeded.
    function poll(): number {
      if (wasm.HEAP32[countdown] === usualCount) wasm.HEAP32[countdown] = 64 * usualCount;
      else if (++polls & 63) return 0;
      if (spent() > deadline) return timeIsUp;
      if (nextTick === Infinity) return 0;
      const now = host.now();
      if (now < nextTick) return 0;
      nextTick = now + 10;
      return tick;
    }
    // It raises the signal that it finds in the buffer, and clears that. There is a buffer only while it holds a signal,
    // since a getter by name is several times quicker than one on the buffer's element.
    pyodide.setInterruptBuffer(signal);
    Object.defineProperty(wasm, 'Py_EmscriptenSignalBuffer', {
      get() {
        signal[0] ||= poll();
        return signal[0] ? signal : undefined;
      },
    });
  }

  function limitMemory(): void {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const bytes = this.buffer.byteLength + pages * 65536;
      if (bytes > mostMemory) throw new RangeError('Past the memory limit.');
      // This stays set if the machine refuses what the limit allows. Above 2 GB, so may WebAssembly.
      isShortOfMemory = bytes < 2 ** 31;
      const before = grow.call(this, pages);
      isShortOfMemory = false;
      return before;
    };
  }

  function limitDisk(): void {
    const { MEMFS } = FS.filesystems;
    const { createNode } = MEMFS;
    const spend = (bytes: number): void => {
      if (bytes > roomOnDisk) throw new FS.ErrnoError(noSpace);
      roomOnDisk -= bytes;
    };
    MEMFS.createNode = (...parts) => (spend(4096), createNode(...parts));
    for (const name of ['expandFileStorage', 'resizeFileStorage'] as const) {
      const resize = MEMFS[name];
      MEMFS[name] = (node, bytes) => (spend(bytes - node.usedBytes), resize(node, bytes));
    }
  }

  function walk(folder: FileNode, keeps: (node: FileNode) => boolean): void {
    const entries = (folder.contents ?? {}) as Record<string, FileNode>;
    for (const [name, node] of Object.entries(entries)) {
      if (folder === FS.root && name === 'cache') continue;
      if (FS.isDir(node.mode)) walk(node, keeps);
      if (keeps(node)) continue;
      delete entries[name];
      FS.destroyNode(node);
    }
  }

  /** Returns a function that puts the interpreter and the files back as they are now. */
  function checkpoint(): () => void {
    // Half of the memory is unused: the stack below its pointer, and all above the heap.
    const stack = wasm.stackSave();
    const low = wasm.HEAPU8.subarray(0, wasm._emscripten_stack_get_end());
    const high = wasm.HEAPU8.subarray(stack, wasm._sbrk(0));
    const [split, length] = [low.length, low.length + high.length];
    const memory = spare && spare.length >= length ? spare : new Uint8Array(length);
    memory.set(low);
    memory.set(high, split);
    const streams = new Set(FS.streams);
    const nodes = new Set<FileNode>();
    let isFresh = true;
    walk(FS.root, (node) => Boolean(nodes.add(node)));
    return () => {
      if (isFresh) return void (isFresh = false);
      wasm.HEAPU8.set(memory.subarray(0, split));
      wasm.HEAPU8.set(memory.subarray(split, length), stack);
      wasm.stackRestore(stack);
      for (const stream of FS.streams) if (stream && !streams.has(stream)) FS.close(stream);
      FS.chdir('/');
      walk(FS.root, (node) => nodes.has(node));
    };
  }

  function begin(command: RunCommand): void {
    roomOnDisk = Infinity;
    restore();
    for (const [path, content] of files) {
      try {
        FS.mkdirTree(`/program/${path}`.replace(/\/[^/]*$/, ''));
        FS.writeFile(`/program/${path}`, content);
      } catch {
        // One path is a file and another takes it for a folder. The program finds the first of them.
      }
    }
    run = command;
    inbox = [];
    signal[0] = 0;
    isReported = isShortOfMemory = false;
    // Unless something else is noted, the platform itself broke the run off.
    interruption = 'time';
    roomOnDisk = diskBytes;
    nextTick = command.type === 'live' ? 0 : Infinity;
    mostMemory = command.megabytes * 2 ** 20;
    deadline = spent() + (command.seconds ?? Infinity) * 1000;
  }

  function note(error: unknown): void {
    const isOverflow = error instanceof RangeError || (error as Error | null)?.name === 'InternalError';
    interruption = error === leaving ? '' : isOverflow ? 'stack' : 'crash';
  }

  /** Goes round Pyodide's own entry, which takes an abandoned run for a fatal error. */
  function callPython(address: number): void {
    wasm._PyObject_CallNoArgs(address);
  }

  /** Runs a program that is a coroutine, up to its next wait. */
  function resume(address: number): void {
    awaited = undefined;
    try {
      callPython(address);
      if (!awaited) interruption = 'crash';
    } catch (error) {
      note(error);
      awaited = undefined;
    }
    isSuspendable = awaited !== undefined;
    if (awaited) void (awaited as Promise<void>).then(() => resume(calls.resume));
    else finish();
  }

  function execute({ type }: RunCommand): void {
    if (type === 'live' && !host.block && !('Suspending' in WebAssembly)) return resume(calls.resumable);
    if (type === 'live' && !host.block) {
      // Python suspends itself while it waits, where the platform has JavaScript Promise Integration.
      isSuspendable = true;
      const end = (): void => ((isSuspendable = false), finish());
      return void executeLive.callPromising().then(end, (error) => (note(error), end()));
    }
    try {
      callPython(calls[type]);
      interruption = 'crash';
    } catch (error) {
      note(error);
    }
  }

  function wait(ms: number): Promise<void> | undefined {
    if (inbox.length > 0) return undefined;
    if (host.block) {
      const message = host.block(ms);
      return void (message && inbox.push(message));
    }
    awaited = new Promise((resolve) => {
      const timer = ms < 0 ? undefined : setTimeout(resolve, Math.min(ms, 2 ** 30));
      wake = () => (clearTimeout(timer), resolve());
    });
    return awaited;
  }

  /** WebAssembly's shared memory can be waited on even in a page that has no `SharedArrayBuffer`. */
  function nap(ms: number): void {
    sharedWord ??= new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
    Atomics.wait(sharedWord, 0, 0, ms);
  }

  function relax(): void {
    deadline = nextTick = Infinity;
    // The report needs room of its own, on top of all that the program left.
    mostMemory = ((run?.megabytes ?? 0) + 256) * 2 ** 20;
  }

  function finish(): void {
    if (!run || isSuspendable) return;
    relax();
    if (isShortOfMemory) interruption = 'machine';
    try {
      wasm._Py_SetRecursionLimit(2 ** 30);
      if (!isReported && !isShortOfMemory) callPython(calls.report);
    } catch {
      // The interpreter is past use.
    }
    run = undefined;
    if (!isReported) host.send(JSON.stringify({ type: 'broken', interruption }));
  }

  function start(message: string): void {
    const command = JSON.parse(message) as Command;
    if (command.type === 'load') {
      files = Object.entries(command.files).map(([path, file]) => [path, unpack(file)]);
    } else if (command.type === 'run' || command.type === 'live') {
      begin(command);
      execute(command);
    } else {
      inbox.push(message);
      wake?.();
    }
  }

  FS.mkdirTree('/cache');
  pyodide.registerJsModule('_bridge', {
    request: () => run?.request,
    interruption: () => interruption,
    send(message: string) {
      isReported ||= message.startsWith('{"type":"result"');
      host.send(message);
    },
    take: () => `[${inbox.splice(0).join(',')}]`,
    wait,
    nap,
    relax,
    allow: (seconds: number) => void (deadline = spent() + seconds * 1000),
    leave() {
      throw leaving;
    },
  });
  const entry = pyodide.pyimport('tortile.entry') as Record<string, { (): void; callPromising(): Promise<void> }>;
  const { id } = pyodide.pyimport('builtins') as { id: (value: unknown) => number };
  entry.connect();
  const addressOf = (name: string): number => id(entry[name]);
  const calls = {
    run: addressOf('execute'),
    live: addressOf('execute_live'),
    resumable: addressOf('execute_resumable'),
    resume: addressOf('resume'),
    report: addressOf('report'),
  };
  const executeLive = entry.execute_live;
  limitTime();
  limitMemory();
  limitDisk();
  const restore = checkpoint();
  host.send('{"type":"ready"}');
  return { receive: (message) => (start(message), finish()), start, finish };
}
