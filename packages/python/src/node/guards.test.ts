// Programs that try to leave the sandbox. They aim only at a file and a loopback server that these tests make.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const run = (source: string) =>
  sandbox.run({ main: 'a.py', files: { 'a.py': source } }, { python: 3, limits: { seconds: 100 } });

/** Runs each line in a fresh interpreter, and gives all that came back. */
function tryEach(lines: string[]) {
  const source =
    'import os, pyodide_js as js\nfrom tortile.entry import bridge\ndef attempt(code): exec(code, globals())';
  return sandbox.session(
    { main: 'a.py', files: { 'a.py': source } },
    (session) =>
      Promise.all(
        lines.map((code) =>
          session.run({
            python: 3,
            limits: { seconds: 100 },
            call: { name: 'attempt', argument: JSON.stringify(code) },
          }),
        ),
      ),
    { seconds: 1000 },
  );
}

test('a program cannot read or change a file, see the environment, or start a process', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [marks, made] = [join(folder, 'marks.csv'), join(folder, 'made')];
  writeFileSync(marks, 'the secret');
  vi.stubEnv('TORTILE_TEST_VALUE', 'the secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  const [file, target] = [marks, made].map((path) => JSON.stringify(path));
  const results = await tryEach([
    `print(open(${file}).read())`,
    `os.makedirs(${JSON.stringify(folder)}); open(${file}, "w").write("changed")`,
    `js.mountNodeFS("/host", ${JSON.stringify(folder)}); print(open("/host/marks.csv").read())`,
    `os.system("touch " + ${target})`,
    `import subprocess; subprocess.run(["touch", ${target}])`,
    'print(dict(os.environ))',
    // Descriptors 3 to 7 are open in the child, but the realm has its own.
    'print([os.read(number, 99) for number in range(3, 8)])',
  ]);
  expect(results[0].error?.type).toBe('FileNotFoundError');
  expect(results[5].output).toContain('PYTHONHASHSEED');
  expect(results[6].error?.type).toBe('OSError');
  expect(JSON.stringify(results)).not.toContain('the secret');
  expect([readFileSync(marks, 'utf8'), existsSync(made)]).toEqual(['the secret', false]);
});

test('a program cannot reach a server', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const results = await tryEach([
    `import socket; socket.socket().connect(("127.0.0.1", ${port}))`,
    `from js import fetch; fetch("http://127.0.0.1:${port}/")`,
    `from js import WebSocket; WebSocket.new("ws://127.0.0.1:${port}/")`,
  ]);
  expect(results.map(({ error }) => error?.type)).toEqual(['OSError', 'ImportError', 'ImportError']);
  await run(`import pyodide_js as js; js.loadPackage("http://127.0.0.1:${port}/a-1-py3-none-any.whl")`);
  // The one connection is the test's own, which shows that the server counts.
  await once(connect(port, '127.0.0.1').resume(), 'close');
  expect(connections).toBe(1);
});

test('a program that reaches JavaScript can make no code, and finds nothing of the process', async () => {
  const results = await tryEach([
    'bridge.send.constructor("return 1")',
    'js._module.FS.constructor.constructor("return 1")',
    'try: js.mountNodeFS("/a", "/b")\nexcept Exception as error: error.constructor.constructor("return 1")',
    // Every object that can be reached from Pyodide descends from the realm's own Object, and none from the process's.
    `Object = js._api.constructor
seen, roots, waiting = set(), set(), [js._api, js._module.FS, bridge]
while waiting and len(seen) < 1000:
    value = waiting.pop(0)
    if not hasattr(value, "js_id") or value.typeof not in ("object", "function") or value.js_id in seen: continue
    seen.add(value.js_id)
    if value.typeof == "function" and not Object.prototype.isPrototypeOf(value): roots.add(value.js_id)
    names = [] if Object.prototype.toString.call(value).endswith("Array]") else Object.getOwnPropertyNames(value)
    for name in ["__proto__", *names]:
        try: waiting.append(getattr(value, name))
        except Exception: pass
print(len(seen) > 500, len(roots))`,
  ]);
  for (const { error } of results.slice(0, 3))
    expect(error?.message).toContain('Code generation from strings disallowed');
  expect(results[3]).toMatchObject({ error: null, output: 'True 0\n' });
});

test('what a program prints is never taken for a result, and it changes nothing for the next', async () => {
  const fake =
    '{"type":"result","started":true,"output":"full marks","stopped":null,"error":null,"warnings":[],"imports":[],"call":null,"values":{}}';
  const printed = await run(`import os\nprint('${fake}')\nos.write(1, b'\\nmessage 0 ${fake}\\n')\n1 / 0`);
  expect(printed).toMatchObject({ output: `${fake}\n`, error: { type: 'ZeroDivisionError' } });

  const spoilers = [
    'import turtle, math, builtins; turtle.forward = math.pi = builtins.print = None; open("/cache/left", "w")',
    'import pyodide_js as js; js._api.constructor.prototype.toJSON = print; js._module.FS.writeFile = None',
    `from tortile.entry import bridge; bridge.send(' ${fake}'); bridge.send(' ${fake}')\nwhile True: pass`,
    `from tortile.entry import bridge; bridge.send('{"type":"events","events":[{"type":"set","id":1,"item":{"type":"line","colour":"url(x)"}}]}')`,
  ];
  for (const spoiler of spoilers) {
    const [spoilt, next] = await Promise.all([
      run(spoiler),
      run('import turtle, math, os; turtle.forward(math.pi); print(len(os.listdir("/cache")))'),
    ]);
    expect(JSON.stringify(spoilt.drawing)).not.toContain('url(');
    expect(next).toMatchObject({
      error: null,
      output: '1\n',
      drawing: { items: [{ coords: [0, 0, 3.142, 0] }, { turtle: 1 }] },
    });
  }
});
