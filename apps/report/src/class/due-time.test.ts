import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { localTime, utcTime } from './due-time.ts';

test.each([
  ['America/Los_Angeles', '2024-09-24T23:59', '2024-09-25T06:59Z'],
  ['Asia/Kolkata', '2024-12-01T00:00', '2024-11-30T18:30Z'],
])('a deadline in %s is kept in UTC, and shown as it was typed', (TZ, local, utc) => {
  // A thread cannot change its time zone.
  const script = `console.log((${utcTime})('${local}'), (${localTime})('${utc}'), (${localTime})('${local}'))`;
  const printed = execFileSync(process.execPath, ['-e', script], { env: { ...process.env, TZ }, encoding: 'utf8' });
  expect(printed.trim().split(' ')).toEqual([utc, local, local]);
});
