import { gallery } from '../../gallery/index.ts';

const millisecondsPerDay = 86_400_000;

/** How many pieces the puzzle of the day has, give or take a few. */
export const dailyPieces = 60;

/** The gallery's pictures take turns, and the day is the seed, so each day has a painting of its own. */
export function dailyArtwork(day: string): { picture: string; seed: string } {
  const turn = Math.abs(Math.floor(Date.parse(day) / millisecondsPerDay)) || 0;
  return { picture: gallery[turn % gallery.length].name, seed: day };
}
