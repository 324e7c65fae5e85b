import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { usesFirefox, usesWebKit } from './test/browsers/programs.ts';
import { mustRun, usesChromium, usesRsvg } from './test/chromium.ts';

/** These go over every page, or install the product. `npm test` leaves them to CI. */
const sweeps = [
  'apps/web/test/{pages,small-screens,teaching}.test.ts',
  'test/browsers/*.test.ts',
  ...['git-install', 'offline', 'own-game', 'tarballs'].map((name) => `test/release/${name}.test.ts`),
];

const lackingPrograms = [
  ...(usesChromium ? [] : ['apps/web/test/**', 'test/conformance/**', 'test/release/offline.test.ts']),
  ...(usesRsvg ? [] : ['test/conformance/renderers.test.ts']),
  ...(usesChromium && usesFirefox ? [] : ['test/browsers/firefox.test.ts']),
  ...(usesChromium && usesWebKit ? [] : ['test/browsers/webkit.test.ts']),
];

/** Prints a line at the end, where it is seen. */
const sayLast = (line: string) => process.once('exit', () => console.warn(line));

if (lackingPrograms.length > 0) {
  const programs = { Chromium: usesChromium, Firefox: usesFirefox, WebKit: usesWebKit, 'rsvg-convert': usesRsvg };
  const missing = new Intl.ListFormat('en-GB').format(Object.keys(programs).filter((name) => !programs[name]));
  sayLast(`Not run, for want of ${missing}: ${lackingPrograms.join(', ')}`);
}

// Python's snapshots are made once for all the tests, and push none of the user's own out of the cache.
process.env.TORTILE_CACHE ??= resolve(import.meta.dirname, 'node_modules/.cache/tortile');

// `npm test` builds everything first, and says so with the mode "built".
export default defineConfig(({ mode }) => {
  const leftOut = [...lackingPrograms];
  if (mode === 'built') process.env.SITE ??= 'apps/web/dist';
  if (mode === 'built' && !mustRun) {
    leftOut.push(...sweeps);
    process.env.NO_SWEEPS = '1';
    sayLast('The slow sweeps (every page in each browser, and installs) run with ALL_TESTS=1, as in .ci/run.');
  }

  /** Tests import each package's source, so they need no build. */
  const project = (test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration => ({
    ssr: { resolve: { conditions: ['@tortile/source', 'node'] } },
    test: {
      isolate: false,
      exclude: ['**/node_modules/**', ...leftOut],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      ...test,
    },
  });

  return {
    test: {
      // A browser or a sandbox works beside most tests, so more workers than cores would only slow each test.
      maxWorkers: Math.min(availableParallelism(), 8),
      ...(process.env.CI && { reporters: ['default', 'json'], outputFile: 'out/tests.json' }),
      projects: [
        project({
          name: 'unit',
          include: ['{packages,activities,apps}/*/src/**/*.test.ts', 'test/*.test.ts'],
          setupFiles: 'test/seed.ts',
        }),
        project({ name: 'cli', include: ['apps/cli/test/**/*.test.ts'], globalSetup: 'apps/cli/test/build.ts' }),
        project({
          name: 'browser',
          include: ['apps/web/test/**/*.test.ts', 'test/browsers/*.test.ts'],
          globalSetup: 'apps/web/test/serve.ts',
          expect: { poll: { timeout: 20_000, interval: 100 } },
        }),
        project({ name: 'conformance', include: ['test/conformance/*.test.ts'] }),
        project({ name: 'release', include: ['test/release/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 }),
      ],
    },
  };
});
