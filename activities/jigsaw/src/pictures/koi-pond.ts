import { ellipse, group, mix, path, PathBuilder, type Point, rect, translate } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { type Disc, distance, pack, polar, sprinkle, times, wander } from './places.ts';
import { at, blade, brushwork, coordsOf, dot, layer, line, origin, ring, type Shapes, star, within } from './shapes.ts';

const coats = [
  ['#fbf5ea', '#e8452a'],
  ['#f58a1f', '#fff3df'],
  ['#f7c443', '#f08c1e'],
  ['#fbf5ea', '#e8452a', '#22222c'],
  ['#e2401f', '#22222c'],
];

/** A carp that swims towards positive x, curved by `bend` degrees from nose to tail. */
function carp(bend: number, random: Random): Shapes {
  const [skin, ...patches] = random.pick(coats);
  const spine = [{ x: 80, y: 0, angle: 180 - bend / 3 }];
  for (let i = 0; i < 24; i++) spine.push({ ...polar(spine[i], spine[i].angle, 7), angle: spine[i].angle + bend / 24 });
  const girth = (i: number): number => 2.5 + 21 * Math.sin(Math.PI * (i / 24.5) ** 0.58);
  const side = (turn: number): Point[] => spine.map((point, i) => polar(point, point.angle + turn, girth(i)));
  const body = { verbs: `M${'L'.repeat(49)}Z`, coords: coordsOf([...side(90), ...side(-90).reverse()]) };
  const fin = (from: Point, angle: number, length: number, spread: number): Shapes =>
    times(7, (i) =>
      blade(from, angle + (i - 3) * spread, length * (0.8 + 0.07 * Math.abs(i - 3)), length / 5.5, {
        fill: `${lighter(skin, 0.3)}b8`,
        stroke: `${darker(patches[0], 0.1)}70`,
        strokeWidth: 0.6,
      }),
    );
  return [
    group([path(body, { fill: '#04202e50' })], { transform: translate(5, 12) }),
    [
      [6, 42],
      [14, 24],
    ].map(([i, length]) =>
      [-1, 1].map((hand) =>
        fin(polar(spine[i], spine[i].angle + 90 * hand, girth(i) - 4), spine[i].angle + 52 * hand, length, 9),
      ),
    ),
    fin(spine[23], spine[24].angle, 62, 11),
    within(
      body,
      path(body, { fill: skin }),
      times(5, () => {
        const [point, fill] = [spine[2 + random.int(19)], random.pick(patches)];
        return times(4, () => dot(polar(point, random.int(360), random.between(3, 14)), random.between(6, 11), fill));
      }),
      spine
        .slice(6, 23)
        .map((point, i) =>
          times(7, (j) =>
            path(
              new PathBuilder()
                .arc(
                  ...(coordsOf([polar(point, point.angle + 90, (j - 3 + (i % 2) / 2) * 7)]) as [number, number]),
                  4,
                  point.angle - 80,
                  160,
                )
                .build(),
              { stroke: '#5a2a1040', strokeWidth: 0.8 },
            ),
          ),
        ),
      path(body, { stroke: '#3a1a1038', strokeWidth: 6 }),
    ),
    line('#ffffff90', 2, ...coordsOf(spine.slice(8, 17))),
    [-90, 90].map((turn) => dot(polar(spine[2], spine[2].angle + turn, 12), 2.4, '#1b1b24')),
  ];
}

function lilyPad({ radius, ...centre }: Disc, random: Random): Shapes {
  const green = vary(random.pick(['#4f9a48', '#7ab04a', '#2f8058', '#9ab648']), random, 12);
  const pad = new PathBuilder().moveTo(0, 0).arc(0, 0, radius, 11, 338).closePath().build();
  return [
    dot({ x: centre.x + 4, y: centre.y + 8 }, radius, '#04202e48'),
    at(
      centre,
      random.int(360),
      1,
      path(pad, {
        fill: green,
        stroke: random.pick(['#d9e58a', '#a8524a', darker(green, 0.3)]),
        strokeWidth: 1.8,
        join: 'round',
      }),
      times(13, (i) =>
        blade(origin, 26 + i * 25.7, radius * 0.96, radius * 0.2, {
          fill: vary(i % 2 ? lighter(green, 0.22) : darker(green, 0.1), random, 12),
          stroke: darker(green, 0.16),
          strokeWidth: 0.6,
        }),
      ),
    ),
  ];
}

function waterLily(centre: Point, size: number, random: Random): Shapes {
  const pink = random.pick(['#f06ea0', '#f7a8c4', '#fbe9ee', '#c78ae0']);
  return at(
    centre,
    random.int(360),
    size / 40,
    times(3, (whorl) =>
      times(11 - whorl * 2, (i) =>
        blade(origin, whorl * 17 + (360 * i) / (11 - whorl * 2), 40 - whorl * 9, 14, {
          fill: lighter(pink, whorl * 0.28),
          stroke: darker(pink, 0.25),
          strokeWidth: 0.7,
        }),
      ),
    ),
    star(origin, 14, 10, 5, { fill: '#f7c22e' }),
    dot(origin, 4, '#e88a1a'),
  );
}

export const koiPond: Painting = {
  ...landscape,
  name: 'koi-pond',
  title: 'Koi pond',
  paint(random) {
    const depth = wander(620, random);
    const middle = { x: 600, y: 400 };
    const outwards = ({ x, y }: Point): number => Math.hypot((x - 600) / 600, (y - 400) / 400);
    const around = ({ x, y }: Point): number => Math.atan2((y - 400) * 1.5, x - 600) * 57.3 + 90;
    const pads = pack(
      landscape,
      [
        [58, 70],
        [42, 160],
        [27, 420],
        [15, 500],
      ],
      random,
    ).filter((pad) => outwards(pad) + 0.22 * depth(pad) > 0.86);
    const fish = pack({ x: 170, y: 130, width: 860, height: 540 }, [[84, 500]], random).filter(
      (disc) => outwards(disc) < 0.85,
    );
    return layer(
      rect({ ...landscape, fill: '#0f5468' }),
      sprinkle(landscape, 24, random).map((point) => {
        const fill = vary(
          mix(random.pick(['#7fa89a', '#b7b48a', '#3f7f8c']), '#0d4a66', 0.85 - 0.45 * Math.min(1, outwards(point))),
          random,
          9,
        );
        return at(
          point,
          random.int(180),
          random.between(0.7, 1.2),
          ellipse({ ...origin, radiusX: 14, radiusY: 10, fill, stroke: '#08344660' }),
        );
      }),
      brushwork(
        landscape,
        { step: 11, length: 44 },
        random,
        (point) =>
          random.float() < 0.75 - 0.5 * outwards(point) && [
            ramp(
              ['#123a78', '#12709a', '#2aa5ad', '#9adbd0'],
              0.4 + 0.36 * depth(point) + 0.12 * Math.sin(distance(point, middle) / 14),
            ),
            around(point),
          ],
      ),
      fish.map((disc) =>
        at(
          disc,
          around(disc) + random.between(-25, 25),
          random.between(0.8, 1.05),
          carp(random.between(-75, -15), random),
        ),
      ),
      times(7, () => {
        const drop = { x: random.between(150, 1050), y: random.between(100, 700) };
        return times(4, (i) => ring(drop, 10 + i * i * 4 + i * 9, `#e8ffff${['90', '70', '50', '30'][i]}`, 1.4));
      }),
      pads.map((pad) => lilyPad(pad, random)),
      pads.map(
        (pad) =>
          pad.radius > 40 &&
          random.float() < 0.6 &&
          waterLily(polar(pad, random.int(360), 16), pad.radius * 0.8, random),
      ),
      times(46, () =>
        blade({ x: random.int(1200), y: random.int(800) }, random.int(360), 13, 7, { fill: vary('#fbd0dc', random) }),
      ),
    );
  },
};
