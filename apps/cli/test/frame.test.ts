import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { preloading } from '../../../test/command-env.ts';
import { commands } from '../src/catalogue.ts';
import { bundle, folderWith } from './run.ts';

const scene = readFileSync('test/fixtures/scene.json');
const save = readFileSync('test/fixtures/saves/tic-tac-toe.json');
const sizeOf = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const isWhole = (png: Buffer) => png.toString('latin1', png.length - 8, png.length - 4) === 'IEND';

describe('usage', () => {
  test.each(Object.keys(commands))('the help of %s has examples', (name) => {
    expect(folderWith().tortile([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Examples:\n  tortile ${name}`),
    });
  });

  test.each([
    [['jigsw'], /Did you mean jigsaw/],
    [['render', 'scene.json', '-o', 'a.png', '--scal', '2'], /Did you mean --scale/],
    [['render', 'scene.json', '-o', 'a.gif'], /End the name with .png/],
    [['render', 'absent.json', '-o', 'a.png'], /absent.json: there is no such file/],
    [['render', 'scene.json', '-o', 'scene.json'], /would overwrite the input/],
    [['render', 'scene.json', '-o', 'a.png', '--scale', '200'], /100 megapixels/],
    [['replay', 'scene.json', '-o', 'a.png'], /not a Tortile save/],
    [['replay', 'save.json', '--move', '99', '-o', 'a.png'], /Give --move from 0 to/],
  ])('%j is exit 2, with no stack trace and no file', (words, message) => {
    const folder = folderWith({ 'scene.json': scene, 'save.json': save });
    const { code, stderr } = folder.tortile(words);
    expect([code, folder.list(), folder.read('scene.json')]).toEqual([2, ['save.json', 'scene.json'], scene]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('a file on stdin is an input too, and is not overwritten', () => {
  const folder = folderWith({ 'h.json': 'forward 10' });
  const stdio = [openSync(`${folder.path}/h.json`, 'r')];
  const run = spawnSync(process.execPath, [bundle, 'tortoise', '-', '-o', 'h.json'], { cwd: folder.path, stdio });
  expect([run.status, `${folder.read('h.json')}`]).toEqual([2, 'forward 10']);
  expect(`${run.stderr}`).toContain('would overwrite the input');
});

test('serve answers a bad request, and goes on', async () => {
  const folder = folderWith({ 'package.json': '{"type":"module"}', 'web/index.html': 'x'.repeat(100) });
  cpSync(dirname(bundle), folder.path, { recursive: true });
  const server = spawn(process.execPath, ['tortile.js', 'serve', '--port', '0'], { cwd: folder.path });
  onTestFinished(() => void server.kill());
  const port = /localhost:(\d+)/.exec(`${await once(server.stdout, 'data')}`)[1];
  const statusOf = async (path, init?) => (await fetch(`http://127.0.0.1:${port}${path}`, init)).status;
  const ranges = ['50-10', '500-', '0-9'].map((range) => statusOf('/', { headers: { range: `bytes=${range}` } }));
  const others = [
    statusOf('/%'),
    statusOf('/..%2fpackage.json'),
    statusOf('/absent'),
    statusOf('/', { method: 'PUT' }),
  ];
  expect(await Promise.all([...ranges, ...others])).toEqual([416, 416, 206, 400, 404, 404, 405]);
  expect(await statusOf('/')).toBe(200);
});

describe('render and replay', () => {
  test('the stored scene of format 1 opens whole', () => {
    const { json } = folderWith().tortile(['render', '-', '-o', '-', '--format', 'json'], scene);
    expect(json()).toEqual(JSON.parse(`${scene}`));
  });

  test('--scale multiplies the pixels, folders are made, and the bytes are the same each time', () => {
    const folder = folderWith({ 'scene.json': scene });
    for (const name of ['new/a.png', 'b.png']) folder.tortile(['render', 'scene.json', '-o', name, '--scale', '2']);
    const { width, height } = JSON.parse(`${scene}`);
    expect(sizeOf(folder.read('b.png'))).toEqual([2 * width, 2 * height]);
    expect(folder.read('new/a.png').equals(folder.read('b.png'))).toBe(true);
  });

  test('a script that the font lacks gets a warning', () => {
    const { code, stderr } = folderWith().tortile(
      ['render', '-', '-o', 'a.svg'],
      `${scene}`.replace('"text":"', '"text":"亀'),
    );
    expect([code, stderr]).toEqual([0, expect.stringContaining('the bundled font lacks 亀')]);
  });

  test('replay draws any moment of a game', () => {
    const game = JSON.stringify({ ...JSON.parse(`${save}`), actions: [{ cell: 4 }, { cell: 0 }, { cell: 8 }] });
    const emptyCells = (...flags: string[]) =>
      folderWith()
        .tortile(['replay', '-', '-o', '-', '--format', 'svg', ...flags], game)
        .stdout.match(/<title>[^<]*empty/gi)?.length;
    expect([emptyCells('--move', '0'), emptyCells('--move', '2'), emptyCells()]).toEqual([9, 7, 6]);
  });
});

describe('no half-written file is left', () => {
  const withCtrlC = preloading(join(import.meta.dirname, 'ctrl-c.cjs'));

  test('when there is no room for it', () => {
    const folder = folderWith({ 'a.png': 'the old picture' });
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 8; exec "$@"',
      'sh',
      process.execPath,
      bundle,
      'jigsaw',
      'render',
      '-o',
      'a.png',
    ];
    const { status, stderr } = spawnSync('sh', limited, { cwd: folder.path, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: a.png was not written/)]);
    expect([folder.list(), `${folder.read('a.png')}`]).toEqual([['a.png'], 'the old picture']);
  });

  test('after Ctrl-C in a batch', () => {
    const folder = folderWith({}, withCtrlC);
    expect(folder.tortile(['jigsaw', 'render', '--all', '-o', 'all']).code).toBe(130);
    expect(folder.list('all').filter((name) => !name.endsWith('.png') || !isWhole(folder.read(`all/${name}`)))).toEqual(
      [],
    );
  });

  test.each([
    ['jigsaw', 'render', 'sets.py', '--all'],
    ['timeline', 'sheets', 'deck.csv'],
  ])('and Ctrl-C stops a batch of SVG files from %s', (...words) => {
    const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join('\n');
    const folder = folderWith(
      {
        'sets.py': rows(1000, (index) => `attempt_${index} = [['Piece A', 'Top left']]`),
        'deck.csv': rows(10_000, (index) => `Event ${index}x,-20000`),
      },
      withCtrlC,
    );
    expect(folder.tortile([...words, '-o', 'all', '--format', 'svg']).code).toBe(130);
    expect(folder.list('all').length).toBeLessThan(1000);
    expect(folder.list('all').filter((name) => !`${folder.read(`all/${name}`)}`.includes('</svg>'))).toEqual([]);
  });

  test('and a closed pipe ends the command quietly', async () => {
    const child = spawn(process.execPath, [bundle, 'jigsaw', 'render', '-o', '-', '--format', 'svg']);
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([stderr.join(''), code]).toEqual(['', 0]);
  });
});
