import {
  group,
  InputError,
  measureText,
  PathBuilder,
  rect,
  type Scene,
  scene,
  type SceneNode,
  type Size,
  text,
  translate,
  truncateText,
} from '@tortile/core';
import { themes } from './theme.ts';
import { countOf } from './wording.ts';

/** One picture on a contact sheet. */
export interface SheetCell {
  readonly picture: Scene;
  /** Whose it is. It has a line of its own, so a long name never hides the caption. */
  readonly owner?: string;
  readonly caption: string;
  /** A word or two at the right of the caption. */
  readonly note?: string;
  readonly tone?: 'good' | 'bad';
}

const mostCells = 1000;
const gap = 16;
const lineHeight = 20;
const bold = { size: 15, weight: 'bold' } as const;

/** Refuses too many pictures for one sheet, before any is drawn. */
export function refuseLargeSheet(count: number, noun: string): void {
  if (count > mostCells)
    throw new InputError(
      `a contact sheet holds at most 1,000 ${noun}s, and this has ${countOf(count, noun)}. Choose fewer sets or files.`,
    );
}

/** Names from one download share their start, so a long one loses its middle. */
function shortened(name: string, width: number): string {
  if (measureText(name, bold) <= width) return name;
  const end = [...name].slice(-16).join('');
  return `${truncateText(name, width - measureText(end, bold), bold)}${end}`;
}

function thumbnail({ root, width, height, background = 'white' }: Scene, size: Size): SceneNode {
  const zoom = Math.min(size.width / width, size.height / height);
  const clip = new PathBuilder()
    .moveTo(0, 0)
    .lineTo(width, 0)
    .lineTo(width, height)
    .lineTo(0, height)
    .closePath()
    .build();
  const [x, y] = [Math.round((size.width - width * zoom) / 2), Math.round((size.height - height * zoom) / 2)];
  return group([rect({ x: 0, y: 0, width, height, fill: background }), root], {
    transform: [zoom, 0, 0, zoom, x, y],
    clip,
  });
}

/** Pictures in a grid, each fitted to `size` and labelled. `noun` says what they are, as in "attempt". It is about square, unless `across` gives the columns. */
export function drawSheet(cells: readonly SheetCell[], size: Size, noun: string, across?: number): Scene {
  const theme = themes.light;
  const lines = cells.some(({ owner }) => owner) ? 2 : 1;
  const step = { x: size.width + gap, y: size.height + 8 + lines * lineHeight + gap };
  const columns = across ?? Math.max(1, Math.min(cells.length, Math.max(3, Math.round(Math.sqrt(cells.length)))));
  const drawn = cells.map(({ picture, owner, caption, note = '', tone }, index) => {
    const y = size.height - 1 + lines * lineHeight;
    const font = owner ? { size: 15 } : bold;
    const noteStyle = tone ? { ...bold, fill: theme[tone] } : { size: 14, fill: theme.muted };
    const room = size.width - measureText(note, noteStyle) - 10;
    const parts = [
      thumbnail(picture, size),
      owner !== undefined && text(shortened(owner, size.width), { x: 0, y: y - lineHeight, ...bold, fill: theme.ink }),
      text(truncateText(caption, room, font), { x: 0, y, ...font, fill: theme.ink }),
      note !== '' && text(note, { x: size.width, y, align: 'right', ...noteStyle }),
    ];
    const transform = translate(gap + (index % columns) * step.x, gap + Math.floor(index / columns) * step.y);
    return group(parts, { transform, label: owner ? `${owner}: ${caption}` : caption });
  });
  const page = { width: gap + columns * step.x, height: gap + Math.ceil(cells.length / columns) * step.y };
  return scene({ ...page, background: theme.surface, label: countOf(cells.length, noun) }, drawn);
}
