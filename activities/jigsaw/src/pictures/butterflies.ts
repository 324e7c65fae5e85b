import { ellipse, path, type PathData, radialGradient, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { pack, polar, sprinkle, times, wander } from './places.ts';
import {
  at,
  blossom,
  coordsOf,
  curves,
  dot,
  layer,
  leaf,
  line,
  mirrored,
  origin,
  type Shapes,
  within,
} from './shapes.ts';

const black = '#1d1620';

/** From the root of a wing to its edge. */
const liveries = [
  ['#fbd060', '#f28a1c', '#d8481c'],
  ['#b8f0f4', '#2a9ce8', '#2a3cb0'],
  ['#fffbe0', '#f7dc4a', '#e8b02a'],
  ['#f8c8a0', '#d8303c', '#7c1428'],
  ['#f0fbd0', '#6ad08a', '#129488'],
  ['#f8d8f4', '#b070dc', '#55309c'],
  ['#ffffff', '#fbf2e0', '#f8a870'],
  ['#fff0d8', '#f890b0', '#d83c84'],
];

const forewings = [
  curves(2, -4, 16, -44, 62, -74, 92, -62, 98, -44, 78, -18, 70, 2, 44, 6, 20, 6, 2, 2),
  curves(2, -4, 12, -50, 50, -72, 76, -62, 96, -50, 88, -12, 66, 2, 44, 8, 20, 6, 2, 2),
];
const hindwings = [
  curves(2, 0, 30, -6, 62, -2, 70, 18, 74, 44, 48, 70, 26, 62, 10, 54, 4, 26, 2, 0),
  curves(
    2,
    0,
    30,
    -6,
    62,
    -2,
    66,
    16,
    66,
    34,
    56,
    48,
    48,
    54,
    54,
    66,
    58,
    78,
    52,
    82,
    44,
    78,
    42,
    66,
    36,
    60,
    10,
    58,
    4,
    26,
    2,
    0,
  ),
];

function wing(
  outline: PathData,
  [from, to]: readonly number[],
  reach: number,
  colours: readonly string[],
  random: Random,
): Shapes {
  const angleOf = (share: number): number => from + (to - from) * share;
  const eye = polar(origin, angleOf(0.5), reach * 0.66);
  const border = random.between(7, 19);
  return within(
    outline,
    path(outline, {
      fill: radialGradient(origin, reach, [
        [0.08, darker(colours[2], 0.4)],
        [0.3, colours[0]],
        [0.62, colours[1]],
        [1, colours[2]],
      ]),
    }),
    times(7, (i) =>
      line(
        `${black}a0`,
        1.1,
        2,
        0,
        ...coordsOf([polar(origin, angleOf(0.2 + i / 10), reach * 0.4), polar(origin, angleOf(i / 6), reach * 1.2)]),
      ),
    ),
    random.float() < 0.55 &&
      [black, colours[0], colours[2], '#fff'].map((fill, i) => dot(eye, [11, 8.5, 5.5, 2][i], fill)),
    path(outline, { stroke: black, strokeWidth: border, join: 'round' }),
    path(outline, { stroke: lighter(colours[0], 0.5), strokeWidth: border * 0.42, dash: [0.1, 9], cap: 'round' }),
    path(outline, { stroke: black, strokeWidth: 2 }),
  );
}

function butterfly(random: Random): Shapes {
  const colours = random.pick(liveries).map((colour) => vary(colour, random, 10));
  const [fore, hind] = [random.pick(forewings), random.pick(hindwings)];
  return [
    mirrored(
      [fore, hind].map((outline) => path(outline, { stroke: '#fbf4e0', strokeWidth: 3.5, join: 'round' })),
      wing(hind, [0, 82], 68, colours, random),
      wing(fore, [-62, 2], 96, colours, random),
      line('#e8dcc0', 1.3, 1, -18, 6, -38, 16, -54),
      dot({ x: 16, y: -54 }, 2.2, '#e8dcc0'),
    ),
    ellipse({ x: 0, y: 12, radiusX: 4.5, radiusY: 28, fill: '#3a2a26' }),
    times(5, (i) => line('#c8a878', 1, -3, 12 + i * 5, 3, 12 + i * 5)),
    dot({ x: 0, y: -17 }, 5, '#3a2a26'),
  ];
}

export const butterflies: Painting = {
  ...landscape,
  name: 'butterflies',
  title: 'Butterflies',
  paint(random) {
    const shade = wander(640, random);
    const swarm = pack(
      { x: 30, y: 30, width: 1140, height: 740 },
      [
        [118, 6],
        [88, 40],
        [62, 220],
        [42, 700],
        [27, 900],
      ],
      random,
    );
    return layer(
      rect({ ...landscape, fill: '#0c2428' }),
      sprinkle(landscape, 21, random).map((point) =>
        leaf(
          point,
          random.int(360),
          42,
          15,
          vary(ramp(['#1c4060', '#185a56', '#30744a'], 0.5 + 0.5 * shade(point)), random, 26),
        ),
      ),
      sprinkle(landscape, 58, random).map((point) =>
        blossom(
          point,
          random.between(6, 11),
          5,
          ramp(['#a8c4f0', '#fbf4e0', '#f4b8c8'], 0.5 + 0.6 * shade(point)),
          '#e8b02a',
        ),
      ),
      swarm.map((disc) => at(disc, random.between(-50, 50), disc.radius / 97, butterfly(random))),
    );
  },
};
