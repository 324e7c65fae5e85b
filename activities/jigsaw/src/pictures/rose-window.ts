import {
  type Box,
  circle,
  outlineOf,
  path,
  pathBounds,
  type PathData,
  type Point,
  polygon,
  rect,
  rotate,
  compose,
  transformPath,
  translate,
} from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { type Painting, portrait } from './painting.ts';
import { distance, lattice, polar, sprinkle, times } from './places.ts';
import { archOf, blade, block, coordsOf, curves, dot, layer, line, ring, type Shapes, star, within } from './shapes.ts';

const centre = { x: 400, y: 400 };
const lead = { stroke: '#17131f', strokeWidth: 1.3, join: 'round' } as const;
const golds = ['#fff4c2', '#ffd447', '#f59a1f'];

const jewels = ['#cf1f34', '#ee7a1c', '#f2bc2e', '#2f9c58', '#1690b4', '#1f4fc8', '#7236a8', '#cf1f34'];

/** Glass from a place on a wheel of the glazier's colours, in degrees. A lightness of a half leaves it pure. */
function glass(hue: number, lightness: number): string {
  const colour = ramp(jewels, ((hue + 360) % 360) / 360);
  return lightness > 0.5 ? lighter(colour, 1.8 * (lightness - 0.5)) : darker(colour, 1.1 * (0.5 - lightness));
}

/** Shards of glass that cover a box, each set in lead. */
function shards(box: Box, side: number, random: Random, colourAt: (point: Point) => string): Shapes {
  const area = { x: box.x - side, y: box.y - side, width: box.width + 2 * side, height: box.height + 2 * side };
  const across = Math.ceil(area.width / side + 1);
  const corners = sprinkle(area, side, random);
  return corners.slice(0, -across - 1).map((corner, i) => {
    const quad = [corner, corners[i + 1], corners[i + across + 1], corners[i + across]];
    return i % across < across - 1 && polygon(coordsOf(quad), { ...lead, fill: vary(colourAt(corner), random, 30) });
  });
}

/** A pane of shards and ornament in a moulded stone frame. */
function pane(outline: PathData, random: Random, colourAt: (point: Point) => string, ornament: Shapes = []): Shapes {
  return [
    within(outline, shards(pathBounds(outline) ?? portrait, 13, random, colourAt), ornament),
    path(outline, { stroke: '#17131f', strokeWidth: 9, join: 'round' }),
    path(outline, { stroke: '#8d8191', strokeWidth: 3.5, join: 'round' }),
  ];
}

function rosette(point: Point, radius: number, petals: number, hue: number): Shapes {
  const whorl = (length: number, turn: number, fill: string): Shapes =>
    times(petals, (i) => blade(point, turn + (360 * i) / petals, length, (2.9 * length) / petals, { ...lead, fill }));
  return [
    whorl(radius, -90 + 180 / petals, glass(hue + 40, 0.8)),
    whorl(radius, -90, glass(hue, 0.6)),
    circle({ ...point, radius: radius / 4, ...lead, fill: golds[1] }),
  ];
}

function roundel(point: Point, radius: number, hue: number, petals: number, random: Random): Shapes {
  const glow = [glass(hue, 0.62), glass(hue, 0.36)];
  const outline = outlineOf(circle({ ...point, radius }));
  const colourAt = (place: Point): string => ramp(glow, distance(place, point) / radius);
  return pane(outline, random, colourAt, rosette(point, 0.76 * radius, petals, hue + 150));
}

function petal(angle: number, hue: number, random: Random): Shapes {
  const shape = curves(
    70,
    -14,
    120,
    -30,
    150,
    -44,
    178,
    -41,
    200,
    -38,
    220,
    -18,
    230,
    0,
    220,
    18,
    200,
    38,
    178,
    41,
    150,
    44,
    120,
    30,
    70,
    14,
  );
  const colours = [golds[0], glass(hue + 30, 0.62), glass(hue, 0.48), glass(hue - 15, 0.36)];
  return pane(
    transformPath(compose(translate(centre.x, centre.y), rotate(angle)), shape),
    random,
    (point) => ramp(colours, (distance(point, centre) - 60) / 170),
    [
      blade(polar(centre, angle, 82), angle, 70, 15, { ...lead, fill: golds[1] }),
      rosette(polar(centre, angle, 181), 27, 6, hue + 170),
    ],
  );
}

function rose(hue: number, random: Random): Shapes {
  const blues = ['#3f7be0', '#1b3fae', '#2c2a8c', '#1f62c9'];
  return [
    pane(outlineOf(circle({ ...centre, radius: 378 })), random, (point) => ramp(blues, distance(point, centre) / 378)),
    times(12, (i) => petal(i * 30 - 90, hue + i * 30, random)),
    times(12, (i) => roundel(polar(centre, i * 30 - 75, 253), 44, hue + i * 30 + 200, 8, random)),
    times(24, (i) =>
      roundel(polar(centre, i * 15 - 82.5, 335), 35, hue + i * 15 + (i % 2) * 40 + 60, 5 + (i % 2), random),
    ),
    times(12, (i) => star(polar(centre, i * 30 - 90, 272), 4, 24, 9, { ...lead, fill: golds[i % 3] }, i * 30)),
    roundel(centre, 64, 355, 12, random),
    ring(centre, 389, '#7c7082', 14),
    times(96, (i) => dot(polar(centre, i * 3.75, 389), 3.6, '#3a3342')),
  ];
}

/** A tall window with a tree of life in it. */
function lancet(x: number, hue: number, random: Random): Shapes {
  const box = { x: x - 62, y: 806, width: 124, height: 272 };
  const sky = [glass(hue, 0.36), glass(hue + 25, 0.55), glass(hue + 50, 0.72)];
  const boughs = times(12, (i) => {
    const [from, angle] = [{ x, y: 1064 - 32 * (i >> 1) }, i % 2 ? -32 : -148];
    return [
      blade(from, angle, 58, 17, { ...lead, fill: vary('#3f9c58', random, 30) }),
      circle({
        ...polar(from, angle + (i % 2 ? 30 : -30), 44),
        radius: 6,
        ...lead,
        fill: random.pick([...golds, '#f2413d']),
      }),
    ];
  });
  const tree = [line(lead.stroke, 7, x, 1080, x, 870), line(golds[2], 4, x, 1080, x, 870), boughs];
  return pane(archOf(box), random, ({ y }) => ramp(sky, (y - box.y) / box.height), [
    tree,
    rosette({ x, y: 856 }, 34, 8, hue + 180),
  ]);
}

function masonry(random: Random): Shapes {
  return [
    rect({ ...portrait, fill: '#1b1722' }),
    lattice(portrait, 38, 20).map(({ x, y }) =>
      block(
        x - (y % 40 ? 19 : 0),
        y,
        35.5,
        17.5,
        vary(ramp(['#4b4262', '#62495a', '#3b4560'], (x + y) / 1900), random, 30),
        2,
      ),
    ),
  ];
}

export const roseWindow: Painting = {
  ...portrait,
  name: 'rose-window',
  title: 'Rose window',
  paint(random) {
    const hue = random.int(360);
    const corners = [62, 738].flatMap((x) => [62, 738].map((y) => ({ x, y })));
    return layer(
      masonry(random),
      corners.map((corner, i) => roundel(corner, 46, hue + 90 * i, 4, random)),
      times(5, (i) => lancet(96 + 152 * i, hue + 72 * i, random)),
      rose(hue, random),
    );
  },
};
