import { type Box, group, memo, mix, points, type SceneNode, text } from '@tortile/core';
import { card, type Theme, withCommas } from '@tortile/engine/view';
import { type CodeKind, countCodes } from '../rules/codes.ts';
import { fittingCodes, type GuessRow } from '../rules/evidence.ts';

const mostDots = 2500;

/** A dot for each code, or for each few, which stays lit while that code is possible. */
function dots(total: number, codes: Int32Array, box: Box, theme: Theme): SceneNode {
  const codesPerDot = Math.ceil(total / mostDots);
  const count = Math.ceil(total / codesPerDot);
  const across = Math.ceil(Math.sqrt((count * box.width) / box.height));
  const down = Math.ceil(count / across);
  const step = Math.min(box.width / across, box.height / down);
  const place = (dot: number): number[] => [
    box.x + box.width / 2 + ((dot % across) - (across - 1) / 2) * step,
    box.y + box.height / 2 + (Math.floor(dot / across) - (down - 1) / 2) * step,
  ];
  const lit = [...new Set(codes.map((code) => code / codesPerDot))];
  return group([
    points(Array.from({ length: count }, (_, dot) => place(dot)).flat(), {
      radius: step * 0.2,
      fill: mix(theme.surface, theme.line, 0.8),
    }),
    lit.length > 0 && points(lit.flatMap(place), { radius: step * (lit.length > 30 ? 0.36 : 0.5), fill: theme.accent }),
  ]);
}

/** How many codes are still possible, as a number and as a picture. */
export const panelView = memo((box: Box, theme: Theme, kind: CodeKind, rows: readonly GuessRow[]): SceneNode => {
  const codes = fittingCodes({ kind, rows });
  const total = countCodes(kind);
  const x = box.x + box.width / 2;
  const field = { x: box.x + 16, y: box.y + 88, width: box.width - 32, height: box.height - 104 };
  return group([
    card(box, theme),
    text(withCommas(codes.length), {
      x,
      y: box.y + 50,
      size: 38,
      weight: 'bold',
      align: 'centre',
      fill: codes.length > 0 ? theme.accent : theme.bad,
    }),
    text(`of ${withCommas(total)} codes still possible`, {
      x,
      y: box.y + 73,
      size: 15,
      align: 'centre',
      fill: theme.muted,
    }),
    field.height > 30 && dots(total, codes, field, theme),
  ]);
});
