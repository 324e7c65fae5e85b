import { expect, test } from 'vitest';
import { inspect, parseProgram, Recording } from '../../index.ts';
import { pauseLineOf } from './flow.ts';
import { Machine } from './machine.ts';
import { copyState } from './state.ts';

function recorded(...lines) {
  const recording = new Recording(parseProgram(lines.join('\n')));
  while (!recording.record(777));
  return recording;
}

const steps = recorded(
  'set size 10',
  'to hop n',
  'move n',
  'if n > 9',
  'hop n - 1',
  'end',
  'end',
  'hop size',
  'move 1',
);

test('any step, visited backwards, is what running forwards came to', () => {
  const recording = recorded('to f n', 'repeat 2', 'arc (random 9) n', 'if n', 'f n - 1', 'end', 'end', 'end', 'f 11');
  expect(recording.steps).toBeGreaterThan(30_000);
  const machine = new Machine(recording.program, '1');
  const seen = [];
  for (; !machine.ended; machine.step()) if (machine.state.steps % 1999 === 0) seen.push(copyState(machine.state));
  for (const state of seen.reverse()) expect(recording.stateAt(state.steps)).toEqual(state);
});

test('a step shows its line, variables and calls', () => {
  expect(inspect(steps, 0)).toMatchObject({ line: 1, variables: [], stack: [] });
  expect(inspect(steps, 5)).toMatchObject({
    line: 3,
    x: 10,
    variables: [
      { name: 'n', value: 9 },
      { name: 'size', value: 10 },
    ],
    stack: [
      { name: 'hop', line: 5, parameters: [{ name: 'n', value: 9 }] },
      { name: 'hop', line: 8, parameters: [{ name: 'n', value: 10 }] },
    ],
  });
  expect(inspect(steps, steps.steps)).toMatchObject({ line: undefined, x: 20, depth: 0 });
});

test('breakpoints are found in both directions', () => {
  const at = new Set([3]);
  expect([0, 2, 5].map((from) => steps.findLine(at, from, steps.steps))).toEqual([2, 5, undefined]);
  expect([9, 5, 2].map((from) => steps.findLine(at, from, 0))).toEqual([5, 2, undefined]);
});

test('a line owns what it drew, and a call all that was drawn inside it', () => {
  const marks = (line, count = 3, most = 99) => steps.marksOf(line, count, most).join(' ');
  expect([3, 5, 8, 9, 1].map((line) => marks(line))).toEqual(['0,1 1,2', '1,2', '0,2', '2,3', '']);
  expect([marks(8, 1), marks(8, 3, 1)]).toEqual(['0,1', '0,1']);
});

test('a breakpoint on a line that is no step pauses at the line that follows from it', () => {
  const { program } = recorded('to f n', '', 'if n', 'move 1', 'else', 'move 2', 'end', 'end', '# go', 'f 1');
  const lines = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(lines.map((line) => pauseLineOf(program, line))).toEqual([3, 3, 3, 4, 6, 6, 8, 8, 10, 10]);
});
