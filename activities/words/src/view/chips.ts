import {
  type Box,
  type Child,
  group,
  type GroupNode,
  grow,
  measureText,
  mix,
  paragraph,
  polyline,
  rect,
  text,
  truncateText,
} from '@tortile/core';
import { card, clamp, type Theme } from '@tortile/engine/view';

/** One word in a list. */
export interface Chip {
  readonly word: string;
  readonly points: number;
  /** A word that the player found has a tick. */
  readonly isFound?: boolean;
  readonly isChosen?: boolean;
  /** Whether it can be pressed, as `word-…`. */
  readonly isControl?: boolean;
}

/** Some words under a heading. */
export interface Section {
  readonly heading: string;
  readonly chips: readonly Chip[];
}

const font = { size: 15, weight: 'bold' } as const;
const height = 28;
const gap = 5;
const margin = 12;
const headingHeight = 40;

const widthOf = ({ word, points, isFound }: Chip): number =>
  measureText(word, font) + measureText(`${points}`, { size: 12 }) + (isFound ? 36 : 21);

function drawChip(chip: Chip, box: Box, theme: Theme): GroupNode {
  const { word, points, isFound, isChosen, isControl } = chip;
  const ground = isFound ? mix(theme.surface, theme.hues.green, 0.22) : theme.sunken;
  const fill = isChosen ? theme.onAccent : theme.ink;
  const { x } = box;
  const y = box.y + height / 2;
  const shown = truncateText(word, box.width - widthOf({ ...chip, word: '' }) + 1, font);
  return group(
    [
      rect({ ...box, radius: 8, fill: isChosen ? theme.accent : ground }),
      isFound &&
        polyline([x + 8, y, x + 12, y + 4, x + 19, y - 4], {
          stroke: isChosen ? fill : theme.good,
          strokeWidth: 2.2,
          cap: 'round',
          join: 'round',
        }),
      text(shown, { ...font, x: x + (isFound ? 23 : 8), y: y + 5, fill }),
      text(`${points}`, {
        x: x + box.width - 8,
        y: y + 5,
        size: 12,
        align: 'right',
        fill: isChosen ? fill : theme.muted,
      }),
    ],
    { ...(isControl && { id: `word-${word}` }), label: `${word}, ${points}${isFound ? ', found' : ''}` },
  );
}

interface Page {
  readonly heading: string;
  readonly placed: (readonly [Chip, Box])[];
}

/** Flows each section over as many pages as it needs. */
function paginate(sections: readonly Section[], box: Box): Page[] {
  const left = box.x + margin,
    right = box.x + box.width - margin,
    top = box.y + headingHeight;
  return sections.flatMap(({ heading, chips }) => {
    const pages: Page[] = [{ heading, placed: [] }];
    let x = left,
      y = top;
    for (const chip of chips) {
      const width = Math.min(widthOf(chip), right - left);
      if (x + width > right) {
        x = left;
        y = y + height + gap;
      }
      if (y > top && y + height > box.y + box.height - 6) {
        pages.push({ heading, placed: [] });
        y = top;
      }
      pages[pages.length - 1].placed.push([chip, { x, y, width, height }]);
      x += width + gap;
    }
    return pages;
  });
}

function drawPager(page: number, pages: number, box: Box, theme: Theme): Child[] {
  const right = box.x + box.width - 4,
    y = box.y + 20;
  const arrow = (step: number, x: number, label: string): GroupNode =>
    group(
      [
        rect({ x: x - 18, y: y - 16, width: 36, height: 32, radius: 8, fill: theme.sunken }),
        polyline([x - 3 * step, y - 6, x + 3 * step, y, x - 3 * step, y + 6], {
          stroke: theme.ink,
          strokeWidth: 2.2,
          cap: 'round',
          join: 'round',
        }),
      ],
      // The id carries the number of pages, which only the view knows.
      { id: `${step < 0 ? 'previous' : 'next'}-${pages}`, label },
    );
  return [
    arrow(-1, right - 100, 'Previous page of words'),
    text(`${page + 1}/${pages}`, {
      x: right - 60,
      y,
      size: 13,
      align: 'centre',
      baseline: 'middle',
      fill: theme.muted,
    }),
    arrow(1, right - 20, 'Next page of words'),
  ];
}

/** The page that a press on a pager's arrow leads to. */
export function pageAfter(page: number, name: string | undefined): number | undefined {
  const [, way, count] = /^(previous|next)-(\d+)$/.exec(name ?? '') ?? [];
  const pages = Number(count);
  return way ? (Math.min(page, pages - 1) + (way === 'next' ? 1 : pages - 1)) % pages : undefined;
}

/** A card too low for a heading has the first row of words alone. */
function drawWordRow(sections: readonly Section[], note: string, box: Box, theme: Theme): GroupNode {
  const top = box.y + (box.height - height) / 2;
  const [{ placed }] = paginate(sections, { ...box, y: top - headingHeight, height: headingHeight + height });
  const style = { size: 14, minSize: 11, align: 'centre', verticalAlign: 'middle', fill: theme.muted } as const;
  return group([
    card(box, theme),
    placed.length === 0 && paragraph(note, grow(box, -3), style),
    ...placed.map(([chip, place]) => drawChip(chip, place, theme)),
  ]);
}

/** A card with one page of words, and arrows to the others. `note` shows while there are no words. */
export function drawWordList(
  sections: readonly Section[],
  wanted: number,
  note: string,
  box: Box,
  theme: Theme,
): GroupNode {
  if (box.height < height + 6) return group([]);
  if (box.height < headingHeight + height + 4) return drawWordRow(sections, note, box, theme);
  const pages = paginate(sections, box);
  const page = clamp(wanted, 0, pages.length - 1);
  const { heading, placed } = pages[page];
  const title = {
    x: box.x + margin,
    y: box.y + 4,
    width: box.width - margin - (pages.length > 1 ? 128 : margin),
    height: 32,
  };
  const body = { x: box.x + 2 * margin, y: box.y + 34, width: box.width - 4 * margin, height: box.height - 44 };
  return group([
    card(box, theme),
    paragraph(heading, title, { size: 15, minSize: 11, weight: 'bold', verticalAlign: 'middle', fill: theme.ink }),
    placed.length === 0 &&
      paragraph(note, body, { size: 15, minSize: 11, align: 'centre', verticalAlign: 'middle', fill: theme.muted }),
    ...placed.map(([chip, place]) => drawChip(chip, place, theme)),
    ...(pages.length > 1 ? drawPager(page, pages.length, box, theme) : []),
  ]);
}
