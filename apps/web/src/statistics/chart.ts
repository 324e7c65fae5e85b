import { circle, polyline, rect, type Scene, scene, type SceneNode, text } from '@tortile/core';
import type { Surface, Theme } from '@tortile/engine';
import type { Result } from '../storage/types.ts';
import { bestResults, isRanked } from './figures.ts';

const mostGames = 20;
const top = 20;
const footing = 22;

/** How a game ended, by shape as well as colour: a dot for a win, a cross for a loss, and a ring for a draw. */
function endingMark({ ending }: Result, x: number, y: number, theme: Theme): SceneNode[] {
  if (ending === 'won') return [circle({ x, y, radius: 4.5, fill: theme.good })];
  if (ending === 'drawn') return [circle({ x, y, radius: 3.8, stroke: theme.muted, strokeWidth: 2 })];
  if (ending !== 'lost') return [];
  const pen = { stroke: theme.bad, strokeWidth: 2.2, cap: 'round' } as const;
  return [polyline([x - 3.5, y - 3.5, x + 3.5, y + 3.5], pen), polyline([x - 3.5, y + 3.5, x + 3.5, y - 3.5], pen)];
}

/** The games that a chart shows: the last twenty. */
export function chartedGames(results: readonly Result[]): Result[] {
  return results.filter(({ ending }) => ending !== undefined).slice(-mostGames);
}

/** Bars for the results of some games, oldest on the left, with the best one labelled and each ending under its bar. */
export function resultsChart(games: readonly Result[], { width, height, theme }: Surface): Scene {
  const step = width / Math.max(10, games.length);
  const floor = height - footing;
  const largest = Math.max(1e-9, ...games.filter(isRanked).map(({ achievement }) => achievement.value));
  const [best] = bestResults(games);
  const middleOf = (result: Result): number => (games.indexOf(result) + 0.5) * step;
  const bars = games.filter(isRanked).map((result) => {
    const tall = Math.max(3, (result.achievement.value / largest) * (floor - top));
    const fill = result === best ? theme.highlight : theme.accent;
    return rect({
      x: middleOf(result) - step * 0.34,
      y: floor - tall,
      width: step * 0.68,
      height: tall,
      radius: 3,
      fill,
    });
  });
  const labelOf = ({ achievement }: typeof best, x: number): SceneNode[] => {
    const align = x < 60 ? 'left' : x > width - 60 ? 'right' : 'centre';
    const at = x + { left: -step * 0.34, centre: 0, right: step * 0.34 }[align];
    const barTop = floor - (achievement.value / largest) * (floor - top);
    return [
      polyline([x, top - 3, x, Math.max(top - 3, barTop - 2)], { stroke: theme.muted, strokeWidth: 1 }),
      text(achievement.text, { x: at, y: 13, size: 13, weight: 'bold', align, fill: theme.ink }),
    ];
  };
  return scene({ width, height }, [
    ...bars,
    ...(best ? labelOf(best, middleOf(best)) : []),
    polyline([0, floor, width, floor], { stroke: theme.line, strokeWidth: 2 }),
    ...games.flatMap((result) => endingMark(result, middleOf(result), floor + footing / 2 + 1, theme)),
  ]);
}
