import {
  type Box,
  centreOf,
  type Child,
  fade,
  group,
  InputError,
  measureText,
  mix,
  paragraph,
  path,
  PathBuilder,
  polygon,
  polyline,
  rect,
  type Scene,
  scene,
  type SceneNode,
  text,
  truncateText,
} from '@tortile/core';
import { card, clamp, type Hue, type Surface, type Theme } from '@tortile/engine/view';
import { formatList, type ListItem } from '@tortile/lists';
import type { Tile, Trace } from '../rules/trace.ts';

/** The tiles of a list that fit across the picture. */
interface Row {
  readonly first: number;
  readonly end: number;
  boxOf(index: number): Box;
}

const hues: readonly Hue[] = ['orange', 'teal', 'purple', 'blue', 'pink', 'green', 'yellow', 'red'];

const itemOf = (tile: Tile): ListItem => (Array.isArray(tile) ? tile[1] : tile);
const leastFontSize = 12;
const tilePadding = 12;

/** Words keep their quotes, so that 1 and "1" differ. */
const captionOf = (tile: Tile): string =>
  Array.isArray(tile) ? `${tile[0]} × ${formatList(tile[1])}` : formatList(tile);
const widthOf = (caption: string, size: number): number => measureText(caption.slice(0, 200), { size, weight: 'bold' });

/** A row of tiles as wide as its longest caption needs. If they do not all fit, it slides to keep `focus` in sight. */
function layOutRow(space: Box, tiles: readonly Tile[], focus: number): Row {
  const { length } = tiles;
  const widest = Math.max(0, ...tiles.map((tile) => widthOf(captionOf(tile), 1)));
  const pitchAt = (size: number): number => (widest * size + tilePadding) / 0.9;
  const least = Math.max(34, pitchAt(leastFontSize));
  const most = Math.max(space.height * 1.1, pitchAt(space.height * 0.42));
  const count = Math.max(1, Math.min(length, Math.floor(space.width / least)));
  const pitch = Math.min(most, space.width / count);
  const first = clamp(focus - Math.ceil(count * 0.7), 0, Math.max(0, length - count));
  const left = space.x + (space.width - pitch * count) / 2;
  const gap = pitch / 20;
  return {
    first,
    end: first + count,
    boxOf: (index) => ({ ...space, x: left + (index - first) * pitch + gap, width: pitch - 2 * gap }),
  };
}

/** A tile with no hue has not been reached. */
function drawTile(tile: Tile, box: Box, hue: string | undefined, isStruck: boolean, theme: Theme): SceneNode {
  const { x, y, width, height } = box;
  const fill = hue && !isStruck ? mix(theme.surface, hue, 0.22) : theme.sunken;
  const caption = captionOf(tile);
  const size = clamp((width - tilePadding) / widthOf(caption, 1), leastFontSize, height * 0.42);
  const font = { size, weight: 'bold', align: 'centre', baseline: 'middle' } as const;
  return group([
    rect({ ...box, radius: height / 5, fill, stroke: hue ?? theme.line, strokeWidth: 2.5 }),
    isStruck &&
      polyline([x + 5, y + height - 5, x + width - 5, y + 5], { stroke: theme.bad, strokeWidth: 2.5, cap: 'round' }),
    text(truncateText(caption.slice(0, 200), width - 6, font), {
      ...font,
      ...centreOf(box),
      fill: hue && !isStruck ? theme.ink : theme.muted,
    }),
  ]);
}

function drawRibbon(from: Box, first: Box, last: Box, fill: string): SceneNode {
  const [top, bottom] = [from.y + from.height - 4, first.y + 4];
  const middle = (top + bottom) / 2;
  const [left, right, lowLeft, lowRight] = [from.x + 4, from.x + from.width - 4, first.x + 4, last.x + last.width - 4];
  const outline = new PathBuilder()
    .moveTo(left, top)
    .bezierCurveTo(left, middle, lowLeft, middle, lowLeft, bottom)
    .lineTo(lowRight, bottom);
  return path(outline.bezierCurveTo(lowRight, middle, right, middle, right, top).closePath().build(), { fill });
}

function drawRow(
  tiles: readonly Tile[],
  row: Row,
  theme: Theme,
  draw: (tile: Tile, index: number) => SceneNode,
): Child[] {
  const more = (box: Box, x: number): SceneNode =>
    text('…', { x, y: box.y + box.height / 2, align: 'centre', fill: theme.muted });
  const [first, last] = [row.boxOf(row.first), row.boxOf(row.end - 1)];
  return [
    ...tiles.slice(row.first, row.end).map((tile, index) => draw(tile, row.first + index)),
    row.first > 0 && more(first, first.x - 11),
    row.end < tiles.length && more(last, last.x + last.width + 11),
  ];
}

function drawTrace({ input, after }: Trace, steps: number, board: Box, theme: Theme): Child[] {
  const { output, links, rest } = after(steps);
  const items = [...new Set(input.map(itemOf))];
  const hueOf = (tile: Tile): string => theme.hues[hues[items.indexOf(itemOf(tile)) % hues.length]];
  const height = clamp(Math.min(board.width / 9, board.height / 6), 40, 72);
  const band = (y: number): Box => ({ x: board.x + 24, y, width: board.width - 48, height });
  const [topY, bottomY] = [board.y + 62, board.y + board.height - 52 - height];
  const whole = after(input.length).output;
  const top = layOutRow(band(topY), input, steps);
  const bottom = layOutRow(band(bottomY), rest ? input : whole, output.length);

  const ribbons = links.map(([first, count], index) => {
    const [from, to] = [Math.max(first, bottom.first), Math.min(first + count, bottom.end) - 1];
    if (index < top.first || index >= top.end || to < from) return undefined;
    const fill = fade(hueOf(input[index]), index === steps - 1 ? 0.55 : 0.22);
    return drawRibbon(top.boxOf(index), bottom.boxOf(from), bottom.boxOf(to), fill);
  });
  const heading = (words: string, y: number): SceneNode =>
    text(words, { x: board.x + board.width / 2, y, size: 16, weight: 'bold', align: 'centre', fill: theme.muted });
  const current = top.boxOf(steps - 1);
  const pointer = current.x + current.width / 2;
  return [
    heading(rest ? 'The list as it was' : 'The list', board.y + 30),
    heading(rest ? 'The same list, changed in place' : 'The result: a new list', board.y + board.height - 20),
    ...ribbons,
    ...drawRow(input, top, theme, (tile, index) =>
      drawTile(tile, top.boxOf(index), index < steps ? hueOf(tile) : undefined, links[index]?.[1] === 0, theme),
    ),
    ...drawRow([...output, ...(rest ?? [])], bottom, theme, (tile, index) =>
      drawTile(tile, bottom.boxOf(index), index < output.length ? hueOf(tile) : undefined, false, theme),
    ),
    steps > 0 && polygon([pointer - 9, topY - 18, pointer + 9, topY - 18, pointer, topY - 6], { fill: theme.ink }),
  ];
}

/** A function's input above its output, after some steps, with ribbons from each tile to what it made. */
export function viewTrace(trace: Trace | InputError, steps: number, { width, height, theme }: Surface): Scene {
  const tall = Math.min(height - 6, 440);
  const board = { x: 1, y: (height - 2 - tall) / 2, width: width - 2, height: tall };
  const backing = card({ ...board, y: 1, height: height - 4 }, theme);
  const page = { width, height, background: theme.page };
  if (trace instanceof InputError) {
    const note = paragraph('Mend the list to see it drawn.', board, {
      align: 'centre',
      verticalAlign: 'middle',
      fill: theme.muted,
    });
    return scene({ ...page, label: 'No list' }, [backing, note]);
  }
  const done = Math.min(steps, trace.input.length);
  const label = `The result so far: ${formatList(trace.after(done).output.slice(0, 40))}`;
  return scene({ ...page, label }, [backing, ...drawTrace(trace, done, board, theme)]);
}
