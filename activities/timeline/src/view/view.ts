import {
  type Box,
  centreOf,
  type Child,
  circle,
  group,
  type GroupNode,
  memo,
  mix,
  outlineOf,
  overlaps,
  paragraph,
  type Point,
  polyline,
  rect,
  type Scene,
  scene,
  text,
  translate,
} from '@tortile/core';
import { card, easeOut, phase, type Theme, numberIn } from '@tortile/engine/view';
import { spanText, yearText } from '../cards/card.ts';
import { boxBetween, verdictMark } from './marks.ts';
import type { TimelineFrame } from '../types.ts';
import { gapText, type Laid, type TimelineSeen } from '../rules/rules.ts';
import { topicOf } from '../cards/topics.ts';
import { gapBox, gapUnder, layoutOf, rowBox, rowHeight, type Strip, stripAt, stripOf, thumbBox } from './layout.ts';
import { scores, table } from './panel.ts';

const yearWidth = 78;
const spine = 5 + yearWidth / 2;

type Verdict = 'right' | 'missed' | 'none';

const rowFace = memo(
  (
    theme: Theme,
    event: string,
    year: string,
    topic: string | undefined,
    verdict: Verdict,
    width: number,
  ): GroupNode => {
    const box = { x: 0, y: 0, width, height: rowHeight };
    const tag = { x: 5, y: 5, width: yearWidth, height: rowHeight - 10 };
    const words = {
      x: yearWidth + 14,
      y: 2,
      width: width - yearWidth - (verdict === 'none' ? 20 : 44),
      height: rowHeight - 4,
    };
    const font = { verticalAlign: 'middle', fill: theme.ink, minSize: 7 } as const;
    return group([
      card(box, theme),
      rect({ ...tag, radius: 8, fill: mix(theme.surface, theme.hues[topicOf(topic).hue], 0.36) }),
      paragraph(year, { ...tag, x: 8, width: yearWidth - 6 }, { ...font, size: 18, weight: 'bold', align: 'centre' }),
      paragraph(event, words, { ...font, size: width > 420 ? 17 : 15 }),
      verdict !== 'none' &&
        rect({ ...box, radius: 12, stroke: verdict === 'right' ? theme.good : theme.bad, strokeWidth: 2 }),
      verdict !== 'none' && verdictMark(verdict === 'right', { x: width - 17, y: rowHeight / 2 }, theme),
    ]);
  },
  128,
);

function row({ id, event, year, topic, tried }: Laid, box: Box, { last }: TimelineSeen, theme: Theme): GroupNode {
  const verdict = tried ? 'missed' : id === last?.id ? 'right' : 'none';
  return group([rowFace(theme, event, yearText(year), topic, verdict, Math.round(box.width))], {
    transform: translate(box.x, box.y),
    id: `laid:${id}`,
    label: `${yearText(year)}: ${event}${tried ? ', missed' : ''}`,
  });
}

function gapButton({ line }: TimelineSeen, gap: number, box: Box, lit: boolean, theme: Theme): GroupNode {
  const x = box.x + spine;
  const { y } = centreOf(box);
  const pen = { stroke: lit ? theme.onAccent : theme.accent, strokeWidth: 2, cap: 'round', join: 'round' } as const;
  const where = gapText(line, gap);
  const caption = gap === 0 ? 'Earlier' : gap === line.length ? 'Later' : spanText(line[gap - 1].year, line[gap].year);
  const fill = lit ? mix(theme.sunken, theme.highlight, 0.4) : theme.sunken;
  return group(
    [
      rect({ ...box, y: box.y + 2, height: box.height - 2, radius: 10, fill }),
      rect({ x: x - 2, y: box.y + 2, width: 4, height: box.height - 2, fill: theme.line }),
      circle({ x, y, radius: 11, fill: lit ? theme.accent : theme.surface, stroke: theme.accent, strokeWidth: 1.5 }),
      polyline([x - 5, y, x + 5, y], pen),
      polyline([x, y - 5, x, y + 5], pen),
      text(lit ? `Place it ${where}` : caption, {
        x: box.x + yearWidth + 14,
        y: y + 1,
        size: 14,
        baseline: 'middle',
        ...(lit ? { weight: 'bold', fill: theme.ink } : { fill: theme.muted }),
      }),
    ],
    { id: `gap:${gap}`, label: `Place it ${where}` },
  );
}

/** Once the game is over, the gap under a missed card says where it was tried. */
function missNote({ tried }: Laid, { x, y, width }: Box, theme: Theme): Child {
  const font = { size: 14, minSize: 9, weight: 'bold', fill: theme.bad, verticalAlign: 'middle' } as const;
  const box = { x: x + yearWidth + 14, y: y + 3, width: width - yearWidth - 14, height: 22 };
  return tried !== undefined && paragraph(`Tried ${tried}`, box, font);
}

function gaps(seen: TimelineSeen, strip: Strip, { ui, hint, hover, cursor, theme }: TimelineFrame): Child[] {
  if (seen.hand.length === 0) return seen.line.map((laid, index) => missNote(laid, gapBox(strip, index + 1), theme));
  const aimed = ui.drag?.what === 'card' ? gapUnder(strip, ui.drag.at) : numberIn(cursor ?? hover, 'gap:');
  const hinted = hint?.action.type === 'place' ? hint.action.gap : undefined;
  return Array.from({ length: strip.cards + 1 }, (_, gap) => {
    const box = gapBox(strip, gap);
    return overlaps(box, strip.box) && gapButton(seen, gap, box, gap === aimed || gap === hinted, theme);
  });
}

/** A card in the hand rides above the pointer, so that a finger hides neither it nor the gap. */
function carriedBox(at: Point, strip: Strip, frameWidth: number): Box {
  const width = Math.min(gapBox(strip, 0).width, 340);
  const x = Math.max(2, Math.min(at.x - width / 2, frameWidth - width - 2));
  return { x, y: at.y - rowHeight - 16, width, height: rowHeight };
}

/** The latest card flies to the gap that was chosen, and, if that was wrong, on to its own. */
function flight(seen: TimelineSeen, frame: TimelineFrame, before: Strip, home: Box): Box {
  const { ui, progress, width } = frame;
  const { last, players } = seen;
  const from = carriedBox(ui.dropped ?? centreOf(layoutOf(frame, players.length).card), before, width);
  if (!last || last.right) return boxBetween(from, home, easeOut(progress));
  const tried = { ...home, y: centreOf(gapBox(before, last.gap)).y - rowHeight / 2 };
  const shake = Math.sin(phase(progress, 0.25, 0.55) * Math.PI * 4) * 7;
  const box = boxBetween(
    boxBetween(from, tried, easeOut(phase(progress, 0, 0.25))),
    home,
    easeOut(phase(progress, 0.55, 1)),
  );
  return { ...box, x: box.x + shake };
}

export function viewFull(seen: TimelineSeen, frame: TimelineFrame): Scene {
  const { width, height, theme, ui, previous, progress } = frame;
  const { line, last, hand } = seen;
  const layout = layoutOf(frame, seen.players.length);
  const { list } = layout;
  const after = stripOf(seen, frame);
  const moving = progress < 1 && previous?.line.length === line.length - 1;
  const before = moving ? stripAt(list, line.length - 1, ui.scroll?.offset ?? after.offset) : after;
  const share = moving ? easeOut(phase(progress, last?.right ? 0 : 0.55, 1)) : 1;
  const newest = moving ? line.findIndex(({ id }) => id === last?.id) : line.length;
  const rows = line.map((laid, index) => {
    const box = boxBetween(rowBox(before, index - Number(index > newest)), rowBox(after, index), share);
    return index !== newest && overlaps(box, list) && row(laid, box, seen, theme);
  });
  const x = gapBox(after, 0).x + spine;
  const carried = ui.drag?.what === 'card' && hand.length > 0 ? carriedBox(ui.drag.at, after, width) : undefined;
  const well = rect({ ...list, radius: 14, fill: theme.sunken });
  return scene({ width, height, background: theme.page, label: `Timeline: ${seen.name}` }, [
    ...scores(seen, layout.scores, theme),
    ...table(seen, layout, theme, carried ? 0.35 : share),
    well,
    group(
      [
        polyline([x, list.y, x, list.y + list.height], { stroke: theme.line, strokeWidth: 4 }),
        group(gaps(seen, after, frame), { opacity: moving ? phase(progress, 0.8, 1) : 1 }),
        ...rows,
      ],
      { clip: outlineOf(well) },
    ),
    after.most > 0 && rect({ ...thumbBox(after), radius: 4.5, fill: theme.muted }),
    moving && line[newest] && row(line[newest], flight(seen, frame, before, rowBox(after, newest)), seen, theme),
    carried &&
      group([rowFace(theme, hand[0].event, '?', hand[0].topic, 'none', carried.width)], {
        transform: translate(carried.x, carried.y),
      }),
  ]);
}
