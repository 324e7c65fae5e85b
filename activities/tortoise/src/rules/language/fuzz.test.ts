// FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import { readdirSync, readFileSync } from 'node:fs';
import { createRandom } from '@tortile/engine';
import { expect, test } from 'vitest';
import { completionsAt, highlightLine } from '../../editor.ts';
import { classicErrors, drawRun, inspect, parseProgram, Recording, runProgram } from '../../index.ts';
import { commandNames, functionGuides } from './words.ts';

const folder = new URL('../../../../../examples/', import.meta.url);
const examples = readdirSync(folder)
  .filter((name) => name.endsWith('.tortoise'))
  .map((name) => readFileSync(new URL(name, folder), 'utf8'));
const pieces = [
  ...commandNames.keys(),
  ...functionGuides.keys(),
  ...'\n \t()[]"\'“#-+*/^%,.=<>:−é\u200b\u202e\r🐢İ',
  ...'0 -0 1e308 1e-320 99999999999 as and not rgb hsl none #fff else\u00a0if __proto__ ```'.split(' '),
];

function damaged(seed: string): string {
  const random = createRandom(seed);
  const below = (count: number) => Math.floor(random.float() * count);
  let parts = examples[below(examples.length)].split(below(2) ? /\b/ : /(?<=\n)/);
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const piece = [pieces[below(pieces.length)], parts[below(parts.length)] ?? '', ''][below(3)];
    parts = parts.toSpliced(below(parts.length), below(2), piece);
  }
  return parts.join('');
}

const runs = Number(process.env.FUZZ_RUNS ?? 300);

test('a damaged example is refused in place, or runs and draws', { timeout: 10_000 + runs * 100 }, () => {
  let drawn = 0;
  for (let run = 0; run < runs; run++) {
    const source = damaged(`${process.env.FUZZ_SEED ?? 1}/${run}`);
    const program = parseProgram(source);
    const lines = program.source.split('\n');
    const recording = program.errors.length === 0 ? new Recording(program) : undefined;
    const hasEnded = recording?.record(3000);
    for (const { line, column, length, message } of [...program.errors, ...classicErrors(source)]) {
      const isInPlace = column >= 1 && length >= 1 && column + length - 1 <= lines[line - 1].length;
      if (!isInPlace || /undefined|NaN|\[object/.test(message)) expect.fail(`line ${line}: ${message}\n${source}`);
    }
    lines.forEach((line, index) => [highlightLine(line), completionsAt(program, index + 1, line)]);
    if (recording) inspect(recording, recording.steps >> 1);
    if (!hasEnded) continue;
    const picture = drawRun(runProgram(program), { fit: run % 2 === 0, listing: false });
    expect(JSON.stringify(picture), source).not.toMatch(/[:,[]null/);
    drawn++;
  }
  expect(drawn).toBeGreaterThan(runs / 20);
});
