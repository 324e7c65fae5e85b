import {
  type Box,
  centreOf,
  circle,
  compose,
  group,
  memo,
  mix,
  path,
  PathBuilder,
  type Point,
  polygon,
  rect,
  scale,
  type SceneNode,
  text,
  translate,
} from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import type { Clue } from '../rules/codes.ts';
import { clueWords, pegColours, type Variant } from '../rules/wording.ts';

const darkInk = '#1b262e';

/** Corners around the origin from the top, at each radius in turn. */
function spokes(count: number, ...radii: number[]): number[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [Math.sin(angle) * radii[i % radii.length], -Math.cos(angle) * radii[i % radii.length]];
  }).flat();
}

const heart = new PathBuilder()
  .moveTo(0, 24)
  .bezierCurveTo(-44, -6, -14, -34, 0, -12)
  .bezierCurveTo(14, -34, 44, -6, 0, 24)
  .build();
const moon = new PathBuilder().arc(0, 0, 24, 300, -240).arc(24, 0, 24, 120, 120).closePath().build();
const bar = (width: number, height: number, fill: string): SceneNode =>
  rect({ x: -width / 2, y: -height / 2, width, height, radius: 4, fill });

/** A shape for each colour, so that pegs differ without it. A peg is 100 across. */
const symbols: readonly ((fill: string) => SceneNode)[] = [
  (fill) => path(heart, { fill }),
  (fill) => polygon(spokes(10, 28, 12), { fill }),
  (fill) => polygon(spokes(3, 27), { fill }),
  (fill) => bar(38, 38, fill),
  (fill) => polygon(spokes(4, 28, 21), { fill }),
  (stroke) => circle({ x: 0, y: 0, radius: 17, stroke, strokeWidth: 9 }),
  (fill) => group([bar(48, 14, fill), bar(14, 48, fill)]),
  (fill) => path(moon, { fill }),
  (fill) => bar(48, 15, fill),
  (fill) => polygon([8, -28, -18, 5, -3, 5, -8, 28, 18, -6, 3, -6], { fill }),
];

const pegShape = memo((theme: Theme, variant: Variant, colour: number): SceneNode => {
  if (variant === 'bagels') {
    const tile = { x: -47, y: -49, width: 94, height: 94, radius: 20 };
    const tint = theme.name === 'dark' ? theme.hues.blue : theme.hues.orange;
    const fill = mix(theme.surface, tint, 0.22);
    return group([
      rect({ ...tile, y: -44, fill: mix(fill, tint, 0.55) }),
      rect({ ...tile, fill }),
      text(`${colour}`, {
        x: 0,
        y: -2,
        size: 64,
        weight: 'bold',
        align: 'centre',
        baseline: 'middle',
        fill: theme.ink,
      }),
    ]);
  }
  const name = pegColours[colour];
  const fill = name === 'white' ? '#f4f1ea' : name === 'black' ? '#39434c' : theme.hues[name];
  const rim = mix(fill, name === 'black' && theme.name === 'dark' ? '#ffffff' : '#000000', 0.28);
  return group([
    circle({ x: 0, y: 3, radius: 47, fill: rim }),
    circle({ x: 0, y: -1, radius: 46, fill, stroke: rim, strokeWidth: 2 }),
    symbols[colour](name === 'white' || name === 'yellow' ? darkInk : '#ffffff'),
  ]);
});

/** A peg or a digit, `size` across. */
export function peg(
  theme: Theme,
  variant: Variant,
  colour: number,
  at: Point,
  size: number,
  opacity?: number,
): SceneNode {
  return group([pegShape(theme, variant, colour)], {
    transform: compose(translate(at.x, at.y), scale(size / 100)),
    opacity,
  });
}

/** The place for a peg. */
export function socket(variant: Variant, { x, y }: Point, size: number, fill: string, stroke?: string): SceneNode {
  const radius = size * (variant === 'bagels' ? 0.2 : 0.5);
  return rect({ x: x - size / 2, y: y - size / 2, width: size, height: size, radius, fill, stroke, strokeWidth: 2.5 });
}

/** Solid for the right place, a ring for a wrong one, and a speck for neither. */
export function pin(theme: Theme, kind: keyof Clue | undefined, at: Point, radius: number): SceneNode {
  if (kind === 'exact') return circle({ ...at, radius, fill: theme.good });
  if (kind === 'near')
    return circle({ ...at, radius: radius * 0.8, stroke: theme.hues.orange, strokeWidth: radius * 0.4 });
  return circle({ ...at, radius: radius * 0.3, fill: theme.line });
}

function pins(theme: Theme, pegs: number, { exact, near }: Clue, box: Box): SceneNode {
  const across = box.width / pegs >= Math.min(16, box.height / 2) ? pegs : Math.ceil(pegs / 2);
  const down = Math.ceil(pegs / across);
  const step = Math.min(box.width / across, (box.height - 4) / down, 22);
  const { x, y } = centreOf(box);
  return group(
    Array.from({ length: pegs }, (_, i) => {
      const at = {
        x: x + ((i % across) - (across - 1) / 2) * step,
        y: y + (Math.floor(i / across) - (down - 1) / 2) * step,
      };
      return pin(theme, i < exact ? 'exact' : i < exact + near ? 'near' : undefined, at, step * 0.39);
    }),
  );
}

function words(theme: Theme, clue: Clue, box: Box): SceneNode {
  const list = clueWords(clue);
  const step = Math.min(list[0] === 'Bagels' ? 66 : 58, box.width / list.length);
  const height = Math.min(26, box.height - 4);
  const { y } = centreOf(box);
  return group(
    list.flatMap((word, i) => {
      const x = box.x + i * step;
      const colour = word === 'Fermi' ? theme.good : word === 'Pico' ? theme.hues.orange : theme.line;
      const isSolid = word === 'Fermi';
      return [
        rect({
          x: x + 2,
          y: y - height / 2,
          width: step - 4,
          height,
          radius: height / 2,
          fill: isSolid ? colour : undefined,
          stroke: colour,
          strokeWidth: 1.5,
        }),
        text(step < 40 ? word[0] : word, {
          x: x + step / 2,
          y,
          size: Math.min(14, Math.max(12, step * 0.27)),
          weight: 'bold',
          align: 'centre',
          baseline: 'middle',
          fill: isSolid ? theme.onAccent : theme.ink,
        }),
      ];
    }),
  );
}

/** A clue as Mastermind's pins or Bagels' words. */
export function clueMarks(theme: Theme, variant: Variant, pegs: number, clue: Clue, box: Box): SceneNode {
  return variant === 'bagels' ? words(theme, clue, box) : pins(theme, pegs, clue, box);
}
