import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { chromium } from 'playwright-core';
import { publint } from 'publint';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../apps/web/test/site.ts';
import { chromiumOptions, usesChromium } from '../chromium.ts';
import { emptyProject, run } from './outside.ts';
import { codeBlocks, libraries } from './packages.ts';

const [packs, svgOnly, rulesOnly, everything] = [emptyProject(), emptyProject(), emptyProject(), emptyProject()];
const published = [...libraries.map(({ name }) => name), 'cli'];
const tarball = (name: string) =>
  packs.path(readdirSync(packs.folder).find((file) => new RegExp(`^tortile-${name}-\\d`).test(file))!);
const installed = (project, name: string) => project.path(`node_modules/@tortile/${name}`);
const isPng = (file: string) => readFileSync(file).toString('latin1', 0, 4) === '\x89PNG';

beforeAll(async () => {
  const filters = published.map((name) => `--filter=@tortile/${name}`);
  await run(
    '.',
    process.execPath,
    'node_modules/pnpm/bin/pnpm.cjs',
    ...filters,
    'pack',
    `--pack-destination=${packs.folder}`,
  );
  await everything.install(...published.map(tarball));
});

test.each(published)('%s passes publint', async (name) => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball(name))).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

test.each(libraries)('$name passes are-the-types-wrong, as an ES module', async ({ name }) => {
  const result = await checkPackage(createPackageFromTarballData(readFileSync(tarball(name))));
  const concernsRequire = (problem) => ['node10', 'node16-cjs'].includes(problem.resolutionKind);
  expect(result.types && result.problems.filter((problem) => !concernsRequire(problem))).toEqual([]);
});

describe('from its tarball, in an empty folder', () => {
  test('core and render-svg draw with no native code', async () => {
    await svgOnly.install(tarball('core'), tarball('render-svg'));
    const files = readdirSync(svgOnly.path('node_modules'), { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => /\.(node|wasm)$/.test(file))).toEqual([]);
    expect(await svgOnly.node(codeBlocks('packages/render-svg/README.md', 'js')[0])).toMatch(/^<svg.*<circle/s);
  });

  test('an activity plays with no renderer', async () => {
    await rulesOnly.install(...['core', 'engine', 'tic-tac-toe'].map(tarball));
    const output = await rulesOnly.node(`import { newSession, play } from '@tortile/engine';
      import { ticTacToe } from '@tortile/tic-tac-toe';
      let game = newSession(ticTacToe, { opponent: 'person' }, 'seed');
      for (const cell of [0, 3, 1, 4, 2]) game = play(game, { cell }).state;
      console.log(game.state.line.join());`);
    expect(output).toBe('0,1,2\n');
  });

  test.each(libraries.filter(({ name }) => name !== 'render-canvas' && name !== 'host'))(
    'the examples in the README of $name run',
    async ({ name }) => {
      const examples = codeBlocks(`${installed(everything, name)}/README.md`, 'js');
      expect(examples.length).toBeGreaterThan(0);
      for (const example of examples) await everything.node(example);
    },
  );

  test.each(['README.md', 'packages/render-png/README.md'])('the example in %s writes a PNG', async (page) => {
    rmSync(everything.path('sun.png'), { force: true });
    await everything.node(codeBlocks(page, 'js')[0]);
    expect(isPng(everything.path('sun.png'))).toBe(true);
  });

  test('every entry point has types that a strict project accepts', async () => {
    const specifiers = libraries.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));
    writeFileSync(
      everything.path('types.ts'),
      specifiers.map((name, i) => `export * as m${i} from '${name}';`).join('\n'),
    );
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const flags = '--strict --noEmit --module nodenext --target es2023 --skipDefaultLibCheck'.split(' ');
    expect(await run(everything.folder, process.execPath, tsc, ...flags, 'types.ts')).toBe('');
  });

  test.runIf(usesChromium)('render-canvas draws its README’s example in a plain Vite page', async () => {
    writeFileSync(everything.path('main.js'), codeBlocks('packages/render-canvas/README.md', 'js')[0]);
    writeFileSync(
      everything.path('index.html'),
      '<!doctype html><canvas></canvas><script type="module" src="main.js"></script>',
    );
    await run(
      everything.folder,
      process.execPath,
      resolve('apps/web/node_modules/vite/bin/vite.js'),
      'build',
      '--base=./',
    );
    const [site, browser] = [await serveFolder(everything.path('dist')), await chromium.launch(chromiumOptions())];
    onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])));
    const page = await browser.newPage();
    await page.goto(site.url);
    const look = () =>
      page.evaluate(() => [
        ...document.querySelector('canvas')!.getContext('2d')!.getImageData(100, 25, 1, 1).data,
        [...document.fonts].filter((face) => face.status === 'loaded').length,
      ]);
    // Gold, and both weights of the font.
    await expect.poll(look, { timeout: 20_000 }).toEqual([255, 215, 0, 255, 2]);
  });

  test('the command line draws an attempt', async () => {
    writeFileSync(everything.path('attempt.csv'), 'Piece A, Top left\nPiece B, In the box\n');
    await everything.tortile('jigsaw', 'render', 'attempt.csv', '-o', 'attempt.png');
    expect(isPng(everything.path('attempt.png'))).toBe(true);
  });

  test('tortile serve serves the web app, and says when its port is taken', async () => {
    const server = spawn(everything.path('node_modules/.bin/tortile'), ['serve', '--port', '0']);
    onTestFinished(() => void server.kill());
    const port = /localhost:(\d+)/.exec(`${await once(server.stdout, 'data')}`)![1];
    const get = (path: string) => fetch(`http://127.0.0.1:${port}/${path}`);
    expect(await (await get('')).text()).toContain('<title>Tortile</title>');
    expect((await get('sw.js')).headers.get('content-type')).toContain('javascript');
    expect((await get('..%2ftortile.js')).status).toBe(404);
    await expect(everything.tortile('serve', '--port', port)).rejects.toThrow(/is in use/);
  });
});
