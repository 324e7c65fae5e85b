import { centreOf, contains, type Point } from '@tortile/core';
import { clamp, type Input, type KeyInput, type PointerInput, numberIn } from '@tortile/engine/view';
import type { TimelineFrame, TimelineIntent, Ui } from './types.ts';
import type { TimelineSeen } from './rules/rules.ts';
import {
  barWidth,
  gapBox,
  gapUnder,
  layoutOf,
  nearestGap,
  pitch,
  reveal,
  type Strip,
  stripAt,
  stripOf,
  thumbBox,
} from './view/layout.ts';

const keySteps: Readonly<Record<string, number | undefined>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -5,
  PageDown: 5,
  Home: -1000,
  End: 1000,
};

/** How near the top or the bottom a dragged card makes the timeline scroll. */
const edge = 44;

/** The wheel arrives as a zoom. This turns it back into about the pixels that it would scroll a page by. */
const wheelReach = 550;

interface Table {
  readonly seen: TimelineSeen;
  readonly frame: TimelineFrame;
  readonly strip: Strip;
}

function scrolled({ strip, frame }: Table, offset: number = strip.offset): Ui {
  const { box, cards } = strip;
  return { scroll: { offset: stripAt(box, cards, offset).offset, cards, sawHint: frame.hint !== undefined } };
}

function placeIn(table: Table, gap: number | undefined, dropped?: Point): TimelineIntent {
  const card = table.seen.hand.at(0);
  if (!card || gap === undefined) return { ui: scrolled(table) };
  return { action: { type: 'place', card: card.id, gap }, ui: { ...scrolled(table), dropped } };
}

function moveCursor(table: Table, { key }: KeyInput): TimelineIntent {
  const { seen, frame, strip } = table;
  const step = keySteps[key];
  if (step === undefined) return undefined;
  if (seen.hand.length === 0) return { ui: scrolled(table, strip.offset + step * pitch) };
  const cursor = numberIn(frame.cursor, 'gap:');
  const inSight = cursor !== undefined && contains(strip.box, centreOf(gapBox(strip, cursor)));
  const gap = clamp((inSight ? cursor : nearestGap(strip, centreOf(strip.box).y)) + step, 0, strip.cards);
  return { cursor: `gap:${gap}`, ui: scrolled(table, reveal(strip, gapBox(strip, gap)).offset) };
}

function grab({ seen, frame, strip }: Table, at: Point): 'card' | 'list' | 'bar' | undefined {
  const { box, most } = strip;
  if (seen.hand.length > 0 && contains(layoutOf(frame, seen.players.length).card, at)) return 'card';
  if (!contains(box, at)) return undefined;
  return most > 0 && at.x > box.x + box.width - barWidth ? 'bar' : 'list';
}

function offsetWhileDragging(strip: Strip, drag: NonNullable<Ui['drag']>, { y, start }: PointerInput): number {
  const { box, offset, most } = strip;
  if (drag.what === 'list') return drag.offset + start.y - y;
  if (drag.what === 'bar') {
    const { height } = thumbBox(strip);
    return (most * (y - box.y - height / 2)) / (box.height - height);
  }
  // Only a push towards the edge scrolls, so that a card can come in from above without moving the timeline.
  const push = y - drag.at.y;
  const atEdge = push < 0 ? y < box.y + edge : y > box.y + box.height - edge;
  return atEdge ? offset + push * 5 : offset;
}

function dragging(table: Table, input: PointerInput): TimelineIntent {
  const { strip, frame } = table;
  const at = { x: input.x, y: input.y };
  const what = input.type === 'down' ? grab(table, at) : undefined;
  const drag = input.type === 'down' ? what && { what, at, offset: strip.offset } : frame.ui.drag;
  if (!drag) return undefined;
  if (input.type === 'cancel') return { ui: scrolled(table) };
  if (input.type === 'up') return placeIn(table, drag.what === 'card' ? gapUnder(strip, at) : undefined, at);
  return { ui: { ...scrolled(table, offsetWhileDragging(strip, drag, input)), drag: { ...drag, at } } };
}

export function controlFull(seen: TimelineSeen, input: Input, frame: TimelineFrame): TimelineIntent {
  const table = { seen, frame, strip: stripOf(seen, frame) };
  switch (input.type) {
    case 'press': {
      const gap = numberIn(input.id, 'gap:');
      if (gap !== undefined) return placeIn(table, gap);
      const opened = numberIn(input.id, 'laid:');
      if (opened !== undefined) return { ui: { ...scrolled(table), opened } };
      return input.id === 'card'
        ? { say: 'Drag the card into the timeline, or choose the gap where it belongs.' }
        : undefined;
    }
    case 'key':
      return moveCursor(table, input);
    case 'zoom':
      return table.strip.most > 0
        ? { ui: scrolled(table, table.strip.offset - input.dy - Math.log(input.factor) * wheelReach) }
        : undefined;
    case 'down':
    case 'move':
    case 'up':
    case 'cancel':
      return dragging(table, input);
    default:
      return undefined;
  }
}
