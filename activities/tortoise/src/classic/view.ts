import {
  type Box,
  centreOf,
  type Child,
  group,
  type GroupNode,
  memo,
  outlineOf,
  rect,
  type Scene,
  scene,
  text,
  transformPoint,
} from '@tortile/core';
import { card, type Surface, type Theme } from '@tortile/engine/view';
import { extentOf } from '../view/extent.ts';
import { inkAt } from '../view/layers.ts';
import { listing } from '../view/listing.ts';
import { momentAt } from '../view/moment.ts';
import { isDark, triangle } from '../view/tortoise.ts';
import type { TortoiseClassicDocument } from '../types.ts';
import { boxCommands, linesRun, runClassic } from './document.ts';

/** The surface, and what is going on over it. */
export interface ClassicFrame extends Surface {
  /** How far the latest line has got, from 0 to 1; 1 unless given. */
  readonly progress?: number;
  /** The id of the box under the mouse. A box's id is the command that it inserts. */
  readonly hover?: string;
}

const margin = 8;
const gap = 6;
const boxHeight = 48;

/** On a narrow screen the boxes take two rows, so that each is wide enough for a finger. */
const rowsAt = (width: number): number => (width < 500 ? 2 : 1);

function commandBox(command: string, box: Box, theme: Theme, isHovered: boolean): GroupNode {
  const [verb, value] = command.split(' ');
  const fill = verb === 'move' ? theme.surface : value === 'none' ? 'white' : value;
  const ink = verb === 'move' ? theme.ink : isDark(fill) ? 'white' : 'black';
  const size = verb === 'move' ? 20 : box.width < 52 ? 12 : 14;
  return group(
    [
      card(box, theme, { fill, radius: 10 }),
      isHovered && rect({ ...box, radius: 10, stroke: theme.ink, strokeWidth: 2.5 }),
      text(value, { ...centreOf(box), size, weight: 'bold', fill: ink, align: 'centre', baseline: 'middle' }),
    ],
    { id: command, label: `Insert ${command}` },
  );
}

const boxes = memo((width: number, top: number, theme: Theme, hover: string | undefined) => {
  const across = boxCommands.length / rowsAt(width);
  const pitch = (width - 2 * margin + gap) / across;
  const placed = boxCommands.map((command, i) => {
    const [x, y] = [margin + (i % across) * pitch, top + Math.floor(i / across) * (boxHeight + gap)];
    return commandBox(command, { x, y, width: pitch - gap, height: boxHeight }, theme, command === hover);
  });
  return group(placed);
}, 16);

const listingOn = memo((document: TortoiseClassicDocument, width: number, height: number) => {
  const box = { x: margin + 12, y: margin + 8, width: width / 2, height: height - 16 };
  return listing(document.source, linesRun(document), box, width < 560 ? 11 : 13);
}, 2);

/** True size, unless the drawing would then leave the paper. The origin stays at the centre. */
const zoomFor = memo((document: TortoiseClassicDocument, width: number, height: number) => {
  const { recording } = runClassic(document);
  const box = extentOf(recording.trail, momentAt(recording, recording.steps));
  const fits = (room: number, low: number, length: number): number =>
    Math.max(1, room / 2 - 14) / Math.max(Math.abs(low), Math.abs(low + length));
  return Math.min(1, fits(width, box.x, box.width), fits(height, box.y, box.height));
}, 2);

/** The course's page: the grey listing, the drawing so far, the triangle and the ten boxes. */
export function viewClassic(document: TortoiseClassicDocument, frame: ClassicFrame): Scene {
  const { width, height, theme, progress = 1, hover } = frame;
  const top = height - margin - rowsAt(width) * (boxHeight + gap) + gap;
  const paper = { x: margin, y: margin, width: width - 2 * margin, height: top - 2 * margin - 2 };
  const { recording, error } = runClassic(document);
  const isMoving = !error && recording.program.statements[document.line - 1] !== undefined;
  const moment = momentAt(recording, recording.steps - (isMoving ? 1 - progress : 0));
  const zoom = zoomFor(document, paper.width, paper.height);
  const centre = centreOf(paper);
  const transform = [zoom, 0, 0, zoom, centre.x, centre.y] as const;
  const corner = { x: paper.x + paper.width - 12, y: paper.y + 20 };
  const onPaper: Child[] = [
    listingOn(document, paper.width, paper.height),
    group([inkAt(recording.trail, moment, zoom)], { transform }),
    triangle(transformPoint(transform, { x: moment.x, y: -moment.y }), moment.heading, 'white'),
    zoom < 1 &&
      text(`${Math.max(1, Math.floor(zoom * 100))}% size`, { ...corner, size: 12, fill: '#666', align: 'right' }),
  ];
  return scene({ width, height, background: theme.page, label: 'Classic Tortoise' }, [
    card(paper, theme, { fill: 'white' }),
    group(onPaper, { clip: outlineOf(rect({ ...paper, radius: 12 })) }),
    boxes(width, top, theme, hover),
  ]);
}
