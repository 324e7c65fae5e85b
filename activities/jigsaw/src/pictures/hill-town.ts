import { type Box, circle, ellipse, linearGradient, mix, path, type Point, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { distance, lattice, sprinkle, times, wander } from './places.ts';
import { archOf, at, blade, block, brushwork, curves, dot, layer, line, type Shapes } from './shapes.ts';

const plasters = [
  '#f2b544',
  '#ec7f4f',
  '#e35d55',
  '#f5dcb0',
  '#f3a6a0',
  '#7fb8c9',
  '#fbf0dc',
  '#d9714a',
  '#9cc5a1',
  '#f7cf6a',
];
const shutters = ['#1f6b52', '#2b5f93', '#6b3b2a', '#2f8a8a'];
const shore = 640;

function casement({ x, y }: Point, shutter: string, random: Random): Shapes {
  const kind = random.float();
  return [
    block(x - 4, y, 8, 13, kind < 0.2 ? '#ffe9a3' : '#2c2f45'),
    kind > 0.35 && [block(x - 7.5, y, 3.5, 13, shutter), block(x + 4, y, 3.5, 13, shutter)],
    block(x - 7, y + 13, 14, 1.8, '#fff7e8'),
    kind > 0.8 &&
      times(4, (i) =>
        dot({ x: x - 5 + 3.4 * i, y: y + 12 + random.float() * 2 }, 2.2, random.pick(['#e0305a', '#3f8c3f'])),
      ),
  ];
}

function roof({ x, y, width }: Box, random: Random): Shapes {
  const tile = vary('#b9532f', random, 20);
  if (random.float() < 0.3) {
    const gable = [x - 4, y + 2, x + width / 2, y - 17, x + width + 4, y + 2];
    return [
      polygon(gable, { fill: lighter(tile, 0.45) }),
      line(tile, 4.5, ...gable),
      dot({ x: x + width / 2, y: y - 5 }, 2.8, '#3a2c35'),
    ];
  }
  return [
    block(x + random.between(6, width - 14), y - 20, 7, 14, '#e9d3b4'),
    polygon([x - 4, y + 2, x + 5, y - 13, x + width - 5, y - 13, x + width + 4, y + 2], { fill: tile }),
    times(width / 6, (i) => line(darker(tile, 0.3), 1, x + i * 6, y + 1, x + 5 + i * 6 * (1 - 10 / width), y - 12)),
  ];
}

function house(box: Box, plaster: string, random: Random): Shapes {
  const { x, y, width, height } = box;
  const shutter = random.pick(shutters);
  const bays = Math.floor((width - 6) / 18);
  const pitch = (width - 8) / bays;
  const windows = lattice(
    { x: x + 1 + pitch / 2, y: y + 9, width: pitch * (bays - 1) - 0.01, height: height - 50 },
    pitch,
    23,
  );
  return [
    rect({
      ...box,
      fill: linearGradient({ x, y }, { x, y: y + height }, [
        [0, lighter(plaster, 0.12)],
        [1, darker(plaster, 0.16)],
      ]),
    }),
    block(x + width - 7, y, 7, height, '#3a1f4038'),
    block(x, y, width, 5, '#3a1f4040'),
    windows.map((point) => casement(point, shutter, random)),
    roof(box, random),
  ];
}

function tree({ x, y }: Point, random: Random): Shapes {
  if (random.float() < 0.45)
    return times(3, (i) =>
      blade({ x: x + i * 2 - 2, y: y + 24 }, -90, 84 - i * 12, 19 - i * 5, {
        fill: ['#1d4733', '#2c6040', '#43794a'][i],
      }),
    );
  const colour = random.pick(['#4c8a45', '#6f9c43', '#d6498b']);
  return times(26, (i) =>
    dot(
      { x: x + random.between(-17, 17), y: y + 6 - i + random.between(-5, 5) },
      random.between(3.5, 7),
      vary(mix(darker(colour, 0.3), lighter(colour, 0.2), i / 26), random),
    ),
  );
}

function church({ x, y }: Point): Shapes {
  return at(
    { x, y },
    0,
    1,
    path(curves(22, -38, 22, -76, 48, -86, 58, -90, 68, -86, 94, -76, 94, -38), { fill: '#2c9c98' }),
    times(5, (i) => line('#f4d36b', 1.6, 58, -89, 38 + i * 10, -68, 28 + i * 15, -39)),
    block(18, -40, 80, 90, '#f7e8cb'),
    times(4, (i) => path(archOf({ x: 26 + i * 17.5, y: -30, width: 10, height: 22 }), { fill: '#3a3550' })),
    block(-22, -108, 38, 160, '#f3d9a8'),
    block(9, -108, 7, 160, '#3a1f4030'),
    polygon([-27, -106, -3, -150, 21, -106], { fill: '#b9532f' }),
    [-16, -2].map((left) => path(archOf({ x: left, y: -98, width: 10, height: 24 }), { fill: '#3a3550' })),
    circle({ x: -4, y: -52, radius: 11, fill: '#fffaf0', stroke: '#6b3b2a', strokeWidth: 2 }),
    line('#3a3550', 1.6, -4, -60, -4, -52, 2, -49),
  );
}

function boat(point: Point, random: Random): Shapes {
  const paint = random.pick(['#d63f3a', '#f08a3c', '#f2b632', '#fbf4e4', '#2a9a72']);
  const sail = (coords: number[]): Shapes =>
    polygon(coords, { fill: random.pick(['#fffaf0', '#fbe6bd', '#ee7c5a']), stroke: '#8a6f58', strokeWidth: 0.7 });
  return at(
    point,
    random.between(-3, 3),
    0.6 + (point.y - shore) / 210,
    ellipse({ x: 0, y: 10, radiusX: 36, radiusY: 5, fill: '#0b2a4a60' }),
    random.float() < 0.7 && [
      sail([2, -68, 30, -12, 2, -12]),
      sail([-2, -60, -2, -12, -26, -10]),
      line('#5b3d24', 2, 0, -72, 0, 0),
    ],
    path(
      curves(
        -36,
        -8,
        -12,
        -2,
        12,
        -2,
        38,
        -10,
        34,
        4,
        26,
        10,
        16,
        10,
        0,
        10,
        -10,
        10,
        -22,
        10,
        -30,
        8,
        -34,
        0,
        -36,
        -8,
      ),
      { fill: paint },
    ),
    line(paint === '#fbf4e4' ? '#1f5fa8' : '#fffaf0', 2, -33, -3, -12, 1, 12, 1, 35, -5),
  );
}

export const hillTown: Painting = {
  ...landscape,
  name: 'hill-town',
  title: 'Town above the sea',
  paint(random) {
    const peak = random.between(420, 780);
    const sun = { x: peak < 600 ? 1040 : 160, y: 130 };
    const drift = wander(420, random);
    const skyline = (x: number): number => 160 + 290 * (1 - Math.exp(-(((x - peak) / 430) ** 2)));
    const ridge = (x: number): number => 270 + 46 * drift({ x, y: 0 });
    const streets = times(11, (row) => {
      const houses = [];
      for (let x = -random.int(40); x < 1200;) {
        const width = random.between(44, 76);
        const y = Math.min(160 + row * 43 + random.between(-14, 14), shore - 62);
        if (y > skyline(x + width / 2) - 14)
          houses.push({
            box: { x, y, width, height: Math.min(100, shore - y) },
            plaster: vary(random.pick(plasters), random, 8),
          });
        x += width + random.int(4);
      }
      return houses;
    });
    const quayside = streets[10];
    const reflection = ({ x, y }: Point): string => {
      const sea = ramp(['#1f8fa8', '#12679a', '#123f7a'], (y - shore) / 160);
      const mirrored = quayside.find(({ box }) => x < box.x + box.width)?.plaster ?? sea;
      return random.float() < 0.75 - (y - shore) / 150
        ? mix(mirrored, sea, 0.3)
        : random.float() < 0.12
          ? '#8fd8e0'
          : sea;
    };
    return layer(
      rect({ ...landscape, fill: '#9cc9e0' }),
      brushwork({ ...landscape, height: 330 }, { step: 8, length: 40, variety: 13 }, random, (point) => {
        const sky = ramp(['#4f97d6', '#9fd0ea', '#fde3bd'], point.y / 300);
        const cloud = Math.max(0, drift({ x: point.x, y: point.y * 3.5 }) - 0.2) * 1.6;
        return [
          mix(mix(sky, '#fff6ee', Math.min(1, cloud)), '#ffe08a', Math.max(0, 1 - distance(point, sun) / 170)),
          12 * drift(point),
        ];
      }),
      dot(sun, 34, '#fff6cf'),
      brushwork({ ...landscape, y: 200, height: 330 }, { step: 7, length: 26 }, random, (point) => {
        const depth = point.y - ridge(point.x);
        return (
          depth > 0 && [
            ramp(['#7c8fb5', '#5f9a7c', '#a9b94f', '#3f7c43'], depth / 190 + 0.1 * Math.sin(depth / 5)),
            -12,
          ]
        );
      }),
      sprinkle({ ...landscape, y: 350, height: 110 }, 50, random).map((point) =>
        at(point, 0, 0.5, tree({ x: 0, y: 0 }, random)),
      ),
      church({ x: peak - 30, y: 160 }),
      streets.map((houses, row) => [
        houses.map(({ box, plaster }) => house(box, plaster, random)),
        row < 10 && houses.map(({ box }) => random.float() < 0.22 && tree({ x: box.x, y: box.y + 34 }, random)),
      ]),
      block(0, shore - 14, 1200, 174, '#15699a'),
      brushwork({ ...landscape, y: shore + 8, height: 156 }, { step: 6, length: 34 }, random, (point) => [
        reflection(point),
        0,
      ]),
      lattice({ x: -8, y: shore - 16, width: 1210, height: 18 }, 18, 9).map(({ x, y }) =>
        block(x + (y % 2) * 9, y, 17.4, 8.4, vary('#b7a58c', random), 2),
      ),
      times(9, (i) => boat({ x: 70 + i * 132 + random.between(-30, 30), y: random.between(676, 780) }, random)),
    );
  },
};
