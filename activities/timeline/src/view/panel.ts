import {
  type Box,
  type Child,
  circle,
  group,
  type GroupNode,
  grow,
  mix,
  paragraph,
  rect,
  rotate,
  compose,
  text,
  translate,
  centreOf,
} from '@tortile/core';
import { card, countOf, type Theme } from '@tortile/engine/view';
import { heart } from './marks.ts';
import { headline, playerName } from '../rules/report.ts';
import { type Held, mostLives, type Player, type TimelineSeen } from '../rules/rules.ts';
import { topicOf } from '../cards/topics.ts';
import type { Layout } from './layout.ts';

const centred = { align: 'centre', verticalAlign: 'middle' } as const;

function hearts({ lives }: Player, x: number, y: number, size: number, theme: Theme): Child[] {
  return Array.from({ length: mostLives }, (_, life) =>
    heart(life < lives, { x: x + life * size * 2.5, y }, size, theme),
  );
}

function soloScore(player: Player, box: Box, theme: Theme): GroupNode {
  const { score, streak, lives } = player;
  const { x, y: middle } = centreOf(box);
  // Where the three do not fit in a row, the streak goes below.
  const isNarrow = box.width < 250;
  const y = isNarrow ? middle - 9 : middle;
  const font = { y, size: 18, weight: 'bold', baseline: 'middle' } as const;
  return group(
    [
      ...hearts(player, box.x + 24, y, 9, theme),
      text(`Streak ${streak}`, {
        ...font,
        x,
        y: isNarrow ? middle + 13 : y,
        size: isNarrow ? 14 : 16,
        align: 'centre',
        fill: streak >= 3 ? theme.accent : theme.muted,
      }),
      text(`Score ${score}`, { ...font, x: box.x + box.width - 12, align: 'right', fill: theme.ink }),
    ],
    { label: `Score ${score}, streak ${streak}, ${countOf(lives, 'life', 'lives')}` },
  );
}

function seatScore({ players, turn, hand }: TimelineSeen, seat: number, space: Box, theme: Theme): GroupNode {
  const width = space.width / players.length;
  const box = { ...space, x: space.x + seat * width + 2, width: width - 4 };
  const { score, lives } = players[seat];
  const active = seat === turn && hand.length > 0;
  const { x } = centreOf(box);
  const y = box.y + box.height - 15;
  const font = { weight: 'bold', baseline: 'middle', fill: active ? theme.ink : theme.muted } as const;
  return group(
    [
      rect({
        ...box,
        radius: 10,
        ...(active ? { fill: theme.surface, stroke: theme.accent, strokeWidth: 3 } : { fill: theme.sunken }),
      }),
      text(playerName(seat), { ...font, x, y: box.y + 13, size: 13, align: 'centre' }),
      ...hearts(players[seat], x - 21, y, 4.5, theme),
      text(`${score}`, { ...font, x: x + 18, y, size: 17, align: 'centre' }),
    ],
    { label: `${playerName(seat)}: score ${score}, ${countOf(lives, 'life', 'lives')}` },
  );
}

export function scores(seen: TimelineSeen, box: Box, theme: Theme): Child[] {
  const { players } = seen;
  return players.length === 1
    ? [soloScore(players[0], box, theme)]
    : players.map((_, seat) => seatScore(seen, seat, box, theme));
}

/** Whether a card has room for a foot below its words. */
const isTall = ({ width, height }: Box): boolean => height > 180 && width > 220;

/** A large card: a tinted band with a caption, and its words below. */
function bigCard(box: Box, tint: string, caption: string, words: string, theme: Theme): Child[] {
  const tall = isTall(box);
  const band = { ...grow(box, -5), height: tall ? 40 : 22 };
  const top = band.y + band.height;
  const body = { x: box.x + 14, y: top + 2, width: box.width - 28, height: box.y + box.height - top - (tall ? 64 : 6) };
  return [
    card(box, theme, { radius: 16 }),
    rect({ ...band, radius: 11, fill: mix(theme.surface, tint, 0.36) }),
    paragraph(caption, grow(band, -2), {
      ...centred,
      size: tall ? 16 : 13,
      minSize: 9,
      weight: 'bold',
      fill: theme.ink,
    }),
    paragraph(words, body, { ...centred, size: tall ? 27 : 20, minSize: 7, weight: 'bold', fill: theme.ink }),
  ];
}

function pile(box: Box, theme: Theme): Child[] {
  const { x, y } = centreOf(box);
  const tilted = (degrees: number): GroupNode =>
    group([card(box, theme, { fill: theme.sunken, radius: 16 })], {
      transform: compose(translate(x, y), rotate(degrees), translate(-x, -y)),
    });
  return [tilted(-3.5), tilted(2.5)];
}

function cardToPlay(seen: TimelineSeen, { event, topic }: Held, { card: box }: Layout, theme: Theme): GroupNode {
  const { name, hue } = topicOf(topic);
  const count = `${seen.line.length} of ${seen.dealt - 1}`;
  const seal = { x: box.x + box.width / 2, y: box.y + box.height - 36 };
  return group(
    [
      ...bigCard(box, theme.hues[hue], `${name} · ${count}`, event, theme),
      isTall(box) && circle({ ...seal, radius: 21, stroke: theme.hues[hue], strokeWidth: 2.5, dash: [5, 4] }),
      isTall(box) &&
        text('?', { ...seal, size: 24, weight: 'bold', fill: theme.muted, align: 'centre', baseline: 'middle' }),
    ],
    { id: 'card' },
  );
}

function result(seen: TimelineSeen, { card: box }: Layout, theme: Theme): GroupNode {
  const missed = seen.line.filter(({ tried }) => tried).length;
  const streak = Math.max(...seen.players.map(({ bestStreak }) => bestStreak));
  const tally = `${seen.line.length - 1 - missed} right, ${missed} missed`;
  const foot = { ...box, y: box.y + box.height - 60, height: 44 };
  return group([
    ...bigCard(box, theme.highlight, seen.name, `${headline(seen)}\n${tally}`, theme),
    isTall(box) && paragraph(`Best streak: ${streak}`, foot, { ...centred, size: 18, fill: theme.muted }),
  ]);
}

/** The card to play, on its pile; or the result. */
export function table(seen: TimelineSeen, layout: Layout, theme: Theme, opacity: number): Child[] {
  const held = seen.hand.at(0);
  return [
    ...(layout.wide && held ? pile(layout.card, theme) : []),
    group([held ? cardToPlay(seen, held, layout, theme) : result(seen, layout, theme)], { opacity }),
  ];
}
