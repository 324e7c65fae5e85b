import { type Box, group, type GroupNode, measureText, text } from '@tortile/core';
import { card, type Theme } from '@tortile/engine/view';

/** A caption, its value, and the value's colour if it is not the ink. */
export type Figure = readonly [caption: string, value: string, fill?: string];

/** A card with a row of figures, such as the time and the score. */
export function drawFigures(figures: readonly Figure[], box: Box, theme: Theme): GroupNode {
  const width = box.width / figures.length;
  const parts = figures.flatMap(([caption, value, fill = theme.ink], i) => {
    const x = box.x + width * (i + 0.5);
    const size = Math.min(box.height * 0.44, (width - 12) / measureText(value, { size: 1, weight: 'bold' }));
    return [
      text(caption, {
        x,
        y: box.y + box.height * 0.33,
        size: Math.min(13, box.height * 0.26),
        align: 'centre',
        fill: theme.muted,
      }),
      text(value, { x, y: box.y + box.height * 0.8, size, weight: 'bold', align: 'centre', fill }),
    ];
  });
  return group([card(box, theme), ...parts], {
    label: figures.map(([caption, value]) => `${caption} ${value}`).join(', '),
  });
}
