import { type Box, contains, grow, type Point, type Size } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import type { TimelineFrame } from '../types.ts';
import type { TimelineSeen } from '../rules/rules.ts';

/** Cards keep their size however many there are: the timeline runs downwards, and scrolls. */
export const rowHeight = 50;
export const gapHeight = 36;
export const pitch = rowHeight + gapHeight;
export const barWidth = 26;
const padding = 6;

export interface Layout {
  readonly wide: boolean;
  readonly scores: Box;
  readonly card: Box;
  readonly list: Box;
}

/** A phone on its side has no height to spare for a card above the timeline. A party's scores need its whole width. */
function sideways({ width, height }: Size, players: number): Layout {
  const side = Math.round(width * 0.36);
  const scores = { x: 6, y: 4, width: players > 1 ? width - 12 : side, height: 46 };
  const top = scores.y + scores.height + 4;
  const listTop = players > 1 ? top : 4;
  return {
    wide: false,
    scores,
    card: { x: 6, y: top, width: side, height: height - top - 8 },
    list: { x: side + 14, y: listTop, width: width - side - 18, height: height - listTop - 4 },
  };
}

export function layoutOf({ width, height }: Size, players: number): Layout {
  if (height < 420 && width >= 480 && width < 680) return sideways({ width, height }, players);
  if (width < 680) {
    const isShort = height < 420;
    const scores = { x: 8, y: isShort ? 2 : 4, width: width - 16, height: players > 1 ? 46 : isShort ? 24 : 34 };
    const card = { ...scores, y: scores.y + scores.height + (isShort ? 4 : 6), height: isShort ? 76 : 98 };
    const top = card.y + card.height + (isShort ? 6 : 10);
    return { wide: false, scores, card, list: { x: 4, y: top, width: width - 8, height: height - top - 4 } };
  }
  const across = Math.min(width, 1000) - 24;
  const x = (width - across) / 2;
  const side = Math.max(256, Math.round(across * 0.36));
  const cardHeight = Math.min(300, height - 120);
  const y = Math.max(12, (height - cardHeight - 110) / 2);
  return {
    wide: true,
    scores: { x, y, width: side, height: 50 },
    card: { x: x + 12, y: y + 66, width: side - 24, height: cardHeight },
    list: { x: x + side + 20, y: 8, width: across - side - 20, height: height - 16 },
  };
}

/** The timeline's window: its box, how many cards it has, and how far down them it looks. */
export interface Strip {
  readonly box: Box;
  readonly cards: number;
  readonly offset: number;
  /** The largest offset. It is negative when everything fits. */
  readonly most: number;
}

/** A strip scrolled as near to `offset` as it goes. A short timeline is centred. */
export function stripAt(box: Box, cards: number, offset: number): Strip {
  const most = cards * pitch + gapHeight + 2 * padding - box.height;
  return { box, cards, most, offset: most < 0 ? most / 2 : clamp(offset, 0, most) };
}

export function gapBox({ box, offset, most }: Strip, gap: number): Box {
  const width = box.width - 8 - (most > 0 ? barWidth : 8);
  return { x: box.x + 8, y: box.y + padding + gap * pitch - offset, width, height: gapHeight };
}

export function rowBox(strip: Strip, index: number): Box {
  const gap = gapBox(strip, index);
  return { ...gap, y: gap.y + gapHeight, height: rowHeight };
}

/** The strip scrolled just enough to show a gap or a card, with its neighbours. */
export function reveal(strip: Strip, target: Box): Strip {
  const { box, cards, offset } = strip;
  const room = Math.min(pitch, (box.height - target.height) / 2);
  const shift = clamp(0, target.y + target.height + room - box.y - box.height, target.y - room - box.y);
  return stripAt(box, cards, offset + shift);
}

/** The strip as the player left it, or, after a move, showing where the card went. */
export function stripOf({ line, last, players }: TimelineSeen, frame: TimelineFrame): Strip {
  const { scroll } = frame.ui;
  const isCurrent = scroll?.cards === line.length;
  const strip = stripAt(layoutOf(frame, players.length).list, line.length, scroll?.offset ?? 0);
  if (frame.hint?.action.type === 'place' && !(isCurrent && scroll.sawHint))
    return reveal(strip, gapBox(strip, frame.hint.action.gap));
  if (isCurrent) return strip;
  return reveal(
    strip,
    rowBox(
      strip,
      line.findIndex(({ id }) => id === last?.id),
    ),
  );
}

export function nearestGap(strip: Strip, y: number): number {
  return clamp(Math.round((y - gapBox(strip, 0).y - gapHeight / 2) / pitch), 0, strip.cards);
}

/** The gap that a card let go at a point would fall into. */
export function gapUnder(strip: Strip, point: Point): number | undefined {
  return contains(grow(strip.box, 2), point) ? nearestGap(strip, point.y) : undefined;
}

/** The scroll bar's thumb. */
export function thumbBox({ box, offset, most }: Strip): Box {
  const track = box.height - 16;
  const height = Math.max(44, (track * box.height) / (box.height + most));
  return { x: box.x + box.width - 17, y: box.y + 8 + ((track - height) * offset) / most, width: 9, height };
}
