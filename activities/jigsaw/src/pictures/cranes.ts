import { circle, mix, outlineOf, path, type Point, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { type Painting, portrait } from './painting.ts';
import { lattice, polar, sprinkle, times, wander } from './places.ts';
import {
  at,
  blade,
  blossom,
  brushwork,
  coordsOf,
  curves,
  dot,
  layer,
  line,
  ring,
  type Shapes,
  star,
  within,
} from './shapes.ts';

const ivory = '#fbf4e2';
const ink = '#1e1c2c';
const seaLevel = 730;

/** Squares of gold leaf, each stamped with a small figure. */
function goldLeaf(random: Random): Shapes {
  return lattice({ ...portrait, height: seaLevel }, 26).map(({ x, y }, i) => {
    const gold = vary(
      ramp(['#2a6f7c', '#8fae8c', '#e6c068', '#f0b060', '#e8866a'], (y + (x - 400) * 0.18) / seaLevel),
      random,
      8,
    );
    const middle = { x: x + 13, y: y + 13 };
    return [
      rect({ x, y, width: 26.5, height: 26.5, fill: gold }),
      i % 2 ? star(middle, 4, 16, 7.5, { fill: lighter(gold, 0.48) }) : ring(middle, 8, darker(gold, 0.23), 4),
    ];
  });
}

function sun(centre: Point, random: Random): Shapes {
  return within(
    outlineOf(circle({ ...centre, radius: 168 })),
    dot(centre, 168, '#cc2f28'),
    times(9, (round) =>
      times(8 + round * 5, (i) => {
        const angle = (360 * (i + round / 2)) / (8 + round * 5);
        return blade(polar(centre, angle, round * 19), angle, 30, 15, {
          fill: vary(ramp(['#f7923c', '#d8382a'], round / 8), random, 44),
          stroke: '#a81f20',
          strokeWidth: 0.8,
        });
      }),
    ).reverse(),
  );
}

function mountain(x: number, random: Random): Shapes {
  const slope = curves(
    x - 430,
    seaLevel + 20,
    x - 220,
    690,
    x - 110,
    590,
    x - 42,
    486,
    x - 14,
    492,
    x + 14,
    480,
    x + 42,
    488,
    x + 110,
    590,
    x + 220,
    690,
    x + 430,
    seaLevel + 20,
  );
  return within(
    slope,
    path(slope, { fill: '#2f4584' }),
    brushwork(
      { x: x - 430, y: 480, width: 860, height: 270 },
      { step: 8, length: 36, variety: 24 },
      random,
      (point) =>
        Math.abs(point.x - x) < (point.y - 440) * 1.5 && [
          point.y < 570 + 22 * Math.sin(point.x / 9)
            ? mix(ivory, '#b4c0e0', Number(point.x > x + 10) * 0.7)
            : ramp(['#5068b0', '#2a3c7c', '#3a5a6c'], (point.y - 560) / 180),
          Math.atan2(point.y - 420, point.x - x) * 57.3,
        ],
    ),
  );
}

/** Rows of overlapping fans, the old pattern for the open sea. */
function waves(random: Random): Shapes {
  const tide = wander(420, random);
  return times(21, (row) => {
    const size = 22 + row * 1.35;
    const y = seaLevel + 12 + row * 11 + row * row * 0.42;
    return times(400 / size + 2, (col) => {
      const centre = { x: (2 * col - (row % 2)) * size, y: y + 7 * tide({ x: 2 * col * size, y }) };
      const water = vary(ramp(['#16285c', '#1f5a9c', '#2a94a8', '#8fd0c8'], 0.48 + 0.42 * tide(centre)), random, 8);
      const foam = random.float() < 0.1 ? '#f0c868' : ivory;
      return times(4, (i) =>
        circle({
          ...centre,
          radius: size * (1 - i * 0.23),
          fill: lighter(water, i * 0.1),
          stroke: foam,
          strokeWidth: i ? 1.3 : 2.4,
        }),
      );
    });
  });
}

/** A crane that flies to the right. */
function crane(beat: number): Shapes {
  const feather = (fill: string): object => ({ fill, stroke: '#6a6470', strokeWidth: 0.8 });
  const wing = (angle: number): Shapes =>
    at(
      { x: 0, y: 0 },
      angle,
      1,
      times(15, (i) =>
        blade({ x: i * 5.2, y: 4 - i * 0.5 }, -96 + i * 6.6, 50 + i * 2.4, 11, feather(i < 7 ? ink : ivory)),
      ),
      [32, 18].map((length) =>
        times(12, (i) => blade({ x: i * 6.6, y: 7 - i * 0.5 }, -96 + i * 7, length, 9, feather(ivory))),
      ),
    );
  return [
    wing(-52 - beat),
    [0, 7].map((drop) => line(ink, 2, -30, 8, -76, 16 + drop, -118, 18 + drop * 1.6)),
    times(5, (i) => blade({ x: -30, y: 3 }, 164 + i * 8, 40, 9, feather(ivory))),
    path(curves(-44, 4, -24, -16, 16, -16, 40, -4, 22, 20, -20, 22, -44, 4), feather(ivory)),
    line(ivory, 11, 30, -1, 48, -5),
    line(ink, 8, 48, -5, 70, -7, 90, -14),
    line('#c8a040', 2.6, 98, -15, 124, -13),
    dot({ x: 95, y: -15 }, 6, ivory),
    dot({ x: 96, y: -19 }, 3.2, '#d8282c'),
    dot({ x: 97, y: -14.5 }, 1.1, ink),
    at({ x: -8, y: 2 }, 0, 1.08, wing(-84 - beat)),
  ];
}

function bough(
  from: Point,
  angle: number,
  length: number,
  depth: number,
  random: Random,
): { wood: Shapes; tips: Point[] } {
  const elbow = polar(from, angle + random.between(-16, 16), length / 2);
  const end = polar(from, angle, length);
  const twigs =
    depth === 0
      ? []
      : [-26, 24].map((turn) => bough(end, angle + turn + random.between(-12, 12), length * 0.7, depth - 1, random));
  return {
    wood: [line('#3a2424', 2 + depth * 3.2, ...coordsOf([from, elbow, end])), twigs.map(({ wood }) => wood)],
    tips: [...(depth < 3 ? [elbow, end] : []), ...twigs.flatMap(({ tips }) => tips)],
  };
}

function cherry(from: Point, angle: number, random: Random): Shapes {
  const { wood, tips } = bough(from, angle, 104, 4, random);
  return [
    wood,
    tips.map((tip) =>
      times(2, () =>
        blossom(
          polar(tip, random.int(360), random.int(17)),
          random.between(9, 14),
          5,
          random.pick(['#fde4ea', '#f9b8cc', '#fff8f4']),
          '#d8486c',
        ),
      ),
    ),
  ];
}

export const cranes: Painting = {
  ...portrait,
  name: 'cranes',
  title: 'Cranes over the sea',
  paint(random) {
    const centre = { x: random.between(430, 560), y: random.between(290, 340) };
    const flight = [
      [190, 470, 1.05],
      [440, 330, 1.2],
      [660, 190, 0.8],
      [640, 530, 0.7],
      [130, 660, 0.6],
    ];
    return layer(
      goldLeaf(random),
      sun(centre, random),
      mountain(random.between(300, 460), random),
      waves(random),
      cherry({ x: -14, y: 40 }, 18, random),
      sprinkle({ ...portrait, height: 900 }, 120, random).map((point) =>
        blade(point, random.int(360), 12, 8, { fill: '#fdd8e2' }),
      ),
      flight.map(([x, y, size]) =>
        at(
          { x: x + random.between(-24, 24), y: y + random.between(-20, 20) },
          random.between(-24, -8),
          size,
          crane(random.between(-10, 22)),
        ),
      ),
    );
  },
};
