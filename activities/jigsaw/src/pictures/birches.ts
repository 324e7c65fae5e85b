import { ellipse, mix, path, type Point, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { distance, sprinkle, times, wander } from './places.ts';
import { at, blade, block, brushwork, coordsOf, curves, dot, layer, line, type Shapes } from './shapes.ts';

const ground = 470;
const autumn = ['#8c1f24', '#d2461f', '#f08a1f', '#f7c53a', '#b9b83c', '#4f8a4a'];

function trunk(foot: Point, random: Random): Shapes {
  const nearness = (foot.y - ground) / (800 - ground);
  const width = 3 + 21 * nearness ** 1.3;
  const [lean, sway] = [random.between(-0.07, 0.07), random.between(0, 6)];
  const middle = (y: number): number => foot.x + (foot.y - y) * lean + 5 * Math.sin(y / 110 + sway);
  const edge = (side: number): Point[] =>
    times(foot.y / 30 + 2, (i) => ({
      x: middle(foot.y - i * 30) + side * width * (i ? 1 - i / 70 : 1.25),
      y: foot.y - i * 30,
    }));
  const haze = (colour: string): string => mix(colour, '#f3d9a0', 0.6 * (1 - nearness) ** 2);
  const strip = (from: number, to: number, fill: string): Shapes =>
    polygon(coordsOf([...edge(from), ...edge(to).reverse()]), { fill: haze(fill) });
  return [
    blade(foot, 16, 60 + 150 * nearness, width * 1.2, { fill: '#3a142848' }),
    strip(-1, 1, '#f7f2e6'),
    strip(0.2, 1, '#cfcbd2'),
    strip(0.7, 1, '#9a96ae'),
    times(foot.y / (12 - 4 * nearness), (i) => {
      const [y, side] = [foot.y - i * (12 - 4 * nearness) - random.int(6), random.pick([-1, 1])];
      const from = { x: middle(y) + side * width * (1 - (foot.y - y) / 2100), y };
      const isScar = random.float() < 0.3;
      return blade(
        from,
        90 + side * 90 + random.between(-8, 8),
        width * random.between(0.5, 1.6),
        isScar ? 2 + width / 3 : 1.6,
        { fill: haze(isScar ? '#2a2228' : '#6a5f62') },
      );
    }),
  ];
}

function fox(foot: Point): Shapes {
  const [fur, white, black] = ['#d8581c', '#fdf6ea', '#2a1c1c'];
  const ink = { stroke: '#5a200c', strokeWidth: 1.4, join: 'round' } as const;
  return at(
    foot,
    0,
    1.15,
    ellipse({ x: 14, y: 0, radiusX: 58, radiusY: 8, fill: '#2a102060' }),
    path(curves(-20, 0, -30, -30, -20, -56, -14, -74, 0, -78, 8, -74, 12, -64, 26, -48, 44, -28, 32, 0), {
      fill: fur,
      ...ink,
    }),
    path(curves(-18, -68, -26, -46, -16, -30, -8, -20, 2, -34, 8, -50, 4, -68), { fill: white }),
    [-14, -1].map((x) => line(black, 6, x, -20, x, -2)),
    path(curves(24, -2, 50, 6, 82, -8, 78, -52, 58, -46, 46, -28, 28, -18), { fill: fur, ...ink }),
    path(curves(78, -52, 70, -50, 63, -45, 58, -40, 66, -40, 68, -32, 77, -28, 79, -36, 79, -44, 78, -52), {
      fill: white,
    }),
    [-1, 1].map((side) => [
      polygon([-6 + side * 21, -84, -6 + side * 22, -114, -6 + side * 3, -97], { fill: fur, ...ink }),
      polygon([-6 + side * 18, -92, -6 + side * 19, -107, -6 + side * 9, -97], { fill: black }),
    ]),
    path(curves(-6, -62, -18, -68, -28, -74, -32, -80, -24, -104, 12, -104, 20, -80, 16, -74, 6, -68, -6, -62), {
      fill: fur,
      ...ink,
    }),
    [-1, 1].map((side) => [
      polygon([-6, -63, -6 + side * 24, -79, -6 + side * 8, -77], { fill: white }),
      line(black, 2.4, -6 + side * 7, -82, -6 + side * 12, -85),
    ]),
    dot({ x: -6, y: -64 }, 3.2, black),
  );
}

function toadstool(foot: Point, size: number): Shapes {
  return at(
    foot,
    0,
    size,
    block(-3, -14, 6, 14, '#f6ecd8', 2),
    path(curves(-13, -12, -12, -28, 12, -28, 13, -12), { fill: '#d0242c' }),
    [-7, 0, 7].map((x) => dot({ x, y: x ? -16 : -20 }, 1.8, '#fff')),
  );
}

export const birches: Painting = {
  ...landscape,
  name: 'birches',
  title: 'Birch wood in autumn',
  paint(random) {
    const [patches, gaps] = [wander(520, random), wander(210, random)];
    const glade = { x: random.between(480, 720), y: 400 };
    const stream = (y: number): number =>
      glade.x + Math.sin((y - ground) / 52) * (y - ground) * 0.34 - (y - ground) * 0.3;
    const inStream = ({ x, y }: Point, margin: number): boolean =>
      Math.abs(x - stream(y)) < margin + 6 + (y - ground) * 0.27;
    const foxAt = { x: stream(720) + 210, y: 730 };
    const feet = times(46, (i) => ({
      x: ((i * 0.618 + random.float() * 0.05) % 1) * 1200,
      y: ground + 8 + 310 * (i / 46) ** 2.3,
    })).filter((foot) => !inStream(foot, 26) && (foot.y < 640 || Math.abs(foot.x - foxAt.x - 20) > 110));
    const foliage = (step: number, depth: number, least: number): Shapes =>
      sprinkle({ ...landscape, height: depth }, step, random).map(
        (point) =>
          gaps(point) + 1 - (1.9 * point.y) / depth > least &&
          blade(point, random.between(30, 150), 17, 11, {
            fill: vary(ramp(autumn, 0.5 + 0.4 * patches(point) + random.between(-0.12, 0.12)), random),
          }),
      );
    return layer(
      rect({ ...landscape, fill: '#6a8f8c' }),
      brushwork({ ...landscape, height: ground + 10 }, { step: 8, length: 36 }, random, (point) => [
        ramp(['#fff3c4', '#f0d488', '#7fb0a4', '#2f6a78', '#27406a'], distance(point, glade) / 640 + 0.1 * gaps(point)),
        90,
      ]),
      block(0, ground, 1200, 330, '#7a3420'),
      brushwork({ ...landscape, y: ground, height: 330 }, { step: 6.5, length: 17, variety: 24 }, random, (point) =>
        inStream(point, 0)
          ? [ramp(['#1f4f8c', '#4a9cc8', '#e8f0dc'], 0.75 - (point.y - ground) / 600 + random.between(-0.25, 0.25)), 0]
          : [
              ramp(
                autumn,
                (inStream(point, 22) ? 0.92 : 0.36) +
                  0.3 * patches({ x: point.x, y: point.y * 3 }) +
                  random.between(-0.15, 0.15),
              ),
              random.between(-40, 40),
            ],
      ),
      foliage(11, 400, 0.1),
      feet.map((foot) => trunk(foot, random)),
      foliage(9, 300, 0.45),
      times(14, () => ({ x: random.int(1200), y: random.between(700, 795) })).map(
        (foot) => !inStream(foot, 12) && toadstool(foot, random.between(0.8, 1.3)),
      ),
      fox(foxAt),
    );
  },
};
