import { group, type SceneNode } from '@tortile/core';
import { createRandom } from '@tortile/engine/rules';
import { put, range } from '../brush.ts';
import { blossom, butterfly, daisy, fern, lupin, tulip } from '../flowers.ts';
import { type Picture, picture } from '../picture.ts';
import { balloon, cloud, gull, ringedSky, sun } from '../sky.ts';
import { bee, ladybird, snail, songbird, strawberries, toadstool } from './creatures.ts';
import { appleTree, cottage, hill, meadow, mountains, poplar, windmill } from './land.ts';
import { tortoise } from './tortoise.ts';

function morningSky(): SceneNode {
  const [puff, bird] = [cloud(), gull('#3d5a8f')];
  return group([
    ringedSky(206, 216, -10, 720, [
      '#fff3b0',
      '#fff0b8',
      '#a5e3ee',
      '#7ccdf0',
      '#62b9ee',
      '#52a3e6',
      '#4d8fdd',
      '#5b7fd6',
      '#7a78d6',
    ]),
    put(sun(), 206, 216, 0.95),
    put(puff, 372, 246, 1),
    put(puff, 10, 246, -0.8),
    put(balloon(['#e8453c', '#ffd34d', '#1fb0a5', '#fff6e0']), -152, 164, 0.72, 4),
    put(balloon(['#7a55c9', '#ff9ec4', '#fff6e0', '#e8558c']), 386, 176, 0.62, -4),
    put(bird, 88, 236, 0.6, 10),
    put(bird, 108, 268, 0.45, -8),
  ]);
}

function farmland(): SceneNode {
  const [tree, redRoof] = [poplar(), cottage('#d9483b')];
  return group([
    mountains(),
    hill('Far fields', [-20, 10], [520, 30, -48], ['#c5dd77', '#f5d86b', '#8fca7a', '#c2a3e0', '#a9d678']),
    put(windmill(), 342, 62, 0.9),
    ...[262, 282, 404, 436].map((x) => put(tree, x, 76 - (x - 260) ** 2 / 1300, 0.7)),
    hill('Near fields', [-520, 10], [60, -30, -46], ['#f2c94c', '#7fc062', '#e8905a', '#b5d862', '#5fb06a']),
    put(redRoof, -262, 38, 0.95),
    put(cottage('#4f63b8'), -214, 38, 0.72),
    ...[-432, -410, -300, -186].map((x) => put(tree, x, 48 - (x + 270) ** 2 / 1400, 0.9)),
    hill('Lavender fields', [120, -90], [560, -20, -44], ['#a283d6', '#8cc665', '#f2c94c', '#e884a8']),
    put(redRoof, 396, -2, 1.1),
    put(tree, 434, -2, 1.1),
  ]);
}

function tallFlowers(): SceneNode {
  const [violet, pink, blue] = ['#8a55d6', '#ee5a9c', '#4a78e0'].map(lupin);
  const frond = fern('#1f7048');
  return group([
    put(frond, -420, -190, 1.2),
    put(frond, 440, -190, -1.25),
    put(violet, -292, -160, 1.1, 3),
    put(pink, -258, -150, 0.9, -5),
    put(blue, -330, -190, 0.95, 9),
    put(pink, 336, -180, 1.15, -4),
    put(violet, 290, -190, 1, 4),
    put(blue, 380, -196, 1.05, -8),
    put(violet, -372, -170, 0.8, 4),
    put(tulip('#f0453c'), -402, -176, 0.9, 6),
    put(tulip('#ff9ec4'), 258, -200, 0.9, -3),
    put(tulip('#ffc233'), 236, -170, 0.9, -6),
    put(tulip('#f0453c'), 204, -160, 0.8, 6),
  ]);
}

function flowerBed(): SceneNode {
  const random = createRandom('Flower bed');
  const fronds = [fern('#17573f'), fern('#3d9455')];
  const heads = [
    daisy('#fffaf0', '#ffc233'),
    blossom('#f0453c', '#33264d'),
    daisy('#ffd23f', '#8a4a22'),
    blossom('#6f8df5', '#fff3b8'),
    daisy('#ff9ec4', '#ffd23f'),
    blossom('#ff9433', '#7a2b3e'),
    blossom('#c46be0', '#ffe066'),
  ];
  const bloom = (x: number, y: number, index: number): SceneNode =>
    put(heads[index % heads.length], x, y + random.between(-12, 12), random.between(0.8, 1.2), random.int(72));
  return group([
    ...range(-450, 450, 75).map((x, index) => put(fronds[index % 2], x, -320, index % 3 ? 0.8 : -0.8, 12)),
    ...[-430, -384, -338, 318, 368, 420].map((x, index) => bloom(x, -222, index * 3 + 1)),
    ...[-150, -8, 30, 126].map((x, index) => put(heads[(index * 2) % 6], x, -236 + (index % 2) * 14, 0.55)),
    ...range(-440, 440, 49).map((x, index) => bloom(x, -282, index)),
  ]);
}

function visitors(): SceneNode {
  const [cap, honeybee] = [toadstool(), bee()];
  return group([
    put(cap, -252, -250, 1.1, 5),
    put(cap, -204, -254, 0.68, -10),
    put(snail(), -62, -250, 0.95),
    put(strawberries(), 206, -252, 1.15),
    put(ladybird(), 76, -228, 1.1, -50),
    put(songbird('#3f7fdd', '#ff8a3d'), -44, 90, 1.1),
    put(songbird('#e8453c', '#ffd34d'), -262, 182, 0.7),
    put(butterfly('#ff8a2e', '#ffd34d'), 48, 172, 0.8, -24),
    put(butterfly('#4ab8f5', '#c9a3ff'), -408, -30, 0.8, 20),
    put(honeybee, 262, -44, -0.9),
    put(honeybee, -236, -26, 0.8, 14),
  ]);
}

export const garden: Picture = picture('garden', 'The tortoise’s garden', () => [
  morningSky(),
  farmland(),
  meadow(),
  appleTree(),
  tallFlowers(),
  put(tortoise(), -40, -84, 1.04),
  flowerBed(),
  visitors(),
]);
