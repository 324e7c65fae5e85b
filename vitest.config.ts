import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { usesFirefox, usesWebKit } from './test/browsers/programs.ts';
import { usesChromium, usesRsvg } from './test/chromium.ts';

const leftOut = [
  ...(usesChromium ? [] : ['apps/web/test/**', 'test/conformance/**', 'test/release/offline.test.ts']),
  ...(usesRsvg ? [] : ['test/conformance/renderers.test.ts']),
  ...(usesChromium && usesFirefox ? [] : ['test/browsers/firefox.test.ts']),
  ...(usesChromium && usesWebKit ? [] : ['test/browsers/webkit.test.ts']),
];

if (leftOut.length > 0) {
  const programs = { Chromium: usesChromium, Firefox: usesFirefox, WebKit: usesWebKit, 'rsvg-convert': usesRsvg };
  const missing = new Intl.ListFormat('en-GB').format(Object.keys(programs).filter((name) => !programs[name]));
  // At the end, where it is seen.
  process.once('exit', () => console.warn(`Not run, for want of ${missing}: ${leftOut.join(', ')}`));
}

/** Tests import each package's source, so they need no build. */
function project(test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    ssr: { resolve: { conditions: ['@tortile/source', 'node'] } },
    test: {
      isolate: false,
      exclude: ['**/node_modules/**', ...leftOut],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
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
        expect: { poll: { timeout: 20_000, interval: 40 } },
      }),
      project({ name: 'conformance', include: ['test/conformance/*.test.ts'] }),
      project({ name: 'release', include: ['test/release/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 }),
    ],
  },
});
