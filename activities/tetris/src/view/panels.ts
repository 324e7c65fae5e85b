import { type Box, group, type GroupNode, measureText, memo, text, type TextNode, translate } from '@tortile/core';
import { card, clockText, type Theme, withCommas } from '@tortile/engine/view';
import { drawShape, type Look } from './cells.ts';
import { hasLevels, isClassic, levelOf, lineGoal, modern, shapeOfKind, type TetrisSeen } from '../rules/state.ts';
import { trimShape } from '../rules/pieces.ts';
import type { TetrisOptions } from '../rules/setup.ts';

const captionHeight = 26;

function caption(words: string, x: number, y: number, theme: Theme): TextNode {
  return text(words, { x, y, size: 12, weight: 'bold', align: 'centre', baseline: 'middle', fill: theme.muted });
}

/** A card of pieces: the held one, or those to come. */
export const drawTray = memo(
  (box: Box, look: Look, theme: Theme, options: TetrisOptions, title: string, kinds: string): GroupNode => {
    const middle = box.x + box.width / 2;
    const list = kinds.split(',').filter(Boolean).map(Number);
    const slot = (box.height - captionHeight - 6) / list.length;
    const pieces = list.map((kind, index) => {
      const shape = trimShape(shapeOfKind(options, kind));
      const [rows, cols] = [shape.length, shape[0].length];
      const cell = Math.max(
        1,
        Math.floor(Math.min((box.width * 0.76) / Math.max(4, cols), slot / (Math.max(2, rows) + 0.7))),
      );
      const y = box.y + captionHeight + slot * (index + 0.5) - (rows * cell) / 2;
      const transform = translate(Math.round(middle - (cols * cell) / 2), Math.round(y));
      return group([drawShape(look, cell, kind, shape.join('/'))], { transform });
    });
    return group([card(box, theme), caption(title, middle, box.y + 16, theme), ...pieces]);
  },
  32,
);

const drawFigure = memo((box: Box, theme: Theme, count: number, index: number, name: string, value: string) => {
  const isBar = box.width > 2.5 * box.height;
  const [across, down] = isBar ? [count, 1] : [1, count];
  const [width, height] = [box.width / across, (box.height - 8) / down];
  const [x, y] = [box.x + width * ((index % across) + 0.5), box.y + 4 + height * ((index % down) + 0.5)];
  const font = { size: Math.min(28, height * 0.42), weight: 'bold' } as const;
  const size = font.size * Math.min(1, (width - 12) / measureText(value, font));
  return group([
    caption(name, x, y - font.size / 2 - 2, theme),
    text(value, { ...font, size, x, y: y + 8, align: 'centre', baseline: 'middle', fill: theme.ink }),
  ]);
}, 8);

const drawCard = memo((box: Box, theme: Theme) => card(box, theme));

/** The score, the lines, and the level or the clock. */
export function drawScore(seen: TetrisSeen, box: Box, theme: Theme): GroupNode {
  const { options, score, lines, time } = seen;
  const goal = lineGoal(options);
  const figures = [
    ['SCORE', withCommas(score)],
    ['LINES', goal ? `${lines}/${goal}` : withCommas(lines)],
  ];
  if (hasLevels(options)) figures.push(['LEVEL', `${levelOf(seen)}`]);
  else if (options.mode === 'ultra') figures.push(['TIME LEFT', clockText(modern.ultraTime - time + 999)]);
  else figures.push(isClassic(seen) ? ['PIECES', withCommas(seen.placed)] : ['TIME', clockText(time)]);
  return group([
    drawCard(box, theme),
    ...figures.map(([name, value], index) => drawFigure(box, theme, figures.length, index, name, value)),
  ]);
}
