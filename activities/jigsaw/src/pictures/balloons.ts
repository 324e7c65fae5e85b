import { mix, path, type Point, polygon, radialGradient, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, lighter, ramp, vary } from './colours.ts';
import { type Painting, portrait } from './painting.ts';
import { distance, pack, times, wander } from './places.ts';
import { at, block, brushwork, coordsOf, dot, layer, line, type Shapes } from './shapes.ts';

const horizon = 730;
const silks = [
  ['#d8323c', '#fbf1dc', '#22407c'],
  ['#f2b52c', '#e8642a', '#b0243c', '#5a2470'],
  ['#14908c', '#fbf1dc', '#f08a6a'],
  ['#e23a3a', '#f28a24', '#f5d03a', '#4aa84a', '#2a78c8', '#7446a8'],
  ['#243a7c', '#4a9ce0', '#fbf1dc', '#f2b52c'],
  ['#d8488c', '#fbd0d8', '#6a2a7c'],
];

/** For the panel in a gore and a row, which silk it is cut from. */
const patterns: ((gore: number, row: number) => number)[] = [
  (gore) => gore,
  (gore, row) => gore + row,
  (gore, row) => row + Math.abs((gore % 4) - 2),
  (gore, row) => (row > 4 && row < 9 ? gore + row : row >> 1),
  (gore, row) => (row + Math.abs(gore - 5.5) + 0.5) >> 1,
];

/** A point of the envelope: `gore` runs from 0 to 12 across it, and `row` from 0 to 14 down it. */
function onEnvelope(gore: number, row: number): Point {
  const angle = Math.min(row, 9.5) * 0.235;
  const below = Math.max(0, row - 9.5);
  return {
    x: (100 * Math.sin(angle) - below * 13.4) * -Math.cos((Math.PI * gore) / 12),
    y: -100 * Math.cos(angle) + below * 15 - 6 * Math.sin((Math.PI * gore) / 12) * Math.sin(angle),
  };
}

function balloon(haze: number, random: Random): Shapes {
  const [colours, pattern] = [random.pick(silks), random.pick(patterns)];
  const edge = coordsOf([...times(15, (row) => onEnvelope(0, row)), ...times(15, (row) => onEnvelope(12, 14 - row))]);
  const panels = times(14, (row) =>
    times(12, (gore) => {
      const fill = mix(colours[pattern(gore, row) % colours.length], '#f7d8c0', haze);
      const corners = [
        onEnvelope(gore, row),
        onEnvelope(gore + 1, row),
        onEnvelope(gore + 1, row + 1),
        onEnvelope(gore, row + 1),
      ];
      return polygon(coordsOf(corners), { fill, stroke: darker(fill, 0.32), strokeWidth: 1.3, join: 'round' });
    }),
  );
  return [
    [-17, -6, 6, 17].map((x) => line('#4a3424', 1, x, 126, x * 0.7, 156)),
    dot({ x: 0, y: 137 }, 6, '#ffc23a'),
    [-6, 5].map((x) => dot({ x, y: 151 }, 3.6, '#4a2c28')),
    block(-14, 154, 28, 20, '#a8703a', 4),
    times(4, (i) => line('#6a4220', 1, -13, 157 + i * 4.4, 13, 157 + i * 4.4)),
    panels,
    path(
      { verbs: `M${'L'.repeat(29)}Z`, coords: edge },
      {
        fill: radialGradient({ x: -34, y: -36 }, 170, [
          [0, '#ffffff58'],
          [0.45, '#ffffff00'],
          [0.55, '#20104000'],
          [1, '#20104090'],
        ]),
      },
    ),
  ];
}

/** Fields that roll away to the horizon, each with its furrows and its hedge. */
function farmland(random: Random): Shapes {
  const roll = wander(520, random);
  const crops = ['#8fb544', '#e3bf4a', '#4f9046', '#c98a3c', '#b9c85a', '#8a6fb8', '#d9583c', '#3f7c4c'];
  const corner = (col: number, row: number): Point => {
    const nearness = 0.3 + (row / 9) ** 1.7 * 1.25;
    const x = 400 + (col - 9 + row * 0.22) * 150 * nearness;
    return { x, y: horizon + (nearness - 0.3) * 330 + 26 * nearness * roll({ x, y: row * 60 }) };
  };
  return times(10, (row) =>
    times(18, (col) => {
      if (corner(col + 1, row).x < -80 || corner(col, row).x > 880) return false;
      const haze = (colour: string): string => mix(colour, '#e8c4b8', 0.45 * (1 - row / 9) ** 2);
      const crop = haze(vary(random.pick(crops), random, 10));
      const along = (share: number, down: number): Point => corner(col + share, row + down);
      const furrow = (i: number): Point[] =>
        times(4, (j) => ((col + row) % 2 ? along(i / 9, j / 3) : along(j / 3, i / 9)));
      const rim = [
        ...times(4, (i) => along(i / 4, 0)),
        ...times(4, (i) => along(1, i / 4)),
        ...times(4, (i) => along(1 - i / 4, 1)),
        ...times(4, (i) => along(0, 1 - i / 4)),
      ];
      const size = 1.5 + row * 0.75;
      const farm = along(0.5, 0.5);
      return [
        polygon(coordsOf(rim), { fill: crop, stroke: crop }),
        times(8, (i) => line(i % 2 ? darker(crop, 0.34) : lighter(crop, 0.34), size / 1.5, ...coordsOf(furrow(i + 1)))),
        times(24, (i) =>
          dot(
            i < 15 ? along(i / 15, 0) : along(0, (i - 15) / 9),
            size * random.between(0.6, 1.2),
            haze(vary('#2c6038', random)),
          ),
        ),
        random.float() < 0.25 &&
          at(
            farm,
            0,
            size / 5,
            block(-14, -12, 28, 14, '#fbf1dc'),
            polygon([-17, -11, -10, -23, 10, -23, 17, -11], { fill: '#b8432f' }),
            [-9, -1, 7].map((x) => block(x, -8, 3.5, 5, '#3a3550')),
          ),
      ];
    }),
  );
}

export const balloons: Painting = {
  ...portrait,
  name: 'balloons',
  title: 'Balloons at dawn',
  paint(random) {
    const wind = wander(480, random);
    const sun = { x: random.between(180, 620), y: horizon - 62 };
    const nearest = { x: random.between(220, 580), y: random.between(210, 300), radius: 176 };
    const others = pack(
      { x: 90, y: 100, width: 620, height: 570 },
      [
        [104, 30],
        [66, 60],
        [34, 90],
      ],
      random,
    ).filter((disc) => distance(disc, nearest) > 130 + disc.radius);
    const fleet = [nearest, ...others].reverse();
    const ridge = (x: number): number => horizon - 30 + 24 * wind({ x: x * 2.5, y: 0 });
    return layer(
      rect({ ...portrait, fill: '#d9a8b4' }),
      block(0, 0, 800, 300, '#6a8cc8'),
      brushwork({ ...portrait, height: horizon }, { step: 7, length: 36, variety: 30 }, random, (point) => {
        const sky = ramp(
          ['#35589f', '#5f94d2', '#b7b0dc', '#f5b0a8', '#ffd58a'],
          point.y / horizon + 0.07 * wind(point),
        );
        const cloud = Math.min(1, Math.max(0, wind({ x: point.x + 900, y: point.y * 2.8 }) - 0.25) * 1.8);
        return [
          mix(mix(sky, '#f4dcd8', cloud), '#fff2b0', Math.max(0, 1 - distance(point, sun) / 190)),
          26 * wind(point) - 6,
        ];
      }),
      dot(sun, 36, '#fffbe0'),
      brushwork(
        { ...portrait, y: horizon - 70, height: 90 },
        { step: 5, length: 20, variety: 20 },
        random,
        (point) => point.y > ridge(point.x) && [ramp(['#8a74b0', '#c8a0b8'], (point.y - ridge(point.x)) / 50), -14],
      ),
      farmland(random),
      fleet.map((disc) =>
        at(
          { x: disc.x, y: disc.y - disc.radius * 0.1 },
          random.between(-3, 3),
          disc.radius / 132,
          balloon(Math.max(0, 0.4 - disc.radius / 220), random),
        ),
      ),
    );
  },
};
