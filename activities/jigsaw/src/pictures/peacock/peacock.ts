import { group, mix, type SceneNode } from '@tortile/core';
import { createRandom } from '@tortile/engine/rules';
import { part, put, range, towards } from '../brush.ts';
import { blossom, butterfly, daisy, fern, veinedLeaf } from '../flowers.ts';
import { type Picture, picture } from '../picture.ts';
import { along, ringedSky } from '../sky.ts';
import { bird, train } from './bird.ts';

function tiledFloor(): SceneNode {
  return part('Tiled floor', (brush) => {
    brush.block('#5c2447', -450, -300, 900, 110);
    for (const row of range(0, 4)) {
      for (const x of range(-460 + (row % 2) * 26, 470, 52)) {
        const y = -204 - row * 24;
        const colour = row % 2 ? '#fff0d6' : along(['#f0803d', '#d9363e', '#c2367a', '#7a3fc2'], (x + 450) / 900);
        brush.shape(mix(colour, '#2b1440', 0.2 - row / 20), [x - 24, y], [x, y + 22], [x + 24, y], [x, y - 22]);
        for (const angle of range(0, 270, 90)) brush.leaf(row % 2 ? '#1f8fb5' : '#ffd98a', x, y, angle, 13, 90);
      }
    }
  });
}

/** A flowering bough that hangs from a top corner. */
function bough(side: number, petals: readonly string[]): SceneNode {
  const random = createRandom(`Bough ${side}`);
  const heads = petals.map((colour) => blossom(colour, '#ffe066'));
  const knots = [
    [446, 110],
    [436, 164],
    [404, 206],
    [444, 236],
    [372, 250],
    [420, 286],
    [326, 280],
    [268, 292],
  ];
  const leaves = part(side < 0 ? 'Left bough' : 'Right bough', (brush) => {
    for (const [x, y] of knots) {
      for (const angle of range(random.int(60), 360, 72))
        veinedLeaf(brush, random.pick(['#1f7048', '#2f8a52']), ...towards(side * x, y, angle, 10), angle, 34);
    }
  });
  return group([
    leaves,
    ...knots.map(([x, y], index) =>
      put(heads[index % heads.length], side * x, y, random.between(0.8, 1.15), random.int(72)),
    ),
  ]);
}

function borders(): SceneNode {
  const frond = fern('#2f9e5b');
  const heads = [
    blossom('#ff5d8f', '#ffe066'),
    daisy('#ffd23f', '#8a4a22'),
    blossom('#ff7a33', '#7a2b3e'),
    daisy('#fffaf0', '#ffc233'),
    blossom('#e8364d', '#33264d'),
  ];
  const knots = [
    [430, -214],
    [384, -240],
    [436, -274],
    [330, -262],
    [378, -292],
    [278, -288],
  ];
  return group(
    [-1, 1].flatMap((side) => [
      ...[440, 380, 320, 270].map((x) => put(frond, side * x, -310, -side * (x / 400), side * 14)),
      ...knots.map(([x, y], index) => put(heads[(index + side + 1) % heads.length], side * x, y, 1.25, index * 20)),
    ]),
  );
}

export const peacock: Picture = picture('peacock', 'Peacock in full display', () => [
  ringedSky(0, -130, -200, 640, [
    '#fff3b0',
    '#fff3b0',
    '#fff3b0',
    '#fff3b0',
    '#fff0a0',
    '#ffd166',
    '#ff8a57',
    '#d9457a',
    '#6a3a9e',
  ]),
  tiledFloor(),
  put(train(), 0, -136, 0.97),
  put(bird(), 0, -128, 1.28),
  bough(-1, ['#ffc2dd', '#fffaf0', '#ff8fb8']),
  bough(1, ['#ffd23f', '#ff9433', '#fff0b8']),
  borders(),
  put(butterfly('#4ab8f5', '#fffaf0'), -226, 262, 0.75, 20),
  put(butterfly('#ff5d8f', '#ffd34d'), 348, 192, 0.7, -24),
]);
