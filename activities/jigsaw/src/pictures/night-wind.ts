import { mix, type Point, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { type Disc, degrees, distance, pack, sprinkle, times, wander } from './places.ts';
import { at, block, brushwork, dot, layer, line, type Shapes, type Stroke } from './shapes.ts';

const horizon = 520;

/** Strokes that circle each light and each eddy, and otherwise blow to the right. */
function sky(lights: readonly Disc[], eddies: readonly Disc[], random: Random): (point: Point) => Stroke {
  const gust = wander(520, random);
  return (point) => {
    let [across, down] = [1, 0.55 * gust(point)];
    let colour = ramp(
      ['#101c58', '#1f449c', '#3f82c4', '#9fd0d4'],
      0.14 + point.y / 900 + 0.24 * gust({ x: point.x, y: point.y * 2.6 }),
    );
    for (const disc of [...eddies, ...lights]) {
      const out = distance(point, disc) / disc.radius;
      const pull = (9 * Math.exp(-1.6 * out * out)) / (distance(point, disc) + 1);
      across += pull * (disc.y - point.y);
      down += pull * (point.x - disc.x);
      if (out > 1.1) continue;
      const spiral = Math.sin(out * 13 + Math.atan2(point.y - disc.y, point.x - disc.x));
      colour = eddies.includes(disc)
        ? mix(colour, spiral > 0 ? '#cfe8e4' : '#2a5cb4', 0.75 * Math.min(1, 2.5 * (1.1 - out)))
        : mix(ramp(['#fffbe0', '#fbd84a', '#f3eaa8', '#a8d4c8'], out + 0.1 * spiral), colour, Math.min(1, out ** 4));
    }
    return [colour, Math.atan2(down, across) / degrees];
  };
}

function cottage(point: Point, random: Random): Shapes {
  const width = random.between(34, 54);
  const ink = { stroke: '#0e1430', strokeWidth: 2, join: 'round' } as const;
  const tiles = vary(random.pick(['#8c3f3a', '#2f4a86', '#3a6a72']), random);
  return at(
    point,
    random.between(-3, 3),
    0.7 + (point.y - 560) / 330,
    rect({ x: 0, y: -26, width, height: 28, fill: vary('#9fb0cc', random, 26), ...ink }),
    polygon([-5, -25, 7, -45, width - 7, -45, width + 5, -25], { fill: tiles, ...ink }),
    times(width / 7 - 1, (i) => line(vary(tiles, random, 40), 2, 3 + i * 7, -28, 8 + i * 6, -42)),
    times(Math.floor(width / 15), (i) => block(6 + i * 15, -19, 8, 11, random.float() < 0.75 ? '#ffd54a' : '#1c2650')),
  );
}

function lighthouse(foot: Point): Shapes {
  const edge = (share: number): number => 25 - 10 * share;
  return at(
    foot,
    0,
    1,
    times(6, (i) =>
      polygon(
        [
          -edge(i / 6),
          -i * 32,
          edge(i / 6),
          -i * 32,
          edge((i + 1) / 6),
          -i * 32 - 32,
          -edge((i + 1) / 6),
          -i * 32 - 32,
        ],
        { fill: i % 2 ? '#b83a3c' : '#e8e4d8', stroke: '#0e1430', strokeWidth: 2 },
      ),
    ),
    polygon([10, 0, 25, 0, 15, -192, 6, -192], { fill: '#0e143048' }),
    times(3, (i) => block(-4, -24 - i * 64, 8, 14, '#1c2650', 4)),
    block(-22, -198, 44, 7, '#0e1430'),
    rect({ x: -12, y: -222, width: 24, height: 24, fill: '#fffbe0', stroke: '#0e1430', strokeWidth: 2 }),
    polygon([-18, -221, 0, -242, 18, -221], { fill: '#b83a3c', stroke: '#0e1430', strokeWidth: 2 }),
  );
}

export const nightWind: Painting = {
  ...landscape,
  name: 'night-wind',
  title: 'Night wind',
  paint(random) {
    const tower = { x: random.between(330, 420), y: 560 };
    const moon = { x: random.between(880, 1040), y: random.between(110, 170), radius: 104 };
    const lamp = { x: tower.x, y: tower.y - 210, radius: 84 };
    const eddies = [
      { x: random.between(580, 680), y: random.between(190, 250), radius: 150 },
      { x: random.between(110, 200), y: random.between(150, 260), radius: 104 },
    ];
    const stars = pack({ x: 20, y: 20, width: 1160, height: 420 }, [[62, 60]], random)
      .filter((star) => [moon, lamp, ...eddies].every((disc) => distance(star, disc) > disc.radius + 34))
      .map((star) => ({ ...star, radius: random.between(26, 44) }));
    const swell = wander(300, random);
    const coast = (x: number): number => 500 + 300 * Math.max(0, (x - 330) / 430) ** 2 + 22 * swell({ x, y: 0 });
    const sea = (point: Point): Stroke => {
      const glitter = Math.exp(-(((point.x - moon.x) / (36 + (point.y - horizon) * 0.36)) ** 2));
      const wave = swell({ x: point.x * 1.4, y: point.y * 6 });
      const water = ramp(['#0c1c50', '#174a8c', '#2f8ca8', '#b8e4e0'], 0.34 + 0.34 * wave);
      return [random.float() < 0.8 * glitter ? ramp(['#f0b83a', '#fff4b8'], random.float()) : water, 16 * wave];
    };
    return layer(
      rect({ ...landscape, fill: '#1c3a86' }),
      brushwork(
        { ...landscape, height: horizon },
        { step: 7, length: 30, variety: 20 },
        random,
        sky([moon, lamp, ...stars], eddies, random),
      ),
      dot(moon, 34, '#fffbe0'),
      stars.map((star) => dot(star, 5, '#ffffff')),
      block(0, horizon, 1200, 280, '#10285c'),
      brushwork(
        { ...landscape, y: horizon, height: 280 },
        { step: 7, length: 34 },
        random,
        (point) => point.y < coast(point.x) + 10 && sea(point),
      ),
      brushwork({ x: 0, y: 470, width: 800, height: 330 }, { step: 6, length: 24, variety: 20 }, random, (point) => {
        const depth = point.y - coast(point.x);
        return (
          depth > 0 && [
            ramp(['#0f2a34', '#1f5a50', '#5a8a4a', '#c0b04a'], 0.42 + 0.34 * swell(point) + 0.14 * Math.sin(depth / 9)),
            30 * swell(point) + point.x / 22,
          ]
        );
      }),
      lighthouse(tower),
      sprinkle({ x: 10, y: 590, width: 600, height: 190 }, 64, random).map(
        (point) => point.y > coast(point.x + 50) + 44 && random.float() < 0.8 && cottage(point, random),
      ),
    );
  },
};
