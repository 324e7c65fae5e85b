import { expect, test } from 'vitest';
import { traceOf } from './editor.ts';
import { parseProgram, Recording } from './index.ts';

function traced(...lines) {
  const recording = new Recording(parseProgram(lines.join('\n')));
  recording.record();
  return traceOf(recording);
}

test('a small number shows as itself', () => {
  const trace = traced('set tiny 0.0004', 'set third 100 / 3', 'to f n', 'move n', 'end', 'f tiny');
  expect(trace.inspect(3).variables.map(({ value }) => value)).toEqual(['0.0004', '0.0004', '33.333']);
  expect(trace.inspect(3).calls).toEqual([{ name: 'f', values: '0.0004', from: { file: '', line: 6 } }]);
});

test.each([
  ['to', 1, 3],
  ['a blank line', 2, 3],
  ['the end of an if', 5, 6],
])('a breakpoint on %s pauses', (_, line, pause) => {
  const trace = traced('to f', '', 'if 1', 'move 1', 'end', 'end', 'f');
  expect(trace.inspect(trace.findBreakpoint([{ file: '', line }], 0, trace.steps)).next.line).toBe(pause);
});

test('a stroke knows the step that drew it, however late', () => {
  const trace = traced('repeat 12000 as i', 'move 10', 'end');
  const stroke = trace.strokeAt(trace.steps, { x: 110_005, y: 0 }, 1);
  expect(trace.inspect(stroke.step)).toMatchObject({ next: { line: 2 }, variables: [{ value: '11001' }] });
});
