import { circle, group, polygon, polyline, type SceneNode } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

// Each symbol is drawn around the origin, for a cell 32 across.

export function flagSymbol(cloth: string, pole: string): SceneNode {
  return group([
    polygon([-4, -9.5, 9, -4, -4, 1.5], { fill: cloth, stroke: cloth, strokeWidth: 1.5, join: 'round' }),
    polyline([-4.5, -10, -4.5, 9, -8, 9, 0, 9], { stroke: pole, strokeWidth: 2.2, cap: 'round', join: 'round' }),
  ]);
}

export function mineSymbol(fill: string, glint: string): SceneNode {
  const spike = (x: number, y: number): SceneNode =>
    polyline([-x, -y, x, y], { stroke: fill, strokeWidth: 2.4, cap: 'round' });
  return group([
    spike(10, 0),
    spike(0, 10),
    spike(7, 7),
    spike(7, -7),
    circle({ x: 0, y: 0, radius: 7.4, fill }),
    circle({ x: -2.4, y: -2.4, radius: 2, fill: glint }),
  ]);
}

export function clockSymbol(stroke: string): SceneNode {
  const style = { stroke, strokeWidth: 2.4, cap: 'round', join: 'round' } as const;
  return group([circle({ x: 0, y: 0, radius: 9.5, ...style }), polyline([0, -5, 0, 0, 4, 2], style)]);
}

/** Light colours need darkening to be read as figures on a light ground. */
export function numberColour({ name, hues, ink, muted, good, bad, accent }: Theme, number: number): string {
  const isDark = name === 'dark';
  return [
    isDark ? hues.blue : '#1f62bd',
    good,
    bad,
    isDark ? hues.purple : '#6a3fb0',
    isDark ? hues.orange : '#9a4a08',
    accent,
    ink,
    muted,
  ][number - 1];
}
