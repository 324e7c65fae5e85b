// Each program in test/fixtures/tkinter has beside it what it printed under CPython and Tk (see probe.py there).
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { nodeSandbox } from './index.ts';

const folder = new URL('../../../../test/fixtures/tkinter/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), 'utf8');
const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const limits = { seconds: 60 };

test.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))('as Tk printed in %s', async (record) => {
  const main = record.replace('.txt', '.py');
  const files = { [main]: read(main), 'probe.py': read('probe.py') };
  const { output, error } = await sandbox.run({ main, files }, { python: 3, limits });
  expect(error).toBeNull();
  expect(output.split('\n')).toEqual(read(record).split('\n'));
});
