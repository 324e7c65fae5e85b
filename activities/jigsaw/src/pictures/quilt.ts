import { mix, type Point, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { lattice, polar, times } from './places.ts';
import { at, block, coordsOf, dot, layer, line, origin, ring, type Shapes, star, within } from './shapes.ts';

const side = 168;
const half = side / 2;
const cream = '#f8efdc';
const dyes = ['#c8323c', '#ea7a2c', '#eeb833', '#6ba344', '#1f9490', '#2a62ad', '#6a449c', '#cf4f8c', '#c8323c'];

/** Cloth, as what it prints at each point of a lattice. */
interface Fabric {
  readonly ground: string;
  print(point: Point): Shapes;
}

function fabric(ground: string, ink: string, random: Random): Fabric {
  const prints: Fabric['print'][] = [
    (point) => dot(point, 3.2, ink),
    (point) => [star(point, 5, 4.6, 2.6, { fill: ink }), dot(point, 1.2, ground)],
    ({ x, y }) => [block(x - 6, y - 2, 12, 4, `${ink}70`), block(x - 2, y - 6, 4, 12, `${ink}70`)],
    ({ x, y }) => line(ink, 1.6, x - 6, y + 2, x, y - 2, x + 6, y + 2),
    (point) => ring(point, 3.2, ink, 1.2),
    ({ x, y }) => line(ink, 2.2, x - 6, y - 6, x + 6, y + 6),
  ];
  return { ground, print: random.pick(prints) };
}

/** One patch of cloth, with its seam. */
function patch(coords: number[], { ground, print }: Fabric): Shapes {
  const [xs, ys] = [0, 1].map((axis) => coords.filter((_, i) => i % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const box = { x: x + 3, y: y + 3, width: Math.max(...xs) - x - 6, height: Math.max(...ys) - y - 6 };
  return [
    within(
      { verbs: `M${'L'.repeat(xs.length - 1)}Z`, coords },
      polygon(coords, { fill: ground }),
      lattice(box, 12).map(print),
    ),
    polygon(coords, { stroke: '#2a142038', strokeWidth: 1.6, join: 'round' }),
  ];
}

const oblong = (x: number, y: number, width: number, height: number): number[] => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
];
const fourWays = (shapes: (turn: number) => Shapes): Shapes =>
  times(4, (turn) => at(origin, turn * 90, 1, shapes(turn)));

/** A traditional block, about the origin, from a pale cloth and three strong ones. */
type Block = (pale: Fabric, strong: Fabric[]) => Shapes;

const sawtoothStar: Block = (pale, [a, b, c]) => [
  fourWays(() => [
    patch(oblong(42, 42, 42, 42), c),
    patch([-42, -84, 42, -84, 0, -42], pale),
    patch([-42, -84, 0, -42, -42, -42], a),
    patch([42, -84, 42, -42, 0, -42], a),
    patch([0, -42, 42, -42, 42, 0], pale),
  ]),
  patch([0, -42, 42, 0, 0, 42, -42, 0], b),
];

const logCabin: Block = (pale, strong) => [
  patch(oblong(-21, -21, 42, 42), strong[0]),
  times(3, (round) =>
    fourWays((turn) =>
      patch(
        oblong(-21 - 21 * round, -42 - 21 * round, 63 + 42 * round, 21),
        turn < 2 ? strong[(round + 1) % 3] : round === 1 ? strong[0] : pale,
      ),
    ),
  ),
];

const pinwheel: Block = (pale, [a, b, c]) =>
  fourWays(() => [
    patch([0, 0, 0, -84, 84, -84], pale),
    patch([0, 0, 42, -42, 0, -84], a),
    patch([0, 0, 84, -84, 84, 0], b),
    patch([42, -42, 84, -84, 84, 0], c),
  ]);

const dresdenPlate: Block = (pale, strong) => [
  patch(oblong(-half, -half, side, side), pale),
  times(12, (i) => at(origin, i * 30, 1, patch([0, 0, 66, -17.7, 80, 0, 66, 17.7], strong[i % 3]))),
  dot(origin, 19, strong[0].ground),
  star(origin, 8, 15, 7, { fill: cream }),
];

const lemoyneStar: Block = (pale, [a, b, c]) => [
  patch(oblong(-half, -half, side, side), c),
  patch(coordsOf(times(8, (i) => polar(origin, 22.5 + i * 45, 90))), pale),
  times(8, (i) => at(origin, 22.5 + i * 45, 1, patch([0, 0, 45, -18.6, 90, 0, 45, 18.6], i % 2 ? a : b))),
];

const flyingGeese: Block = (pale, strong) =>
  fourWays((turn) => [
    patch(oblong(0, -84, 84, 84), pale),
    times(2, (i) => patch([0, -42 * i, 42, -42 * i - 42, 84, -42 * i], strong[(turn + i) % 3])),
  ]);

export const quilt: Painting = {
  ...landscape,
  name: 'quilt',
  title: 'Sampler quilt',
  paint(random) {
    const blocks = times(4, () =>
      random.shuffle([sawtoothStar, logCabin, pinwheel, dresdenPlate, lemoyneStar, flyingGeese]),
    ).flat();
    const shift = random.float();
    const dyeAt = ({ x, y }: Point, offset: number): string => ramp(dyes, (shift + offset + (x + y * 0.8) / 2100) % 1);
    const sashing = '#22305a';
    return layer(
      rect({ ...landscape, fill: sashing }),
      lattice({ x: 6, y: 6, width: 1188, height: 788 }, 1188 / 66, 788 / 44).map((point) =>
        star(point, 4, 7.5, 3.2, { fill: mix(dyeAt(point, 0.5), cream, 0.45) }),
      ),
      lattice({ x: 110, y: 109, width: 980, height: 582 }, 196, 194).map((centre, i) => {
        const strong = [darker(dyeAt(centre, 0), 0.18), lighter(dyeAt(centre, 0.1), 0.18), dyeAt(centre, 0.42)].map(
          (dye) => fabric(vary(dye, random, 8), lighter(dye, 0.62), random),
        );
        const stitches = { x: -half - 4, y: -half - 4, width: side + 8, height: side + 8 };
        return at(
          centre,
          90 * random.int(4),
          1,
          blocks[i](fabric(cream, lighter(dyeAt(centre, 0), 0.45), random), strong),
          rect({ ...stitches, stroke: cream, strokeWidth: 1.4, dash: [5, 4] }),
        );
      }),
      lattice({ x: 12, y: 12, width: 1176, height: 776 }, 196, 194).map((corner) =>
        at(corner, 0, 1, patch(oblong(-13, -13, 26, 26), fabric(dyeAt(corner, 0.2), cream, random))),
      ),
    );
  },
};
