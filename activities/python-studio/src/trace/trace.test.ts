import { nodesOfType } from '@tortile/core';
import { themes } from '@tortile/engine';
import { Canvas, itemNode } from '@tortile/python';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PythonRecording, traceOf } from '../index.ts';

const main = { file: 'a.py', line: 1, name: '<module>', variables: [], caller: null, depth: 0 };
const step = (line, frame = main) => ({ type: 'step', file: frame.file, line, frame });
const line = (coords, more) => ({ type: 'line', coords, colour: '#000000', width: 2, ...more });
const surface = { width: 200, height: 200, theme: themes.light };
const camera = { x: 0, y: 0, zoom: 1 };
const leavesOf = (node) => (node.type === 'group' ? node.children.flatMap(leavesOf) : [node]);

function recorded(...events) {
  const recording = new PythonRecording();
  recording.add(events);
  return recording;
}

test('every step, visited in any order while more arrive, is what the events up to it add up to', () => {
  const id = fc.nat(7);
  const point = fc.array(fc.nat(99), { minLength: 2, maxLength: 2 });
  const event = fc.oneof(
    { weight: 8, arbitrary: fc.constant(step(1)) },
    {
      weight: 8,
      arbitrary: fc.record({ type: fc.constant('set'), id, item: fc.option(point.map((at) => line([0, 0, ...at]))) }),
    },
    { weight: 8, arbitrary: fc.record({ type: fc.constant('extend'), id, coords: point }) },
    { weight: 8, arbitrary: fc.record({ type: fc.constantFrom('raise', 'lower', 'remove'), id }) },
    { weight: 1, arbitrary: fc.constant({ type: 'traceFull' }) },
  );
  const check = (history) => {
    const [recording, canvas] = [new PythonRecording(), new Canvas()];
    const before = [];
    for (const [next, visit] of history) {
      if (next.type === 'step' && !recording.isFull) before.push(canvas.drawing());
      recording.add([next]);
      canvas.apply(next);
      const wanted = visit % 2 ? before.length : (visit >> 1) % (before.length + 1);
      const { items } = before[wanted] ?? canvas.drawing();
      expect(recording.drawingAt(wanted).items).toEqual(items);
      expect(leavesOf(traceOf(recording).draw(wanted, surface, camera).under)).toEqual(items.map(itemNode));
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(event, fc.nat(99)), { minLength: 40, maxLength: 80 }), check), {
    numRuns: 60,
  });
});

test('a step back in a large drawing keeps its bitmaps, and leaves little to paint', () => {
  const recording = new PythonRecording();
  for (let id = 0; id < 20_100; id++) recording.add([step(1), { type: 'set', id, item: line([id, 0, id, 9]) }]);
  const trace = traceOf(recording);
  trace.draw(20_100, surface, camera);
  const [before, after] = [20_090, 20_089].map((at) => trace.draw(at, surface, camera).under.children);
  expect(after.flatMap(leavesOf)).toHaveLength(20_089);
  const kept = after.filter(({ cache }) => cache);
  expect(kept.every((node) => before.includes(node))).toBe(true);
  expect(kept.length).toBeLessThan(20);
  expect(after.filter(({ cache }) => !cache).flatMap(leavesOf).length).toBeLessThan(300);
});

test('strokes lead to their steps, and lines to their strokes, also through a call', () => {
  const inside = { ...main, file: 'b.py', name: 'f', caller: { ...main, line: 5 }, depth: 1 };
  const trace = traceOf(
    recorded(
      step(1),
      { type: 'set', id: 1, item: { type: 'polygon', coords: [0, 0, 90, 0, 90, 90], fill: '#ff0000', width: 1 } },
      step(2),
      { type: 'set', id: 2, item: line([0, 0, 50, 0]) },
      step(2, inside),
      { type: 'extend', id: 2, coords: [50, 20, 50, 40] },
    ),
  );
  expect(trace.strokeAt(3, { x: 20, y: -3 }, 4)).toMatchObject({ file: 'a.py', line: 2, step: 1 });
  expect(trace.strokeAt(3, { x: 50, y: 30 }, 4)).toMatchObject({ file: 'b.py', step: 2 });
  expect(trace.strokeAt(2, { x: 50, y: 30 }, 4)).toMatchObject({ line: 1, step: 0 });
  expect(trace.strokeAt(3, { x: 10, y: 60 }, 4)).toBeUndefined();
  const strokesOf = (line) => trace.strokesOf({ file: 'a.py', line }, 3, 9).map(({ coords }) => coords);
  expect([strokesOf(2), strokesOf(5)]).toEqual([[[0, 0, 50, 0]], [[50, 0, 50, 20, 50, 40]]]);
  expect(trace.findBreakpoint([{ file: 'a.py', line: 2 }], 3, 0)).toBe(1);
});

test('half-way through a move, the turtle and its stroke are half-way', () => {
  const pose = (x) => ({ x, y: 0, angle: 0 });
  const trace = traceOf(
    recorded(
      { type: 'set', id: 1, item: { type: 'polygon', coords: [0, 0, -9, 5, -9, -5], width: 1, turtle: 1 } },
      step(1),
      { type: 'glide', turtle: 1, from: pose(0), to: pose(80), ms: 100, pen: { colour: '#0000ff', width: 1 } },
      { type: 'set', id: 2, item: line([0, 0, 80, 0]) },
    ),
  );
  const { under } = trace.draw(0.5, surface, camera);
  expect([...nodesOfType({ root: under }, 'polyline')]).toHaveLength(2);
  expect(under.children).toMatchObject([{ coords: [0, 0, 40, 0] }, { transform: [1, 0, expect.closeTo(0), 1, 40, 0] }]);
});
