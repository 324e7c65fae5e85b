import { ellipse, path, type Point, rect, text } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { type Painting, portrait } from './painting.ts';
import { lattice, polar, times } from './places.ts';
import { at, blade, blossom, coordsOf, curves, dot, layer, leaf, line, origin, type Shapes } from './shapes.ts';

const paper = '#f4ead0';
const sepia = '#5d4630';
const greens = ['#4f7f3a', '#33683f', '#7a9638', '#3f7f68', '#5c8a4a'];
const inks = ['#d63c3c', '#e9782a', '#eebb2c', '#d9578f', '#7b55b3', '#3f6fc4', '#a3244d', '#f09a9a'];

/** The head of a plant. It is drawn about the tip of its stalk, with y down. */
type Head = (colour: string, random: Random) => Shapes;

const daisy: Head = (colour, random) => [
  blossom(origin, 34, 17, darker(colour, 0.12), colour),
  blossom({ x: 0.01, y: 0 }, 27, 13, lighter(colour, 0.2), '#5b3a1a'),
  times(22, (i) => dot(polar(origin, i * 137.5, 1.9 * Math.sqrt(i)), 1.2, vary('#e8b635', random))),
];

const peony: Head = (colour, random) =>
  times(22, (i) => {
    const [fill, reach] = [vary(lighter(colour, i / 40), random, 10), 21 * (1 - i / 22)];
    return at(
      polar(origin, i * 137.5, reach),
      i * 137.5,
      1 - i / 36,
      ellipse({ ...origin, radiusX: 11, radiusY: 15, fill, stroke: darker(colour, 0.35), strokeWidth: 0.8 }),
    );
  });

const tulip: Head = (colour, random) =>
  [-114, -66, -101, -79, -90].map((angle, i) => [
    blade({ x: 0, y: 8 }, angle, 52, 23, {
      fill: lighter(colour, i * 0.07),
      stroke: darker(colour, 0.4),
      strokeWidth: 0.8,
    }),
    blade({ x: 0, y: 6 }, angle, 38, 6, { fill: vary('#fbe7a8', random) }),
  ]);

const bells: Head = (colour, random) => {
  const bell = curves(0, 0, 7, 2, 5, 13, 10, 19, 4, 16, -4, 16, -10, 19, -5, 13, -7, 2, 0, 0);
  return [
    line(greens[0], 2, 0, 10, 0, -62),
    times(13, (i) =>
      at(
        { x: 0, y: 14 - i * 6 },
        i % 2 ? 52 : -52,
        1.35 - i * 0.065,
        path(bell, { fill: vary(lighter(colour, i / 40), random), stroke: darker(colour, 0.4), strokeWidth: 0.7 }),
        dot({ x: 0, y: 18 }, 1.8, '#fff3c8'),
      ),
    ),
  ];
};

const globe: Head = (colour, random) => [
  times(14, (i) => line(greens[2], 0.8, 0, 0, ...coordsOf([polar(origin, i * 26, 24)]))),
  times(30, (i) =>
    blossom(polar(origin, i * 137.5, 4.9 * Math.sqrt(30 - i)), 7, 5, vary(lighter(colour, i / 70), random), '#fff3c8'),
  ),
];

const berries: Head = (colour, random) =>
  times(13, (i) => {
    const berry = polar({ x: 0, y: -12 }, i * 137.5, 6.6 * Math.sqrt(13 - i));
    return [
      line(sepia, 0.8, 0, 10, berry.x, berry.y),
      dot(berry, 6.2, vary(darker(colour, 0.15), random)),
      dot({ x: berry.x - 2, y: berry.y - 2 }, 1.6, '#ffffffb0'),
    ];
  });

/** The points of a stalk that leaves a place at an angle, and bends as it goes. */
function stalk(from: Point, angle: number, length: number, bend: number): (Point & { angle: number })[] {
  const points = [{ ...from, angle }];
  for (let i = 1; i <= 10; i++)
    points.push({ ...polar(points[i - 1], angle + (bend * i) / 10, length / 10), angle: angle + (bend * i) / 10 });
  return points;
}

/** The paper's own pattern. */
function sprig(middle: Point, angle: number, fill: string): Shapes {
  const foot = polar(middle, angle, -10);
  return [-48, 0, 48].map((turn) => blade(foot, angle + turn, turn ? 17 : 23, 7.5, { fill }));
}

function roots(random: Random): Shapes {
  return times(9, (i) =>
    line(
      '#8a6a45',
      1.7 - Math.abs(i - 4) * 0.2,
      ...coordsOf(stalk(origin, 10 + i * 20, random.between(22, 42), random.between(-50, 50))),
    ),
  );
}

function specimen(head: Head, colour: string, random: Random): Shapes {
  const green = random.pick(greens);
  const breadth = random.between(9, 21);
  const stalks = [-1, 1, 0].map((side) =>
    stalk(origin, -90 + side * 14, side ? random.between(135, 178) : 226, side * 22 + random.between(-10, 10)),
  );
  return [
    roots(random),
    [-168, -12, -146, -34].map((angle) =>
      leaf(origin, angle, random.between(66, 92), breadth * 1.3, vary(darker(green, 0.1), random)),
    ),
    stalks.map((points) => [
      line(darker(green, 0.15), 2.8, ...coordsOf(points)),
      points
        .slice(3, 9)
        .map((point, i) => leaf(point, point.angle + (i % 2 ? 52 : -52), 52 - 4 * i, breadth, vary(green, random))),
    ]),
    stalks.map((points, i) =>
      at(points[10], points[10].angle + 90, i === 2 ? 1.12 : 0.88, head(vary(colour, random, 12), random)),
    ),
  ];
}

function bee(point: Point, angle: number): Shapes {
  return at(
    point,
    angle,
    1,
    [-60, -120].map((side) =>
      [1, -1].map((flip) => blade(origin, side * flip, 14, 7, { fill: '#ffffffc0', stroke: sepia, strokeWidth: 0.5 })),
    ),
    ellipse({ x: -2, y: 0, radiusX: 8, radiusY: 4.6, fill: '#eeb32a' }),
    [-6, -2, 2].map((x) => line('#2c2118', 1.8, x, -3.4, x, 3.4)),
    dot({ x: 7, y: 0 }, 3, '#2c2118'),
  );
}

export const botanical: Painting = {
  ...portrait,
  name: 'botanical',
  title: 'Botanical plate',
  paint(random) {
    const heads = times(3, () => random.shuffle([daisy, peony, tulip, bells, globe, berries])).flat();
    const colours = times(3, () => random.shuffle(inks)).flat();
    const feet = times(4, (row) =>
      times(row % 2 ? 5 : 4, (col) => ({ x: row % 2 ? 104 + col * 148 : 150 + col * 167, y: 312 + row * 238 })),
    ).flat();
    return layer(
      rect({ ...portrait, fill: paper }),
      lattice(portrait, 20).map((point, i) =>
        sprig(point, i % 2 ? -45 : -135, ramp(['#d9cda0', '#dfcda6', '#d2d0a6'], (point.x + point.y) / 1900)),
      ),
      [8, 14].map((inset) =>
        rect({
          x: inset,
          y: inset,
          width: 800 - 2 * inset,
          height: 1100 - 2 * inset,
          stroke: sepia,
          strokeWidth: inset > 8 ? 1 : 3,
        }),
      ),
      feet.map((foot, i) =>
        at(
          foot,
          0,
          1,
          specimen(heads[i], colours[i], random),
          text(`${i + 1}`, { x: 44, y: 22, size: 13, weight: 'bold', fill: sepia }),
        ),
      ),
      times(9, () => bee({ x: random.between(40, 760), y: random.between(40, 1000) }, random.int(360))),
      rect({ x: 280, y: 1060, width: 240, height: 32, radius: 4, fill: paper, stroke: sepia, strokeWidth: 1.5 }),
      text('THE COTTAGE GARDEN', {
        x: 400,
        y: 1076,
        size: 18,
        weight: 'bold',
        align: 'centre',
        baseline: 'middle',
        fill: sepia,
      }),
    );
  },
};
