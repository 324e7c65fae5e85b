import { type Box, circle, ellipse, outlineOf, path, type Point, polygon, rect } from '@tortile/core';
import type { Random } from '@tortile/engine/rules';
import { darker, ramp, vary } from './colours.ts';
import { landscape, type Painting } from './painting.ts';
import { distance, lattice, polar, sprinkle, times, wander } from './places.ts';
import {
  archOf,
  at,
  blade,
  block,
  blossom,
  brushwork,
  coordsOf,
  curves,
  dot,
  layer,
  leaf,
  line,
  mirrored,
  origin,
  type Shapes,
  star,
  within,
} from './shapes.ts';

const ivory = '#f6ecd6';
const glazes = ['#14508f', '#0f8a86', '#d9902b', '#b8432f', '#2a7a44', '#27346e'];
const floorTop = 520;

/** Eight-pointed stars, with a small tile between each four. */
function zellige(box: Box, side: number, random: Random, glazeAt: (point: Point) => string): Shapes {
  return within(
    outlineOf(rect(box)),
    rect({ ...box, fill: ivory }),
    lattice(box, side).map((point) => {
      const glaze = glazeAt(point);
      const between = { x: point.x + side / 2, y: point.y + side / 2 };
      return [
        star(point, 8, 0.5 * side, 0.38 * side, { fill: vary(glaze, random, 14) }),
        star(point, 8, 0.27 * side, 0.14 * side, { fill: ivory }),
        dot(point, 0.07 * side, glazes[2]),
        star(between, 4, 0.23 * side, 0.1 * side, { fill: darker(glaze, 0.5) }, 45),
      ];
    }),
  );
}

function garden(box: Box, random: Random): Shapes {
  const treetops = wander(150, random);
  const flowers = random.pick(['#ff6f91', '#ffb0c8', '#fff3d0', '#ff8a4d']);
  const isSky = (point: Point): boolean => point.y < 330 + 45 * treetops({ x: point.x, y: 0 });
  return [
    rect({ ...box, fill: '#5f9f8a' }),
    brushwork(box, { step: 7, length: 24 }, random, (point) =>
      isSky(point)
        ? [ramp(['#4d9fdc', '#a7dcef', '#ffe9bd'], (point.y - box.y) / 190), 0]
        : [ramp(['#15442f', '#3c8a45', '#b6cf5c'], 0.5 + 0.5 * treetops(point)), random.between(-140, -40)],
    ),
    sprinkle({ ...box, y: 400, height: 120 }, 24, random).map((point) =>
      blossom(point, 7, 5, vary(flowers, random), '#f7c531'),
    ),
  ];
}

function lantern(x: number, y: number, glass: string): Shapes {
  const brass = { stroke: '#4c3010', strokeWidth: 1.6, join: 'round' } as const;
  return at(
    { x, y },
    0,
    1,
    line(brass.stroke, 1.6, 0, -90, 0, 0),
    mirrored(
      polygon([0, -8, 15, 14, 0, 14], { ...brass, fill: '#d8a13c' }),
      polygon([0, 14, 8, 14, 6, 44, 0, 44], { ...brass, fill: '#ffe48a' }),
      polygon([8, 14, 17, 14, 12, 44, 6, 44], { ...brass, fill: glass }),
      polygon([0, 44, 12, 44, 0, 58], { ...brass, fill: '#d8a13c' }),
    ),
  );
}

function archway(x: number, width: number, top: number, random: Random): Shapes {
  const box = { x: x - width / 2, y: top, width, height: floorTop - top };
  const hub = { x, y: top + width / 2 };
  const stones = Math.round(width / 20) * 2 + 1;
  const wedge = (i: number): Point[] =>
    [
      [0, 0],
      [0, 30],
      [1, 30],
      [1, 0],
    ].map(([side, out]) => polar(hub, 180 + (180 * (i + side)) / stones, width / 2 + out));
  return [
    within(archOf(box), garden(box, random), lantern(x, top + 62, random.pick(['#e2493b', '#2fa7d8', '#4cc46d']))),
    times(stones, (i) =>
      polygon(coordsOf(wedge(i)), {
        fill: vary(i % 2 ? ivory : '#bb4a30', random, 10),
        stroke: '#6b3a26',
        strokeWidth: 1,
      }),
    ),
    times(stones + 1, (i) =>
      circle({ ...polar(hub, 180 + (180 * i) / stones, width / 2), radius: 6, fill: '#e8cf9c', stroke: '#6b3a26' }),
    ),
    [box.x - 22, box.x + width].map((left) => [
      block(left, hub.y, 22, floorTop - hub.y, '#efe0c2'),
      times((floorTop - hub.y) / 11 - 2, (i) =>
        line('#c2a274', 2.5, left + 1, hub.y + 20 + i * 11, left + 21, hub.y + 11 + i * 11),
      ),
      [hub.y, floorTop - 16].map((y) => [
        block(left - 7, y, 36, 16, '#d9a441', 3),
        times(4, (i) => dot({ x: left - 1 + i * 8, y: y + 8 }, 2.4, '#7d4d17')),
      ]),
    ]),
  ];
}

/** A point of the floor, by its tiles from the middle and from the wall. */
function onFloor(across: number, out: number): Point {
  const nearness = 1 / (1 - out * 0.036);
  return { x: 600 + across * 34 * nearness, y: floorTop + 300 * (nearness - 1) };
}

function floor(random: Random): Shapes {
  const tile = (u: number, v: number, size: number, fill: string): Shapes =>
    polygon(coordsOf([onFloor(u - size, v), onFloor(u, v - size), onFloor(u + size, v), onFloor(u, v + size)]), {
      fill,
    });
  return [
    block(0, floorTop, 1200, 280, '#e9d6b0'),
    lattice({ x: -18, y: 0.5, width: 36, height: 14 }, 1).map(({ x, y }) => [
      tile(x, y, 0.5, vary(ramp([glazes[3], glazes[2], glazes[1], glazes[0]], Math.hypot(x, y - 7) / 17), random)),
      tile(x, y, 0.2, ivory),
    ]),
  ];
}

function fountain(random: Random): Shapes {
  const hub = { x: 600, y: 680 };
  const oval = (y: number, radiusX: number, fill: string): Shapes =>
    ellipse({ x: 600, y, radiusX, radiusY: radiusX * 0.28, fill, stroke: '#6d5a3c', strokeWidth: 1.2 });
  const water = outlineOf(ellipse({ ...hub, radiusX: 236, radiusY: 62 }));
  return [
    oval(704, 264, glazes[5]),
    times(44, (i) =>
      star({ x: 600 + 258 * Math.cos(i / 14), y: 694 + 73 * Math.sin(i / 14) }, 8, 8, 4.5, {
        fill: glazes[(i % 3) + 1],
      }),
    ),
    oval(680, 264, ivory),
    within(
      water,
      path(water, { fill: '#2b9fb5' }),
      brushwork({ x: 360, y: 612, width: 480, height: 136 }, { step: 6, length: 34, variety: 24 }, random, (point) => [
        ramp(
          ['#12759c', '#3dbcc4', '#c9f3ec'],
          0.45 + 0.4 * Math.sin(Math.hypot(point.x - 600, 3.6 * (point.y - 680)) / 9),
        ),
        0,
      ]),
    ),
    at(
      hub,
      0,
      1,
      mirrored(
        path(
          curves(
            -1,
            4,
            20,
            4,
            34,
            2,
            34,
            -4,
            6,
            -14,
            6,
            -44,
            16,
            -52,
            50,
            -56,
            72,
            -66,
            78,
            -84,
            50,
            -84,
            20,
            -84,
            -1,
            -84,
          ),
          { fill: '#e8d9b8' },
        ),
        times(5, (i) => line('#b39a6c', 1.5, 3 + i * 2.5, -54, 8 + i * 14, -80)),
      ),
    ),
    oval(596, 78, ivory),
    oval(596, 66, '#58c6d2'),
    [-4, -2.6, -1.2, 1.2, 2.6, 4].map((lean) => {
      const jet = times(15, (i) => [600 + lean * i, 596 - (1.9 - Math.abs(lean) / 5) * i * (14 - i)]).flat();
      return [line('#2b9fc8', 4.5, ...jet), line('#eaffff', 2, ...jet)];
    }),
  ];
}

function orangeTree(foot: Point, size: number, glaze: string, random: Random): Shapes {
  const crown = { x: 0, y: -215 };
  const places = (step: number): Point[] =>
    sprinkle({ x: -90, y: -305, width: 180, height: 180 }, step, random).filter((point) => distance(point, crown) < 82);
  const pot = curves(-28, 0, -50, -30, -56, -60, -44, -78, -20, -78, 20, -78, 44, -78, 56, -60, 50, -30, 28, 0);
  return at(
    foot,
    0,
    size,
    ellipse({ ...origin, radiusX: 52, radiusY: 11, fill: '#00000040' }),
    line('#5b3d24', 9, 0, -70, 3, -110, -2, -160),
    within(
      pot,
      zellige({ x: -60, y: -84, width: 120, height: 90 }, 20, random, () => glaze),
    ),
    path(pot, { stroke: darker(glaze, 0.4), strokeWidth: 2 }),
    block(-50, -84, 100, 11, glaze, 5),
    dot(crown, 80, '#173f28'),
    places(10).map((point) =>
      leaf(
        point,
        random.int(360),
        24,
        10,
        vary(ramp(['#8fbf4a', '#1f6338'], distance(point, { x: -40, y: -270 }) / 140), random),
      ),
    ),
    places(33).map((point) => [
      dot(point, 8, vary('#f58a1f', random)),
      dot({ x: point.x - 2.5, y: point.y - 2.5 }, 2.5, '#ffd08a'),
    ]),
  );
}

function eaves(random: Random): Shapes {
  return [
    block(0, 0, 1200, 96, '#6b3b22'),
    times(40, (i) => [
      path(archOf({ x: i * 30 + 3, y: 56, width: 24, height: 34 }), { fill: vary('#e8c98f', random, 8) }),
      blade({ x: i * 30 + 15, y: 88 }, -90, 26, 10, { fill: glazes[i % 4] }),
    ]),
    times(3, (row) =>
      times(61, (i) =>
        rect({
          x: i * 20 - (row % 2) * 10,
          y: 22 - row * 17,
          width: 19,
          height: 30,
          radius: 9,
          fill: vary('#23865a', random, 22),
          stroke: '#0f3d2a',
        }),
      ),
    ),
  ];
}

export const courtyard: Painting = {
  ...landscape,
  name: 'courtyard',
  title: 'Tiled courtyard',
  paint(random) {
    const order = random.shuffle(glazes);
    const wall = (point: Point): string => order[Math.floor((Math.abs(point.x - 600) + point.y) / 120) % 3];
    return layer(
      zellige({ x: 0, y: 90, width: 1200, height: 310 }, 30, random, wall),
      zellige({ x: 0, y: 400, width: 1200, height: 122 }, 20, random, ({ x, y }) => order[3 + (((x + y) / 20) % 3)]),
      block(0, 394, 1200, 9, glazes[5]),
      eaves(random),
      [
        [110, 130, 214],
        [334, 150, 184],
        [600, 220, 136],
        [866, 150, 184],
        [1090, 130, 214],
      ].map(([x, width, top]) => archway(x, width, top, random)),
      floor(random),
      fountain(random),
      orangeTree({ x: 212, y: 640 }, 0.8, order[0], random),
      orangeTree({ x: 988, y: 640 }, 0.8, order[1], random),
      orangeTree({ x: 70, y: 784 }, 1.1, order[2], random),
      orangeTree({ x: 1130, y: 784 }, 1.1, order[3], random),
    );
  },
};
