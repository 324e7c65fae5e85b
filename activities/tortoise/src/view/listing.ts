import { type Box, group, type GroupNode, text, truncateText } from '@tortile/core';
import { linesBetween } from '../rules/language/lines.ts';

/** The first `count` lines in grey. Where they do not all fit, the latest do. */
export function listing(source: string, count: number, box: Box, size: number = 11): GroupNode {
  const step = Math.round(size * 1.25);
  const rows = Math.max(0, Math.floor(box.height / step));
  const lines = linesBetween(source, count - rows, count).map((line, row) => {
    const shown = truncateText(line.slice(0, 200).replaceAll('\t', '  ').trimEnd(), box.width, { size });
    return shown !== '' && text(shown, { x: box.x, y: box.y + row * step + size, size, fill: '#808080' });
  });
  return group(lines);
}
