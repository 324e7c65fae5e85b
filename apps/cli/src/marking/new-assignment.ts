import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@tortile/core';
import { listOf } from '@tortile/engine';
import { didYouMean, quote, terminalLine } from '@tortile/read';
import { writeOutput } from '../output.ts';
import { print } from '../terminal.ts';
import { builtInFolder, builtInNames } from './load.ts';

const besideBundle = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const schemaName = 'assignment.schema.json';

/** Copies the small assignment, or a built-in one, with the schema that lets an editor explain its keys. */
export function newAssignment(folder: string, from: string | undefined): void {
  const names = builtInNames();
  if (from !== undefined && !names.includes(from))
    throw new InputError(
      `no built-in assignment is called ${quote(from)}.${didYouMean(from, names) || ` There are ${listOf(names)}.`}`,
    );
  const source = from === undefined ? besideBundle('new-assignment') : join(builtInFolder, from);
  const own = readdirSync(source, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
  const taken = own.find((name) => existsSync(join(folder, name)));
  if (taken)
    throw new InputError({
      file: join(folder, taken),
      message: 'this is here already, and is left alone. Give a new folder.',
    });
  for (const name of own) {
    const heading = name === 'assignment.yaml' ? `# yaml-language-server: $schema=${schemaName}\n` : '';
    writeOutput(join(folder, name), Buffer.concat([Buffer.from(heading), readFileSync(join(source, name))]));
  }
  writeOutput(join(folder, schemaName), readFileSync(besideBundle(schemaName)));
  const typed = terminalLine(/\s/.test(folder) ? `"${folder}"` : folder);
  print(
    `Wrote ${listOf(own)} in ${terminalLine(folder)}.\nChange them, and then run: tortile assignment check ${typed}`,
  );
}
