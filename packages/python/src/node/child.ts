import type { Context, Script } from 'node:vm';
import type { RunCommand } from '../runtime/messages.ts';
import type { Realm } from './realm.ts';
import type { Outside } from './shell.ts';

/** The first line that the child reads. The files are open descriptors, since it may open none itself. */
export interface ChildSetup {
  readonly script: string;
  readonly files: Readonly<Record<'pyodide.js' | 'pyodide.asm.mjs' | 'pyodide.asm.wasm' | 'python_stdlib.zip', number>>;
  readonly snapshot: number;
  /** Writes the snapshot and ends, where it would otherwise read it. */
  readonly makesSnapshot: boolean;
}

/**
 * The whole of the child process, run from its source text. It reads lines: a command for the runtime, `renew`, or an
 * empty line that ends a wait. It writes lines that start with a word: `message REALM TEXT`, `wait MS`, `memory`,
 * `failed TEXT`, `busy FROM UNTIL` in milliseconds of processor time, or `done MEGABYTES SECONDS`.
 *
 * Once a program has been in a realm, this code only runs fixed scripts there, and looks at nothing that they give or
 * throw. Even to set a property could call the program, and hand it an object of this process.
 */
export function childMain(): void {
  const fs = process.getBuiltinModule('node:fs');
  const vm = process.getBuiltinModule('node:vm');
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

  function write(line: string): void {
    const bytes = Buffer.from(`${line}\n`);
    try {
      for (let at = 0; at < bytes.length;) at += fs.writeSync(1, bytes, at);
    } catch (error) {
      if (!(error instanceof RangeError)) process.exit(1);
    }
  }

  /** The parent's end closes when it dies, however it dies. */
  function readLine(): string {
    const parts: Buffer[] = [];
    while (!unread.includes(10)) {
      parts.push(unread);
      const length = fs.readSync(0, chunk);
      if (length === 0) process.exit(0);
      unread = Buffer.from(chunk.subarray(0, length));
    }
    const end = unread.indexOf(10);
    parts.push(unread.subarray(0, end));
    unread = unread.subarray(end + 1);
    return Buffer.concat(parts).toString();
  }

  /** Reads a file from `start` to its end, or as much as there is room for. */
  function fill(descriptor: number, allocate: (bytes: number) => ArrayBuffer, start: number = 0): Buffer {
    const bytes = Buffer.from(allocate(fs.fstatSync(descriptor).size - start));
    for (let at = 0, read = 1; at < bytes.length && read > 0; at += read) {
      read = fs.readSync(descriptor, bytes, at, bytes.length - at, start + at);
    }
    return bytes;
  }

  function processorMs(): number {
    const { user, system } = process.cpuUsage();
    nextReading = performance.now() + 5;
    return (reading = (user + system) / 1000);
  }

  function checkMemoryAndParent(): void {
    if (process.ppid !== parent) process.exit(1);
    // The runtime limits Python's own memory. This is for what a program may allocate around it.
    if (process.memoryUsage.rss() < mostBytes) return;
    write('memory');
    process.exit(1);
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
      return readLine();
    },
    command: () => command,
  };

  const setup = JSON.parse(readLine()) as ChildSetup;
  const textOf = (descriptor: number): string => fill(descriptor, (bytes) => new ArrayBuffer(bytes)).toString();
  // Pyodide's module becomes a script. No `import()` may stay, since Node would reject it with an error of its own.
  const pyodide = [
    textOf(setup.files['pyodide.js']),
    textOf(setup.files['pyodide.asm.mjs']).replace(/export default \w+;\s*$/, ''),
  ].map((text) => `'use strict';${text.replaceAll('import.meta.url', '""').replace(/\bimport\(/g, 'refuseImport(')}`);
  // The snapshot's file holds the length of V8's bytecode for Pyodide's script, that bytecode, and Python's memory.
  const part = (start: number, bytes: number): Buffer => fill(setup.snapshot, () => new ArrayBuffer(bytes), start);
  const cachedData = setup.makesSnapshot ? undefined : part(4, part(0, 4).readUInt32LE());
  const engine = new vm.Script(pyodide[1], { cachedData });
  const opening = new vm.Script(setup.script);
  const scripts = [new vm.Script(pyodide[0]), engine, new vm.Script('realm.boot()')];
  const [start, finish] = ['obey()', 'runtime.finish()'].map(
    (call) => new vm.Script(`try { void realm.${call} } catch {}`),
  );

  function openRealm(): { context: Context; realm: Realm } {
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY ?? Object.create(null), {
      codeGeneration: { strings: false, wasm: true },
      microtaskMode: 'afterEvaluate',
    });
    const realm = (opening.runInContext(context) as (outside: Outside) => Realm)(outside);
    const { 'pyodide.asm.wasm': wasm, 'python_stdlib.zip': library } = setup.files;
    fill(wasm, (bytes) => realm.allocate('pyodide.asm.wasm', bytes));
    fill(library, (bytes) => realm.allocate('python_stdlib.zip', bytes));
    if (cachedData) fill(setup.snapshot, (bytes) => realm.allocate('snapshot', bytes), 4 + cachedData.length);
    for (const script of scripts) script.runInContext(context);
    if (realm.runtime ?? realm.snapshot) return { context, realm };
    write(`failed ${JSON.stringify(realm.failure ?? 'it did not finish loading')}`);
    return process.exit(1);
  }

  /**
   * The runtime stops Python code itself. One long call of C, such as `sum(itertools.count())`, is broken off by a
   * signal from the parent, which watches this process's time. The `timeout` is for a process that has lost its parent.
   */
  function runWithin(ms: number, script: Script, context: Context): void {
    const from = processorMs();
    write(`busy ${from} ${from + ms}`);
    const timeout = mayBlock || ms > 1e7 ? undefined : Math.ceil(30 * ms) + 60_000;
    try {
      script.runInContext(context, { displayErrors: false, breakOnSigint: true, timeout });
    } catch {
      // Broken off with time to spare, as by Ctrl-C: the run is lost.
      if (processorMs() < from + ms) process.exit(1);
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

  /** Serves one program. The event loop never turns, so nothing that a program leaves behind can run. */
  function serve(): void {
    const opened = openRealm();
    if (opened.realm.snapshot) {
      const bytecode = engine.createCachedData();
      const length = Buffer.alloc(4);
      length.writeUInt32LE(bytecode.length);
      fs.writeFileSync(setup.snapshot, Buffer.concat([length, bytecode, Buffer.from(opened.realm.snapshot.buffer)]));
      process.exit(0);
    }
    // What comes for a live run after its end is dropped.
    for (let line = readLine(); line !== 'renew'; line = readLine()) {
      if (/^\{"type":"(load|run|live)"/.test(line)) obey(line, opened.context);
    }
  }

  for (; ; realms++) {
    serve();
    // The first collection finds the old realm's buffers, and the second waits until they are freed.
    globalThis.gc?.();
    globalThis.gc?.();
  }
}
