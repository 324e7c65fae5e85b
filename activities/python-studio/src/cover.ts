import { path, PathBuilder, type Scene, scene, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** A few lines of Python, and the flower that they draw. */
export function pythonCover(theme: Theme): Scene {
  const petals = Object.values(theme.hues).map((fill, i) => {
    const at = (turn: number, reach: number): [number, number] => [
      226 + reach * Math.cos(i * 0.785 + turn),
      100 + reach * Math.sin(i * 0.785 + turn),
    ];
    const outline = new PathBuilder().moveTo(226, 100).bezierCurveTo(...at(-0.6, 110), ...at(0.6, 110), 226, 100);
    return path(outline.build(), { fill });
  });
  const code = ['for c in colours:', '    petal(c)', '    left(45)'].map((line, row) =>
    text(line, { x: 18, y: 36 + row * 20, size: 14, weight: 'bold', fill: theme.muted }),
  );
  return scene({ width: 320, height: 200, background: theme.sunken }, [...code, ...petals]);
}
