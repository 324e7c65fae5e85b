import { type Box, group, type GroupNode, measureText, text } from '@tortile/core';
import { card, clamp, type Theme } from '@tortile/engine/view';

/** A caption, its value, and the value's colour if it is not the ink. */
export type Figure = readonly [caption: string, value: string, fill?: string];

/** A card with figures such as the time and the score: in a row, or in a column where that gives each more room. */
export function drawFigures(figures: readonly Figure[], box: Box, theme: Theme): GroupNode {
  const isColumn = box.height / figures.length >= 42;
  const width = isColumn ? box.width : box.width / figures.length;
  const pitch = isColumn ? box.height / figures.length : box.height;
  const height = Math.min(pitch, 56);
  const parts = figures.flatMap(([caption, value, fill = theme.ink], i) => {
    const x = box.x + width * (isColumn ? 0.5 : i + 0.5);
    const y = box.y + (isColumn ? i * pitch : 0) + (pitch - height) / 2;
    const fitting = (words: string): number => (width - 10) / measureText(words, { size: 1, weight: 'bold' });
    const captionSize = Math.min(clamp(height * 0.26, 11, 13), fitting(caption));
    const size = Math.min(height * 0.44, fitting(value));
    return [
      text(caption, { x, y: y + height * 0.36, size: captionSize, align: 'centre', fill: theme.muted }),
      text(value, { x, y: y + height * 0.82, size, weight: 'bold', align: 'centre', fill }),
    ];
  });
  return group([card(box, theme), ...parts], {
    label: figures.map(([caption, value]) => `${caption} ${value}`).join(', '),
  });
}
