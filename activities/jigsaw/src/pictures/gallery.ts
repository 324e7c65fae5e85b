import type { Picture } from './picture.ts';
import { type Painting, pictureFrom } from './painting.ts';
import { balloons } from './balloons.ts';
import { birches } from './birches.ts';
import { botanical } from './botanical.ts';
import { butterflies } from './butterflies.ts';
import { courtyard } from './courtyard.ts';
import { cranes } from './cranes.ts';
import { hillTown } from './hill-town.ts';
import { koiPond } from './koi-pond.ts';
import { library } from './library.ts';
import { nightWind } from './night-wind.ts';
import { quilt } from './quilt.ts';
import { roseWindow } from './rose-window.ts';
import { starChart } from './star-chart.ts';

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

/** The detailed pictures, for large puzzles. */
export const gallery: readonly Picture[] = /* @__PURE__ */ paintings.map((painting) => pictureFrom(painting, ''));

/** A picture of the gallery as another seed paints it. */
export function repainted(name: string, seed: string): Picture | undefined {
  const painting = paintings.find((each) => each.name === name);
  return painting && pictureFrom(painting, seed);
}
