import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { isInstalled } from '../scripts/workspace.mjs';

const lockfile = readFileSync('pnpm-lock.yaml', 'utf8');
const platforms = ['linux', 'darwin', 'win32'].flatMap((os) => ['x64', 'arm64'].map((cpu) => ({ os, cpu })));

/** Each package that brings its binaries as optional packages, with each platform that it has none locked for. */
function gapsIn({ packages, snapshots }) {
  return Object.entries(snapshots).flatMap(([name, { optionalDependencies = {} }]) => {
    const binaries = Object.entries(optionalDependencies)
      .map(([binary, version]) => packages[`${binary}@${version}`])
      .filter((binary) => binary?.os && binary.cpu);
    const has = ({ os, cpu }) => binaries.some((binary) => binary.os.includes(os) && binary.cpu.includes(cpu));
    // What has no binary for Linux, such as a helper for Windows alone, is not needed everywhere.
    if (!has(platforms[0])) return [];
    return platforms.filter((platform) => !has(platform)).map(({ os, cpu }) => `${name} on ${os} ${cpu}`);
  });
}

test('the lockfile has every native package for Linux, macOS and Windows, on x64 and ARM', () => {
  expect(gapsIn(parse(lockfile))).toEqual([]);
});

test('a lockfile that lacks one is noticed', () => {
  const lacking = parse(lockfile.replaceAll(/^ +canvas-darwin-arm64: .*\n/gm, ''));
  expect(gapsIn(lacking)).toEqual([expect.stringMatching(/^canvas@.* on darwin arm64$/)]);
});

test('a checkout with CRLF line ends counts as installed, and one with another lockfile does not', () => {
  const checkout = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  writeFileSync(join(checkout, 'pnpm-lock.yaml'), 'a: 1\r\nb: 2\r\n');
  expect(isInstalled(checkout)).toBe(false);
  mkdirSync(join(checkout, 'node_modules/.pnpm'), { recursive: true });
  writeFileSync(join(checkout, 'node_modules/.pnpm/lock.yaml'), 'a: 1\nb: 2\n');
  expect(isInstalled(checkout)).toBe(true);
  writeFileSync(join(checkout, 'pnpm-lock.yaml'), 'a: 1\r\nb: 3\r\n');
  expect(isInstalled(checkout)).toBe(false);
});
