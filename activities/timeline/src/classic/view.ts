import {
  type Box,
  type Child,
  grow,
  group,
  type GroupNode,
  paragraph,
  polyline,
  rect,
  type Scene,
  scene,
  text,
  translate,
} from '@tortile/core';
import { easeOut, sceneButton, type Theme } from '@tortile/engine/view';
import { yearText } from '../cards/card.ts';
import { boxBetween, verdictMark } from '../view/marks.ts';
import type { TimelineFrame } from '../types.ts';
import type { TimelineSeen } from '../rules/rules.ts';
import { enlarged, face } from './face.ts';
import { halves, inside, placesOf } from './layout.ts';

function sideButton(side: 'before' | 'after', box: Box, theme: Theme): GroupNode {
  const way = side === 'before' ? -1 : 1;
  const x = box.x + box.width / 2 + way * (box.width / 2 - (box.width < 100 ? 8 : 14));
  const y = box.y + box.height / 2;
  const arrow = [x - way * 6, y - 6, x, y, x - way * 6, y + 6];
  return group([
    sceneButton(side === 'before' ? 'Before' : 'After', box, theme, {
      id: side,
      label: `Try it ${side}`,
      primary: true,
    }),
    polyline(arrow, { stroke: theme.onAccent, strokeWidth: 2.5, cap: 'round', join: 'round' }),
  ]);
}

/** The score, between the two buttons that stand for the arrow keys. */
function bar({ players, last }: TimelineSeen, { width, theme }: TimelineFrame, y: number, ready: boolean): Child[] {
  const x = width / 2;
  const button = { y: y - 22, width: Math.min(108, x - 68), height: 44 };
  return [
    text(`Score: ${players[0].score}`.replace('-', '−'), {
      x,
      y,
      size: 20,
      weight: 'bold',
      fill: theme.ink,
      align: 'centre',
      baseline: 'middle',
    }),
    ready && sideButton('before', { ...button, x: x - 64 - button.width }, theme),
    ready && sideButton('after', { ...button, x: x + 64 }, theme),
    !ready && last && verdictMark(last.right, { x: x + 68, y }, theme),
  ];
}

function hintMark({ line }: TimelineSeen, { hint, theme }: TimelineFrame, places: Map<number, Box>): Child[] {
  if (hint?.action.type !== 'place') return [];
  const { card: id, gap } = hint.action;
  const held = places.get(id);
  const beside = places.get(line[Math.min(gap, line.length - 1)].id);
  if (!held || !beside) return [];
  const x = gap < line.length ? beside.x - 7 : beside.x + beside.width + 1;
  return [
    rect({ ...grow(held, 2), radius: 12, stroke: theme.highlight, strokeWidth: 4, dash: [8, 5] }),
    rect({ ...beside, x, width: 6, radius: 3, fill: theme.highlight }),
  ];
}

export function viewClassic(seen: TimelineSeen, frame: TimelineFrame): Scene {
  const { width, height, theme, ui, hover, previous, progress } = frame;
  const { line, hand, last } = seen;
  const places = placesOf(seen, frame);
  const before = previous && progress < 1 ? placesOf(previous, frame) : places;
  const draw = (kind: 'line' | 'hand', id: number, event: string, year: string): Child => {
    const to = places.get(id);
    if (!to) return undefined;
    const box = boxBetween(before.get(id) ?? to, to, easeOut(progress));
    const shake = last?.id === id && !last.right ? Math.sin(progress * Math.PI * 6) * 9 * (1 - progress) : 0;
    const selected = id === (kind === 'line' ? ui.laid : ui.held);
    const look = selected ? 'selected' : hover === `${kind}:${id}` ? 'hovered' : 'plain';
    return group([face(theme, event, year, look, box.width, box.height)], {
      transform: translate(box.x + shake, box.y),
      id: `${kind}:${id}`,
      label: `${event}, ${year || 'in your hand'}${selected ? ', selected' : ''}`,
    });
  };
  const [top, bottom] = halves(seen, frame);
  const readable = (kind: 'line' | 'hand', id: number, event: string, year: string): Child => {
    const place = id === (kind === 'line' ? ui.laid : ui.held) && places.get(id);
    const large = place && enlarged(theme, event, year, place, inside(kind === 'line' ? top : bottom));
    return large && group([large], { id: `put-back:${kind}`, label: `Put back ${event}` });
  };
  const caption = { x: 16, size: 13, weight: 'bold', fill: theme.muted, baseline: 'middle' } as const;
  const ready = hand.some(({ id }) => id === ui.held) && line.some(({ id }) => id === ui.laid);
  const done = { size: 30, weight: 'bold', fill: theme.accent, align: 'centre', verticalAlign: 'middle' } as const;
  return scene({ width, height, background: theme.page, label: 'Timeline, classic rules' }, [
    ...[top, bottom].map((half) => rect({ ...grow(half, -3), radius: 14, fill: theme.sunken })),
    text('Timeline, earliest first', { ...caption, y: 17 }),
    text('Your hand', { ...caption, y: bottom.y + 17 }),
    ...bar(seen, frame, (top.height + bottom.y) / 2, ready),
    ...line.map(({ id, event, year }) => draw('line', id, event, yearText(year))),
    ...hand.map(({ id, event }) => draw('hand', id, event, '')),
    hand.length === 0 && paragraph('Every card is in its place', grow(bottom, -24), done),
    ...hintMark(seen, frame, places),
    ...line.map(({ id, event, year }) => readable('line', id, event, yearText(year))),
    ...hand.map(({ id, event }) => readable('hand', id, event, '')),
  ]);
}
