import {
  circle,
  ellipse,
  fade,
  mix,
  outlineOf,
  path,
  PathBuilder,
  type Point,
  radialGradient,
  rect,
  text,
} from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { lighter, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { distance, lattice, pack, polar, sprinkle, times, wander } from './places.ts';
import {
  at,
  blade,
  block,
  brushwork,
  coordsOf,
  dot,
  layer,
  line,
  origin,
  ring,
  type Shapes,
  star,
  within,
} from './shapes.ts';

const gold = '#e9c46a';
const radius = 262;
const figures =
  'Testudo Vulpes Lanterna Navis Ursula Apis Clavis Pomum Bubo Cervus Rota Lepus Calamus Ancora Felis Turris Ardea Scala Salmo Tibia Rana Colus Merula Fons Erinaceus Speculum Cicada Pons'.split(
    ' ',
  );
const months = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(' ');
const hours = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');

function constellation(middle: Point, name: string, random: Random): Shapes {
  const turn = random.int(360);
  const stars = times(5 + random.int(3), (i) => polar(middle, turn + i * 52, random.between(14, 46)));
  return [
    line(gold, 1.2, ...coordsOf(stars)),
    line(gold, 1.2, ...coordsOf([stars[1], stars[3 + random.int(2)]])),
    stars.map((point) => {
      const size = random.between(4, 9);
      return [
        dot(point, size, '#fff3c430'),
        star(point, 6, size, size * 0.38, { fill: random.pick(['#fff8e0', '#ffe19a', '#cfe6ff', '#ffc2a8']) }),
      ];
    }),
    text(name, { x: middle.x, y: middle.y + 4, size: 11, align: 'centre', fill: '#f6e7bd' }),
  ];
}

function hemisphere(centre: Point, colours: string[], names: string[], rim: string[], random: Random): Shapes {
  const box = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
  const clouds = wander(260, random);
  const galaxy = polar(centre, random.int(360), 330);
  const milkiness = (point: Point): number =>
    Math.exp(-(((distance(point, galaxy) - 350 + 30 * clouds(point)) / 58) ** 2));
  const label = { ...origin, size: 13, weight: 'bold', align: 'centre', baseline: 'middle', fill: '#2a1c10' } as const;
  return [
    dot(centre, radius + 34, gold),
    times(12, (i) => {
      const band = new PathBuilder().arc(centre.x, centre.y, radius + 21, i * 30, 30).build();
      return [
        path(band, { stroke: ['#f3dfa8', '#d9a857', '#e8c98a'][i % 3], strokeWidth: 20 }),
        at(polar(centre, i * 30 + 15, radius + 21), i * 30 + 105, 1, text(rim[i], label)),
      ];
    }),
    times(120, (i) =>
      line(
        '#2a1c10',
        i % 10 ? 1 : 1.8,
        ...coordsOf([polar(centre, i * 3, radius), polar(centre, i * 3, radius + (i % 10 ? 9 : 32))]),
      ),
    ),
    [10, 33].map((out) => ring(centre, radius + out, '#2a1c10', 1.4)),
    within(
      outlineOf(circle({ ...centre, radius })),
      dot(centre, radius, colours[0]),
      brushwork(
        box,
        { step: 9, length: 30, variety: 10 },
        random,
        (point) =>
          distance(point, centre) < radius + 10 && [
            ramp(colours, 0.22 + 0.2 * clouds(point) + 0.62 * milkiness(point)),
            Math.atan2(point.y - centre.y, point.x - centre.x) * 57.3 + 90,
          ],
      ),
      times(5, (i) => ring(centre, 44 * (i + 1), fade(gold, 0.45), 0.8)),
      times(24, (i) =>
        line(fade(gold, 0.4), 0.7, ...coordsOf([polar(centre, i * 15, 44), polar(centre, i * 15, radius)])),
      ),
      circle({ ...polar(centre, random.int(360), 62), radius: 186, stroke: '#ee8a6a', strokeWidth: 2.5, dash: [9, 5] }),
      sprinkle(box, 15, random).map((point) =>
        dot(point, 0.5 + random.float() ** 3 * 1.4 + 0.5 * milkiness(point), '#ffffffd8'),
      ),
      pack(box, [[46, 900]], random)
        .filter((disc) => distance(disc, centre) < radius - 40)
        .slice(0, names.length)
        .map((disc, i) => constellation(disc, names[i], random)),
    ),
    star(centre, 8, 13, 4, { fill: gold }),
  ];
}

function planet(centre: Point, colour: string, isRinged: boolean, random: Random): Shapes {
  const disc = outlineOf(circle({ ...origin, radius: 40 }));
  const rings = (half: number): Shapes =>
    isRinged &&
    [52, 59].map((reach) =>
      path(new PathBuilder().arc(0, 0, reach, half, 180, reach * 0.28).build(), { stroke: '#f3dfa8', strokeWidth: 4 }),
    );
  return at(
    centre,
    random.between(-30, 30),
    1,
    dot(origin, 66, '#101736'),
    times(48, (i) => blade(origin, i * 7.5, 72, 5, { fill: i % 2 ? '#3a4a8c' : '#8c7a58' })),
    ring(origin, 66, gold, 3),
    times(36, (i) => dot(polar(origin, i * 10, 72), 2, gold)),
    rings(180),
    within(
      disc,
      times(14, (i) => ellipse({ x: 0, y: 44 - i * 8, radiusX: 70, radiusY: 12, fill: vary(colour, random, 34) })),
      dot(
        origin,
        41,
        radialGradient({ x: -14, y: -14 }, 62, [
          [0.4, '#00000000'],
          [1, '#050818c0'],
        ]),
      ),
    ),
    rings(0),
  );
}

function sun(centre: Point): Shapes {
  return [
    times(32, (i) =>
      blade(centre, i * 11.25, i % 2 ? 76 : 98, 13, {
        fill: i % 2 ? '#e8863a' : gold,
        stroke: '#7a4a14',
        strokeWidth: 0.8,
      }),
    ),
    times(4, (i) =>
      circle({
        ...centre,
        radius: 44 - i * 10,
        fill: mix('#f2a93b', '#fff6d0', i / 3),
        stroke: '#a86a1c',
        dash: [2, 3],
      }),
    ),
  ];
}

/** The Moon a share of the way from new, through full, to new. */
function moon(centre: Point, size: number, phase: number): Shapes {
  const lit = new PathBuilder().arc(0, 0, size, -90, 180).build();
  const edge = Math.cos(2 * Math.PI * phase);
  return at(
    centre,
    phase > 0.5 ? 180 : 0,
    1,
    circle({ ...origin, radius: size + 3, fill: '#222b52', stroke: gold, strokeWidth: 1.6 }),
    path(lit, { fill: '#f4efdc' }),
    ellipse({ ...origin, radiusX: size * Math.abs(edge), radiusY: size, fill: edge > 0 ? '#222b52' : '#f4efdc' }),
    times(9, (i) =>
      dot(polar(origin, i * 137.5, size * 0.27 * Math.sqrt(i)), size * (0.07 + (i % 3) * 0.04), '#59608050'),
    ),
  );
}

export const starChart: Painting = {
  ...landscape,
  name: 'star-chart',
  title: 'Star chart',
  paint(random) {
    const names = random.shuffle(figures);
    const grounds = random.shuffle(['#5a1f3d', '#173f52', '#33255e', '#1c2f66']);
    const corners = [96, 1104].flatMap((x) => [96, 704].map((y) => ({ x, y })));
    return layer(
      rect({ ...landscape, fill: '#141a3a' }),
      lattice(landscape, 28, 14).map(({ x, y }) => {
        const [point, ground] = [{ x: x + (y % 28), y }, ramp(grounds, (x + y * 0.7) / 1760)];
        return [
          star(point, 2, 14, 14, { fill: vary(y % 28 ? ground : lighter(ground, 0.16), random, 7) }),
          y % 28 ? dot(point, 1.4, gold) : star(point, 4, 6, 1.6, { fill: fade(gold, 0.75) }),
        ];
      }),
      sun({ x: 600, y: 118 }),
      times(9, (i) =>
        moon(
          { x: 600 + (i - 4) * 76 - Math.sign(i - 4) * (Math.abs(i - 4) - 2) * 8, y: i === 4 ? 690 : 742 },
          i === 4 ? 54 : 21,
          (i + 1) / 10,
        ),
      ),
      hemisphere({ x: 312, y: 400 }, ['#0b1440', '#1b3f8f', '#4b8fd0', '#d5e6f5'], names.slice(0, 14), months, random),
      hemisphere({ x: 888, y: 400 }, ['#1a0f3d', '#47288a', '#b0549e', '#fbdcc8'], names.slice(14), hours, random),
      corners.map((corner, i) =>
        planet(
          { x: corner.x + (corner.x < 600 ? -8 : 8), y: corner.y + (corner.y < 400 ? -8 : 8) },
          ['#d9a066', '#c8553d', '#4f9fd0', '#7cc4b0'][i],
          i % 3 === 0,
          random,
        ),
      ),
      rect({ ...landscape, stroke: gold, strokeWidth: 20 }),
      times(30, (i) => [2, 792].map((y) => block(i * 40 + 10, y, 20, 6, '#2a1c10'))),
      times(20, (i) => [2, 1192].map((x) => block(x, i * 40 + 10, 6, 20, '#2a1c10'))),
    );
  },
};
