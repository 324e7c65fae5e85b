import {
  type Box,
  bundledFont,
  type Child,
  group,
  type GroupNode,
  grow,
  measureText,
  memo,
  mix,
  paragraph,
  rect,
  type Size,
  translate,
  wrapText,
} from '@tortile/core';
import { card, clamp, type Theme } from '@tortile/engine/view';
import { longEvent } from './layout.ts';

export type Look = 'plain' | 'hovered' | 'selected';

/** Words that do not fit at this size are cut short, and shown whole when their card is selected. */
const smallestType = 11;
const centred = { align: 'centre', verticalAlign: 'middle' } as const;

const footOf = (year: string, height: number): number => (year ? clamp(height * 0.28, 14, 34) : 0);

function wordsBox(year: string, { width, height }: Size): Box {
  const box = { x: 0, y: 0, width, height: height - footOf(year, height) };
  return grow(box, -Math.min(8, width / 22, height / 16));
}

const heightOfWords = (event: string, width: number, size: number): number =>
  wrapText(event, width, { size }).length * size * bundledFont.lineHeight;

/** The type goes a little smaller still if that keeps a long word whole, or saves cutting a short event. */
function leastSize(event: string, { width, height }: Box): number {
  const longest = Math.max(...event.split(/\s/).map((word) => measureText(word, { size: 1 })));
  const size = Math.floor(width / longest);
  const least = size >= 9 ? Math.min(size, smallestType) : smallestType;
  const isNearlyWhole = event.length <= longEvent && heightOfWords(event, width, 10) <= height;
  return isNearlyWhole ? Math.min(least, 10) : least;
}

/** A card, with its corner at the origin. `year` is empty for one in the hand. */
export const face: (theme: Theme, event: string, year: string, look: Look, width: number, height: number) => GroupNode =
  memo((theme: Theme, event: string, year: string, look: Look, width: number, height: number): GroupNode => {
    const box = { x: 0, y: 0, width, height };
    const fill = mix(theme.surface, theme.highlight, { plain: 0, hovered: 0.1, selected: 0.28 }[look]);
    const foot = footOf(year, height);
    const words = wordsBox(year, box);
    return group([
      card(box, theme, { fill, radius: 10 }),
      paragraph(event, words, { ...centred, size: 16, minSize: leastSize(event, words), fill: theme.ink }),
      year !== '' &&
        paragraph(
          year,
          { x: 2, y: height - foot - 3, width: width - 4, height: foot },
          { ...centred, size: 20, minSize: 5, weight: 'bold', fill: theme.accent },
        ),
      look === 'selected' && rect({ ...box, radius: 10, stroke: theme.ink, strokeWidth: 3 }),
    ]);
  }, 64);

/** A selected card grown large enough to read, within `space`; or nothing if its words fit it as it is. */
export function enlarged(theme: Theme, event: string, year: string, small: Box, space: Box): Child {
  const words = wordsBox(year, small);
  if (heightOfWords(event, words.width, smallestType) <= words.height + 1e-6) return undefined;
  const width = Math.min(space.width, Math.max(small.width, event.length > 120 ? 520 : 260));
  const height = Math.min(
    space.height,
    Math.max(small.height, heightOfWords(event, width - 16, 16) + (year ? 54 : 24)),
  );
  const x = clamp(small.x + (small.width - width) / 2, space.x, space.x + space.width - width);
  const y = clamp(small.y + (small.height - height) / 2, space.y, space.y + space.height - height);
  return group([face(theme, event, year, 'selected', width, height)], { transform: translate(x, y) });
}
