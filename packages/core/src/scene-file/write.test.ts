import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as core from '../index.ts';
import { sceneFromJson, sceneToJson } from '../json.ts';

const { circle, group, InputError, rect, scene, text } = core;
const page = { width: 100, height: 100 };
const sprite = { x: 1, y: 2, width: 3, height: 4, fill: 'red' };
const throughFile = (...nodes) => sceneFromJson(JSON.parse(sceneToJson(scene(page, nodes)))).root.children;

test('fields of a game’s own are left out of the file, and take nothing over', () => {
  expect(throughFile(rect({ ...sprite, speed: 3, type: 'enemy', weight: 80 }))).toEqual([{ type: 'rect', ...sprite }]);
  expect(throughFile(text('Ann', { x: 1, y: 2, color: 'blue', text: 'Hi', id: 7 }))).toEqual([
    { type: 'text', text: 'Ann', x: 1, y: 2, fill: 'blue', id: '7' },
  ]);
});

test('a shadow, a blur, corners and a fit come back as they went', () => {
  const card = rect({ ...sprite, radius: [1, 0, 1, 0], blur: 2, shadow: { x: 1, y: 2, blur: 3, colour: 'navy' } });
  expect(throughFile(card)).toEqual([card]);
});

test('a file may clip with a shape or a path string', () => {
  const read = (clip) =>
    sceneFromJson({ format: 'tortile-scene', version: 1, ...page, root: { type: 'group', children: [], clip } }).root
      .clip;
  const square = { verbs: 'MLLLZ', coords: [1, 2, 4, 2, 4, 6, 1, 6] };
  expect([read('M1 2h3v4h-3z'), read({ type: 'rect', ...sprite }), read(square)]).toEqual([square, square, square]);
  expect(() => read({ type: 'rect', x: 1 })).toThrow('root.clip.y: is missing');
  expect(() => group([], { clip: text('a', sprite) })).toThrow('clip must be a shape');
});

const gif = 'data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=';
const builders = [
  rect,
  circle,
  core.ellipse,
  (options) => core.image({ ...options, source: gif }),
  (options) => text('a', options),
  (options) => core.paragraph('a b', sprite, options),
  (options) => core.polyline(Float64Array.of(0, 0, options.x, 5), options),
  (options) => core.points([0, options.y], options),
  (options) => core.path('M0 0h5', options),
  (options) => core.shared(rect(sprite), options),
  (options) => group([rect(sprite)], options),
];
const names = (
  'x y width height radius radiusX id label fill stroke strokeWidth dash dashOffset miterLimit cap join fillRule closed ' +
  'marker opacity rotation pivot transform clip shadow blur cache size weight align baseline family italic kerning ' +
  'letterSpacing fitWidth fit color type ref children node speed'
).split(' ');
const values = [
  ...[undefined, null, true, false, 0, -3, 2.5, NaN, Infinity, 1e20, '', '7', 'red', 'none', 'round', 'bold', 'serif'],
  ...[
    [],
    [4, -2],
    [1, 2, 3, NaN],
    [1, 0, 0, 1, NaN, 0],
    {},
    { x: 1, y: NaN, blur: -1, color: 'red' },
    circle({ ...sprite, radius: 1 }),
  ],
  core.linearGradient({ x: 0, y: NaN }, sprite, [[-1, 'red']]),
  core.radialGradient(sprite, -1, []),
];

test('whatever a builder accepts, a file holds', () => {
  let held = 0;
  const options = fc.dictionary(fc.constantFrom(...names), fc.constantFrom(...values), { maxKeys: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...builders), options, (build, given) => {
      let json;
      try {
        json = sceneToJson(scene(page, [build({ ...sprite, radius: 1, radiusX: 1, radiusY: 1, ...given })]));
      } catch (error) {
        // Writing refuses only a colour that no renderer would draw either.
        return void expect(error).toBeInstanceOf(InputError);
      }
      sceneFromJson(JSON.parse(json));
      held++;
    }),
    { numRuns: Number(process.env.RUNS ?? 3000), seed: 1 },
  );
  expect(held).toBeGreaterThan(1500);
});
