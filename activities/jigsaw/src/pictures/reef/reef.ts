import { group, type SceneNode } from '@tortile/core';
import { createRandom } from '@tortile/engine/rules';
import { glow, part, put, range, towards } from '../brush.ts';
import { type Picture, picture } from '../picture.ts';
import { ringedSky } from '../sky.ts';
import { anemone, branchingCoral, domeCoral, kelp, seabed, sponges } from './corals.ts';
import { crab, fish, jellyfish, octopus, sardine, starfish } from './swimmers.ts';

function sunbeamsAndBubbles(): SceneNode {
  return part('Sunbeams and bubbles', (brush, random) => {
    for (const angle of range(205, 335, 16))
      brush.shape(
        glow(-70, 340, 520, '#f0ffe055'),
        [-70, 340],
        towards(-70, 340, angle, 560),
        towards(-70, 340, angle + 6, 560),
      );
    for (const column of [-330, -122, 112, 300]) {
      for (const y of range(random.between(-60, 100), 300, 27)) {
        const [x, radius] = [column + random.between(-16, 16), random.between(2.5, 8)];
        brush
          .spot(glow(x, y, radius, '#ffffff00', '#ffffff22', '#ffffffcc'), x, y, radius)
          .spot('white', x - radius / 3, y + radius / 3, radius / 5);
      }
    }
  });
}

/** Small fish that wheel around a point. */
function shoal(colour: string, x: number, y: number, radius: number, from: number, to: number): SceneNode {
  const [one, random] = [sardine(colour), createRandom(colour)];
  const swimmers = [0, 1, 2].flatMap((lane) =>
    range(from + lane * 5, to - lane * 3, 2000 / radius).map((angle) =>
      put(
        one,
        ...towards(x, y, angle + random.between(-2, 2), radius + lane * 16),
        random.between(0.75, 1),
        angle - 90,
      ),
    ),
  );
  return group(swimmers, { label: 'Shoal' });
}

function kelpForest(): SceneNode {
  const [green, teal] = [kelp('#2f9e5b'), kelp('#128a80')];
  return group([
    put(teal, -440, -170, 1.15),
    put(green, -384, -190, -1),
    put(teal, 380, -190, 0.9),
    put(green, 436, -170, -1.15),
  ]);
}

function coralGarden(): SceneNode {
  const [fan, staghorn] = [branchingCoral('#c22f8a', '#ffb3e0', 7), branchingCoral('#ff8a2e', '#fff09a', 14)];
  return group([
    put(fan, -280, -170, 1.25, 8),
    put(branchingCoral('#e8453c', '#ffc9a8', 7), 300, -166, -1.2, -6),
    put(branchingCoral('#12a89a', '#c2ffe6', 14), 96, -240, 0.85),
    put(staghorn, -392, -196, 1.1, 6),
    put(sponges('#b06bf0'), 396, -200, 1.15),
    put(sponges('#ffc233'), -190, -244, 1),
    put(staghorn, 236, -246, -1),
    put(anemone('#ffd93d'), -280, -178, 0.5),
    put(anemone('#4ac2f5'), 300, -176, 0.55),
    put(anemone('#ff8a57'), 396, -210, 0.8),
    put(domeCoral('#e86bb5'), -392, -212, 0.6),
    put(anemone('#ff6fae'), -290, -250, 1.2),
    put(domeCoral('#9fdd4a'), -400, -262, 1.2),
    put(domeCoral('#4ac2f5'), -100, -246, 0.9),
    put(domeCoral('#ff7a9e'), 172, -264, 0.95),
    put(anemone('#5fe0a0'), 322, -262, 1.15),
    put(domeCoral('#ffb62e'), 428, -280, 1.05),
    put(sponges('#ff6f61'), -36, -244, -0.55),
    put(starfish('#e8453c'), -196, -272, 0.9, 14),
    put(starfish('#8a55d6'), 252, -278, 0.75, -20),
    put(crab(), 44, -268, 0.95),
  ]);
}

function reefFish(): SceneNode {
  const [clown, angel, tang] = [
    fish('#ff7a1f', 'white', '#ff9a3d', 112),
    fish('#ffd93d', '#2f5fd6', '#ffe98a', 160),
    fish('#a24de0', '#5ff0e0', '#ffd93d', 128),
  ];
  return group([
    put(angel, -250, 128, 1.15, 8),
    put(angel, -300, 44, 0.75, 4),
    put(clown, -196, -124, 0.85, 10),
    put(clown, -322, -22, 0.62, -8),
    put(tang, 206, -128, -0.95, -10),
    put(tang, 318, 28, -0.7, 6),
    put(fish('#ff5d8f', '#fff09a', '#ffb3d1', 140), 4, -184, 0.62),
    put(jellyfish('#ff7ac2'), 226, 224, 1.1, -12),
    put(jellyfish('#c9a3ff'), 300, 150, 0.75, 10),
    put(jellyfish('#ffd08a'), 356, 256, 0.6, -6),
  ]);
}

export const reef: Picture = picture('reef', 'The octopus’s reef', () => [
  ringedSky(
    -70,
    340,
    -300,
    800,
    ['#d6fff0', '#6fe8dc', '#27c2d6', '#1495cf', '#1568b8', '#23409c', '#33267d'],
    'Water',
  ),
  sunbeamsAndBubbles(),
  shoal('#fff09a', -170, 30, 190, 72, 145),
  shoal('#d6f7ff', 20, 80, 160, 38, 112),
  kelpForest(),
  seabed(),
  coralGarden(),
  put(octopus(), 0, 38, 1.04, -4),
  reefFish(),
]);
