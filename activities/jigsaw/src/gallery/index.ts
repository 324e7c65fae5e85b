import type { Picture } from '../pictures/picture.ts';
import { type Painting, pictureFrom } from './painting.ts';
import { balloons } from './pictures/balloons.ts';
import { birches } from './pictures/birches.ts';
import { botanical } from './pictures/botanical.ts';
import { butterflies } from './pictures/butterflies.ts';
import { courtyard } from './pictures/courtyard.ts';
import { cranes } from './pictures/cranes.ts';
import { hillTown } from './pictures/hill-town.ts';
import { koiPond } from './pictures/koi-pond.ts';
import { library } from './pictures/library.ts';
import { nightWind } from './pictures/night-wind.ts';
import { quilt } from './pictures/quilt.ts';
import { roseWindow } from './pictures/rose-window.ts';
import { starChart } from './pictures/star-chart.ts';

const paintings: readonly Painting[] = [
  hillTown,
  courtyard,
  roseWindow,
  koiPond,
  starChart,
  botanical,
  nightWind,
  butterflies,
  balloons,
  birches,
  quilt,
  library,
  cranes,
];

/** The detailed pictures, for large puzzles. The puzzle of the day goes by their number and order. */
export const gallery: readonly Picture[] = /* @__PURE__ */ paintings.map((painting) => pictureFrom(painting, ''));

/** A picture of the gallery as another seed paints it. */
export function repainted(name: string, seed: string): Picture | undefined {
  const painting = paintings.find((each) => each.name === name);
  return painting && pictureFrom(painting, seed);
}
