import type { Context, Script } from 'node:vm';
import type { RunCommand } from '../runtime/messages.ts';
import type { Realm } from './realm.ts';
import type { Outside } from './shell.ts';

/** The first line that the child reads. The files are open descriptors, since it may open none itself. */
export interface ChildSetup {
  readonly script: string;
  readonly files: Readonly<Record<'pyodide.js' | 'pyodide.asm.mjs' | 'pyodide.asm.wasm' | 'python_stdlib.zip', number>>;
  /** The snapshot is in a file, or follows this line, or is to be made of this JSON of Python files and written out. */
  readonly snapshot: { readonly descriptor: number } | { readonly bytes: number } | { readonly makeOf: string };
}

/**
 * The whole of the child process, run from its source text. It reads lines: a command for the runtime, `renew`, or an
 * empty line that ends a wait. It writes lines that start with a word: `message REALM TEXT`, `wait MS`, `memory`,
 * `damaged`, `failed TEXT`, `busy FROM UNTIL` in milliseconds of processor time, or `done MEGABYTES SECONDS`.
 *
 * Once a program has been in a realm, this code only runs fixed scripts there, and looks at nothing that they give or
 * throw. Even to set a property could call the program, and hand it an object of this process.
 */
export function childMain(): void {
  const fs = process.getBuiltinModule('node:fs');
  const vm = process.getBuiltinModule('node:vm');
  const { crc32 } = process.getBuiltinModule('node:zlib');
  const chunk = Buffer.allocUnsafe(1 << 16);
  let unread = Buffer.alloc(0);
  const parent = process.ppid;
  let realms = 0;
  let result: string | undefined;
  let mostBytes = Infinity;
  let nextCheck = 0;
  let nextReading = 0;
  let reading = 0;
  let command = '';
  let mayBlock = false;

  function write(line: string | Buffer): void {
    const bytes = typeof line === 'string' ? Buffer.from(`${line}\n`) : line;
    try {
      for (let at = 0; at < bytes.length;) at += fs.writeSync(1, bytes, at);
    } catch (error) {
      if (!(error instanceof RangeError)) process.exit(1);
    }
  }

  /** The parent's end closes when it dies, however it dies. */
  function readLine(): string {
    const parts: Buffer[] = [];
    let end = unread.indexOf(10);
    while (end < 0) {
      // What is unread lies in the chunk, which is about to be filled again.
      if (unread.length > 0) parts.push(Buffer.from(unread));
      unread = chunk.subarray(0, fs.readSync(0, chunk));
      if (unread.length === 0) process.exit(0);
      end = unread.indexOf(10);
    }
    const line =
      parts.length > 0
        ? Buffer.concat([...parts, unread.subarray(0, end)]).toString()
        : unread.toString('utf8', 0, end);
    unread = unread.subarray(end + 1);
    return line;
  }

  /** Fills `bytes` from a file, or with no `start`, from a pipe. */
  function fill(bytes: Buffer, descriptor: number, start?: number): Buffer {
    for (let at = 0, read = 1; at < bytes.length && read > 0; at += read) {
      read = fs.readSync(descriptor, bytes, at, bytes.length - at, start === undefined ? null : start + at);
    }
    return bytes;
  }

  function readFile(
    descriptor: number,
    allocate: (bytes: number) => ArrayBuffer = (bytes) => new ArrayBuffer(bytes),
  ): Buffer {
    return fill(Buffer.from(allocate(fs.fstatSync(descriptor).size)), descriptor, 0);
  }

  function quit(line: string): never {
    write(line);
    return process.exit(1);
  }

  function processorMs(): number {
    const { user, system } = process.cpuUsage();
    nextReading = performance.now() + 5;
    return (reading = (user + system) / 1000);
  }

  function checkMemoryAndParent(): void {
    if (process.ppid !== parent) process.exit(1);
    // The runtime limits Python's own memory. This is for what a program may allocate around it.
    if (process.memoryUsage.rss() > mostBytes) quit('memory');
  }

  let busyUntil = 0;

  /** Tells the parent how much more processor time this process may use. */
  function noteBusy(ms: number): void {
    const from = processorMs();
    busyUntil = from + ms;
    write(`busy ${from} ${busyUntil}`);
  }

  const outside: Outside = {
    send(message) {
      if (typeof message !== 'string' || message.length > 4e8 || message.includes('\n')) return;
      // The result waits until the realm has really stopped.
      if (/^\{"type":"(result|broken)"/.test(message)) result = message;
      else write(`message ${realms} ${message}`);
    },
    now: () => performance.now(),
    spent() {
      const now = performance.now();
      if (now > nextCheck) {
        nextCheck = now + 100;
        checkMemoryAndParent();
      }
      return now < nextReading ? reading : processorMs();
    },
    block(ms) {
      if (!mayBlock) return '';
      if (typeof ms === 'number' && ms >= 0) write(`wait ${ms}`);
      const line = readLine();
      const seconds = /^\{"type":"call","seconds":([^,]+)/.exec(line)?.[1];
      // A call's own limit moves the parent's too, a second at a time, since such calls come in thousands.
      const leastMs = 1000 * Number(seconds) + 1000;
      if (seconds && Math.abs(busyUntil - outside.spent() - leastMs - 500) > 500) noteBusy(leastMs + 1000);
      return line;
    },
    command: () => command,
  };

  const setup = JSON.parse(readLine()) as ChildSetup;
  const { snapshot, files } = setup;
  const piped = Buffer.allocUnsafe('bytes' in snapshot ? snapshot.bytes : 0);
  const early = unread.copy(piped);
  unread = unread.subarray(early);
  fill(piped.subarray(early), 0);

  /**
   * Reads the snapshot into a realm, and gives V8's bytecode for Pyodide's script. The file holds Python's memory, that
   * bytecode, the memory's length and a checksum. Damaged, either would hang or give wrong answers.
   */
  function loadSnapshot(realm: Realm): Buffer {
    const size = 'descriptor' in snapshot ? fs.fstatSync(snapshot.descriptor).size : piped.length;
    const read = (bytes: Buffer, start: number): Buffer =>
      'descriptor' in snapshot ? fill(bytes, snapshot.descriptor, start) : (piped.copy(bytes, 0, start), bytes);
    const ending = read(Buffer.alloc(8), Math.max(0, size - 8));
    const length = ending.readUInt32LE();
    if (length === 0 || length >= size - 8) quit('damaged');
    const memory = read(Buffer.from(realm.allocate('snapshot', length)), 0);
    const bytecode = read(Buffer.allocUnsafe(size - 8 - length), length);
    return crc32(bytecode, crc32(memory)) === ending.readUInt32LE(4) ? bytecode : quit('damaged');
  }

  function writeSnapshot(memory: Buffer, bytecode: Buffer): never {
    const ending = Buffer.alloc(8);
    ending.writeUInt32LE(memory.length);
    ending.writeUInt32LE(crc32(bytecode, crc32(memory)), 4);
    [memory, bytecode, ending].forEach(write);
    return process.exit(0);
  }

  /** Pyodide's module becomes a script. No `import()` may stay, since Node would reject it with an error of its own. */
  function compile(descriptor: number, cachedData?: Buffer): Script {
    const text = readFile(descriptor)
      .toString()
      .replace(/export default \w+;\s*$/, '')
      .replaceAll('import.meta.url', '""')
      .replace(/\bimport\(/g, 'refuseImport(');
    return new vm.Script(`'use strict';${text}`, { cachedData });
  }

  let engine: Script | undefined;
  const loader = compile(files['pyodide.js']);
  const opening = new vm.Script(setup.script);
  const boot = new vm.Script('realm.boot()');
  const [start, finish] = ['obey()', 'runtime.finish()'].map(
    (call) => new vm.Script(`try { void realm.${call} } catch {}`),
  );

  function openRealm(): Context {
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY ?? Object.create(null), {
      codeGeneration: { strings: false, wasm: true },
      microtaskMode: 'afterEvaluate',
    });
    const realm = (opening.runInContext(context) as (outside: Outside) => Realm)(outside);
    for (const name of ['pyodide.asm.wasm', 'python_stdlib.zip'] as const) {
      readFile(files[name], (bytes) => realm.allocate(name, bytes));
    }
    command = 'makeOf' in snapshot ? snapshot.makeOf : '';
    const bytecode = 'makeOf' in snapshot ? undefined : loadSnapshot(realm);
    engine ??= compile(files['pyodide.asm.mjs'], bytecode);
    for (const script of [loader, engine, boot]) script.runInContext(context);
    if (realm.snapshot) writeSnapshot(Buffer.from(realm.snapshot.buffer), engine.createCachedData());
    return realm.runtime ? context : quit(`failed ${JSON.stringify(realm.failure ?? 'it did not finish loading')}`);
  }

  /**
   * The runtime stops Python code itself. One long call of C, such as `sum(itertools.count())`, is broken off by a
   * signal from the parent, which watches this process's time. The `timeout` is for a process that has lost its parent.
   */
  function runWithin(ms: number, script: Script, context: Context): void {
    noteBusy(ms);
    const timeout = mayBlock || ms > 1e7 ? undefined : Math.ceil(30 * ms) + 60_000;
    try {
      script.runInContext(context, { displayErrors: false, breakOnSigint: true, timeout });
    } catch {
      // Broken off with time to spare, as by Ctrl-C: the run is lost.
      if (processorMs() < busyUntil) process.exit(1);
    }
  }

  function obey(line: string, context: Context): void {
    const run = line.startsWith('{"type":"load"') ? undefined : (JSON.parse(line) as RunCommand);
    const from = processorMs();
    command = line;
    result = undefined;
    mayBlock = run?.type === 'live';
    if (run) mostBytes = (run.megabytes + 768) * 2 ** 20;
    runWithin(run ? (run.seconds ?? Infinity) * 1000 + 300 : 10_000, start, context);
    if (!run) return;
    mayBlock = false;
    runWithin(60_000, finish, context);
    write(`done ${Math.round(process.memoryUsage.rss() / 2 ** 20)} ${(processorMs() - from) / 1000}`);
    write(`message ${realms} ${result ?? '{"type":"broken","interruption":"crash"}'}`);
  }

  const kept: WebAssembly.Module[] = [];

  /** Serves one program. The event loop never turns, so nothing that a program leaves behind can run. */
  function serve(): void {
    const context = openRealm();
    // What comes for a live run after its end is dropped.
    for (let line = readLine(); line !== 'renew'; line = readLine()) {
      if (/^\{"type":"(load|run|live)"/.test(line)) obey(line, context);
    }
    // While one module of these bytes lives, V8 gives each realm's own module the machine code that it has made so far.
    if (kept.length === 0) kept.push(new WebAssembly.Module(readFile(files['pyodide.asm.wasm']) as BufferSource));
  }

  for (; ; realms++) {
    serve();
    // The first collection finds the old realm's buffers, and the second waits until they are freed.
    globalThis.gc?.();
    globalThis.gc?.();
  }
}
