import { expect, test } from 'vitest';
import {
  boundsOf,
  circle,
  group,
  hitTest,
  InputError,
  nodeAt,
  paragraph,
  path,
  points,
  polygon,
  polyline,
  rect,
  scene,
  text,
} from './index.ts';
import { sceneFromJson, sceneToJson } from './json.ts';

const page = { width: 100, height: 100 };
const bar = { x: 10, y: 40, width: 80, height: 20, fill: 'red' };
const origin = { x: 0, y: 0 };

test('a shape turns about its middle, text about its anchor, and either about a pivot', () => {
  expect(boundsOf(rect({ ...bar, rotation: 90 }))).toEqual({ x: 40, y: 10, width: 20, height: 80 });
  expect(boundsOf(rect({ ...bar, rotation: 90, pivot: origin }))).toEqual({ x: -60, y: 10, width: 20, height: 80 });
  expect(boundsOf(group([rect(bar)], { rotation: 90 }))).toEqual({ x: 40, y: 10, width: 20, height: 80 });
  expect(text('a', { x: 5, y: 7, rotation: 180 }).transform).toEqual([-1, 0, 0, -1, 10, 14]);
});

test('a faded, turned shape keeps its id, and is saved in version 1 of the format', () => {
  const picture = scene(page, [rect({ ...bar, id: 'bar', opacity: 0.5, rotation: 90 })]);
  const file = JSON.parse(sceneToJson(picture));
  expect(file).toMatchObject({ version: 1, root: { children: [{ type: 'group', opacity: 0.5 }] } });
  expect([15, 50].map((x) => hitTest(sceneFromJson(file), { x, y: 15 }))).toEqual([undefined, 'bar']);
});

test('nodeAt finds what is on top, named or not', () => {
  const dot = circle({ x: 50, y: 50, radius: 5, fill: 'blue' });
  const picture = scene(page, [group([rect(bar)], { id: 'bar' }), dot]);
  expect(nodeAt(picture, { x: 50, y: 50 })).toEqual({ node: dot, id: undefined });
  expect(nodeAt(picture, { x: 20, y: 50 })).toEqual({ node: rect(bar), id: 'bar' });
  expect(nodeAt(picture, origin)).toBeUndefined();
});

test.each([
  [
    () => text('a', { ...origin, align: 'center', baseline: 'center' }),
    text('a', { ...origin, align: 'centre', baseline: 'middle' }),
  ],
  [() => text(5, { ...origin, weight: 700, size: '12' }), text('5', { ...origin, weight: 'bold', size: 12 })],
  [
    () => paragraph(5, bar, { align: 'center', verticalAlign: 'center' }),
    paragraph('5', bar, { align: 'centre', verticalAlign: 'middle' }),
  ],
  [() => rect({ ...bar, x: 90, y: 60, width: -80, height: -20 }), rect(bar)],
  [() => rect({ ...bar, x: '10', stroke: 'none' }), rect(bar)],
  [() => polygon([[1, 2], { x: 3, y: 4 }], { join: 'mitre' }), polygon([1, 2, 3, 4], { join: 'miter' })],
  [() => scene(page, [[rect(bar), [null, rect(bar)]]]), scene(page, [rect(bar), rect(bar)])],
  [() => scene(page, rect(bar)), scene(page, [rect(bar)])],
])('%s has its obvious meaning', (build, meant) => expect(build()).toEqual(meant));

test.each([
  [() => circle({ cx: 1, cy: 1, r: 1 }), 'circle: radius must be a number, but is missing.'],
  [() => rect(1, 2, 3, 4), 'rect: x must be a number, but is missing.'],
  [() => rect({ ...bar, width: '50%' }), 'rect: width must be a number, but is "50%".'],
  [() => rect({ ...bar, fill: [255, 0, 0] }), 'fill must be a colour'],
  [() => rect({ ...bar, fill: undefined, color: 'red' }), 'there is no color. Use fill or stroke.'],
  [() => text('a'), 'text: x must be a number'],
  [() => text({ ...origin, text: 'a' }), 'the first argument must be a string, but is an object.'],
  [() => text('a', { ...origin, align: 'justify' }), 'align must be one of left, centre, right, but is "justify".'],
  [() => polyline([1, 2, 3], {}), 'the count of coordinates must be even, but is 3.'],
  [() => polyline([1, 2], { dash: '4 2' }), 'dash must be a list'],
  [() => points([1, 2], { radius: 1 }), 'fill must be a colour'],
  [() => path([1, 2], {}), 'the first argument must be a string'],
  [() => group(['Hello']), 'each child must be a node'],
  [() => group(rect(bar), rect(bar)), 'its nodes must be in one list'],
  [() => group([], { transform: 'rotate(5)' }), 'transform must be six numbers'],
  [() => scene([rect(bar)]), 'scene: width must be a number'],
])('%s is refused', (build, message) => {
  expect(build).toThrow(InputError);
  expect(build).toThrow(message);
});

test('a shape with a NaN leaves its neighbours standing', () => {
  expect(boundsOf(group([rect({ ...bar, x: NaN }), rect(bar)]))).toEqual({ x: 10, y: 40, width: 80, height: 20 });
});

test('a shadow takes the canvas’s names for its offset', () => {
  const shaded = rect({ x: 0, y: 0, width: 5, height: 5, shadow: { offsetX: 3, offsetY: 4 } } as never);
  expect(shaded).toMatchObject({ shadow: { x: 3, y: 4 } });
});
