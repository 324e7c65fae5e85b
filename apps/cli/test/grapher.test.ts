import { expect, test } from 'vitest';
import { folderWith } from './run.ts';

test('evaluate takes an expression that starts with a minus, and gives null where it is undefined', () => {
  const { tortile } = folderWith();
  expect(tortile(['evaluate', '-x**2', '--at', '-3']).stdout).toBe('-9\n');
  expect(tortile(['evaluate', '--json', '--at', '0', '1/x']).json()).toEqual({ value: null });
});

test('evaluate says how to get a real cube root', () => {
  const run = folderWith().tortile(['evaluate', 'x^(1/3)', '--at', '-8']);
  expect(run).toMatchObject({ code: 0, stdout: 'undefined\n', stderr: expect.stringContaining('write cbrt(x)') });
});

test('a syntax error points at its column', () => {
  const { code, stderr } = folderWith().tortile(['evaluate', '1 + sni(x)', '--at', '1']);
  expect([code, stderr]).toEqual([2, 'column 5: unknown name "sni". Did you mean "sin"?\n  1 + sni(x)\n      ^\n']);
});

test('integrate prints its figures as JSON and draws the same picture for the same seed', () => {
  const folder = folderWith();
  const run = (file) => folder.tortile(['integrate', '-x**2', '--x', '-3:3', '-n', '2000', '--json', '-o', file]);
  const result = run('a.svg').json();
  expect(result).toMatchObject({ points: 2000, area: 54, offset: -54, reference: -18, warnings: [] });
  expect(Math.abs(result.estimate + 18)).toBeLessThan(4 * result.standardError);
  expect(run('b.svg').json()).toEqual(result);
  expect(folder.read('a.svg').equals(folder.read('b.svg'))).toBe(true);
});

test('integrate warns on stderr, and refuses bad bounds and too many points', () => {
  const { tortile } = folderWith();
  const pole = tortile(['integrate', 'tan(x)', '--x', '0:pi', '--method', 'sobol', '-n', '1000']);
  expect(pole.stdout).toMatch(/Reference value +none/);
  expect(pole.stderr).toContain('warning: f has a pole at x = 1.57');
  for (const [flags, message] of [
    [['--x=2:0'], 'reversed'],
    [['--x', '0,2'], 'with a colon'],
    [['--x', '0:1', '-n', '2e9'], '1,000,000,000'],
  ]) {
    expect(tortile(['integrate', '-x', ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
});
