import { group, type Scene, scene } from '@tortile/core';
import { balloons } from './balloons.ts';
import { botanical } from './botanical.ts';
import { butterflies } from './butterflies.ts';
import { koiPond } from './koi-pond.ts';
import { library } from './library.ts';
import { type Painting, pictureFrom } from './painting.ts';
import { quilt } from './quilt.ts';

const millisecondsPerDay = 86_400_000;

/** The paintings whose seed arranges their subject. In the others it changes only details. */
const paintings: readonly Painting[] = [balloons, koiPond, library, butterflies, quilt, botanical];

function paintingOf(day: string): Painting {
  return paintings[(Math.abs(Math.floor(Date.parse(day) / millisecondsPerDay)) || 0) % paintings.length];
}

/** The name and the seed of a day's picture. The day is given as YYYY-MM-DD. */
export function dailyArtwork(day: string): { picture: string; seed: string } {
  return { picture: paintingOf(day).name, seed: day };
}

/** A day's picture, cropped to a cover of 320×200. */
export function dailyCover(day: string): Scene {
  const { width, height, draw } = pictureFrom(paintingOf(day), day);
  const zoom = Math.max(320 / width, 200 / height);
  return scene({ width: 320, height: 200 }, [
    group([draw()], { transform: [zoom, 0, 0, zoom, (320 - width * zoom) / 2, (200 - height * zoom) / 2] }),
  ]);
}
