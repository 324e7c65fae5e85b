import { circle, polyline, rect, type Scene, scene } from '@tortile/core';
import type { Theme } from '@tortile/engine';

/** A sheet with a picture, and three ticked lines. */
export function setAnAssignmentCover({ sunken, surface, line, good, hues }: Theme): Scene {
  const rows = [62, 100, 138].flatMap((y) => [
    polyline([158, y, 166, y + 8, 180, y - 8], { stroke: good, strokeWidth: 5, cap: 'round', join: 'round' }),
    rect({ x: 192, y: y - 5, width: 104 - y / 3, height: 10, radius: 5, fill: line }),
  ]);
  return scene({ width: 320, height: 200, background: sunken }, [
    rect({ x: 28, y: 28, width: 264, height: 144, radius: 8, fill: surface }),
    rect({ x: 44, y: 51, width: 98, height: 98, fill: hues.purple }),
    circle({ x: 93, y: 100, radius: 28, fill: hues.yellow }),
    ...rows,
  ]);
}
