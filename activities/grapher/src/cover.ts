import { points, polyline, rect, type Scene, scene } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

const heightAt = (x: number): number =>
  128 - 88 * Math.exp(-(((x - 124) / 52) ** 2)) - 44 * Math.exp(-(((x - 236) / 30) ** 2));

/** Points raining on a curve with two hills. */
export function grapherCover(theme: Theme): Scene {
  const curve: number[] = [],
    below: number[] = [],
    above: number[] = [];
  for (let x = 12; x <= 308; x += 4) curve.push(x, heightAt(x));
  for (let i = 0; i < 20 * 11; i++) {
    const x = 38 + 12.8 * (i % 20) + 4.5 * Math.sin(i * i),
      y = 34 + 13.2 * Math.floor(i / 20) + 4.5 * Math.sin(i * i * i);
    (y > heightAt(x) ? below : above).push(x, y);
  }
  return scene({ width: 320, height: 200, background: theme.sunken }, [
    rect({
      x: 28,
      y: 24,
      width: 264,
      height: 152,
      radius: 6,
      fill: theme.surface,
      stroke: theme.accent,
      strokeWidth: 2,
    }),
    points(below, { radius: 3.2, fill: theme.hues.teal }),
    points(above, { radius: 3.2, marker: 'cross', fill: theme.hues.orange }),
    polyline(curve, { stroke: theme.ink, strokeWidth: 4, cap: 'round', join: 'round' }),
  ]);
}
