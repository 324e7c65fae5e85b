import { type Child, circle, fade, group, memo, mix, polyline, rect, type SceneNode, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { flagSymbol, mineSymbol, numberColour } from './symbols.ts';
import { unit } from './sheet.ts';

/** What a cell shows. A number is an open cell, and `covered, 37%` or `flag, ~37%` one with its odds. */
export type Look = number | 'covered' | 'flag' | 'wrong flag' | 'mine' | 'blast' | 'start' | 'was safe' | `${string}%`;

export const tileBox = { x: 1 - unit / 2, y: 1 - unit / 2, width: unit - 2, height: unit - 2, radius: 5 };
const centred = { x: 0, y: 0, weight: 'bold', align: 'centre', baseline: 'middle' } as const;

const turf = (theme: Theme): string => mix(theme.surface, theme.hues.teal, theme.name === 'dark' ? 0.42 : 0.45);
const ground = (theme: Theme): string => (theme.name === 'dark' ? theme.page : mix(theme.surface, theme.sunken, 0.7));

function lid(fill: string, ...on: Child[]): SceneNode {
  return group([
    rect({ ...tileBox, fill: mix(fill, '#000000', 0.18) }),
    rect({ ...tileBox, height: unit - 4, fill }),
    ...on,
  ]);
}

function tick(stroke: string): SceneNode {
  return polyline([-7, 0, -2, 5, 7, -6], { stroke, strokeWidth: 3.2, cap: 'round', join: 'round' });
}

function oddsTile(theme: Theme, look: string): SceneNode {
  const [state, figure] = look.slice(0, -1).split(', ');
  const percent = Number(figure.replace('~', ''));
  const { green, yellow, blue, red } = theme.hues;
  const hue = percent === 0 ? green : mix(theme.name === 'dark' ? blue : yellow, red, Math.min(1, percent / 70));
  const strength = percent === 0 ? 0.6 : 0.3 + percent / 250;
  const fill = mix(theme.surface, hue, theme.name === 'dark' ? strength * 0.8 : strength);
  const flag = state === 'flag' && group([flagSymbol(theme.bad, theme.ink)], { transform: [0.55, 0, 0, 0.55, 0, -8] });
  return lid(
    fill,
    flag,
    // With its sign, a chance cannot be taken for a count of mines.
    text(`${percent}%`, { ...centred, y: flag ? 6 : -1, size: percent === 100 ? 9.5 : 12, fill: theme.ink }),
  );
}

/** A cell around the origin. */
export const tile = memo((theme: Theme, look: Look): SceneNode => {
  const open = (fill: string, on: Child): SceneNode => group([rect({ ...tileBox, fill }), on]);
  if (typeof look === 'number')
    return open(ground(theme), look > 0 && text(`${look}`, { ...centred, size: 21, fill: numberColour(theme, look) }));
  const cross = { stroke: theme.bad, strokeWidth: 3, cap: 'round' } as const;
  switch (look) {
    case 'covered':
      return lid(turf(theme));
    case 'flag':
      return lid(turf(theme), flagSymbol(theme.name === 'dark' ? theme.bad : theme.hues.red, theme.ink));
    case 'wrong flag':
      return open(
        ground(theme),
        group([flagSymbol(theme.line, theme.muted), polyline([-9, -9, 9, 9], cross), polyline([9, -9, -9, 9], cross)]),
      );
    case 'mine':
      return open(mix(theme.surface, theme.hues.red, 0.2), mineSymbol(theme.ink, theme.surface));
    case 'blast':
      return open(theme.bad, mineSymbol(theme.onAccent, theme.bad));
    case 'start':
      return lid(
        theme.accent,
        circle({ x: 0, y: -1, radius: 8.5, stroke: theme.onAccent, strokeWidth: 2.4 }),
        circle({ x: 0, y: -1, radius: 3.2, fill: theme.onAccent }),
      );
    case 'was safe':
      return lid(turf(theme), tick(theme.good));
    default:
      return oddsTile(theme, look);
  }
});

/** A look in words, for a screen reader. */
export function describeLook(look: Look): string {
  if (typeof look === 'number') return look === 0 ? 'clear' : `${look}`;
  if (look.endsWith('%')) return `${look.replace('~', 'about ')} chance of a mine`;
  return { blast: 'the mine that went off', start: 'covered, start here' }[look as string] ?? look;
}

/** What is laid over cells: the parts of a hint's proof, and a frame for the latest move. */
export const cellMarks = memo((theme: Theme) => {
  const ring = {
    x: 0,
    y: 0,
    radius: 13.5,
    stroke: theme.name === 'dark' ? theme.highlight : mix(theme.highlight, theme.hues.orange, 0.6),
  };
  return {
    safe: lid(theme.highlight, tick('#22303a')),
    guess: lid(theme.highlight, text('?', { ...centred, y: -1, size: 21, fill: '#22303a' })),
    last: rect({ ...tileBox, stroke: fade(theme.ink, 0.4), strokeWidth: 1.5 }),
    number: circle({ ...ring, strokeWidth: 3.2 }),
    support: circle({ ...ring, strokeWidth: 2, dash: [4, 3.07] }),
    mine: group([mineSymbol(theme.ink, turf(theme))], { opacity: 0.65 }),
  };
});
