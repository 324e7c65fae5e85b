import { type Box, centreOf, group, type GroupNode, mix, type Named, rect, text } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';

/** How a tile or a die looks. */
export interface TileLook extends Named {
  /** Its face and its letter; ivory and dark unless given. */
  readonly fill?: string;
  readonly ink?: string;
  /** The small figure in its corner. */
  readonly points?: number;
  readonly roundness?: number;
}

/** Tiles are ivory by day and by night, like real ones. */
export const ivory = (theme: Theme): string => (theme.name === 'light' ? '#fff4d9' : '#eadfc6');
export const tileInk = '#22303a';

/** A tile with a thick lower edge, and no letter. */
export function drawBlock(box: Box, fill: string, roundness: number): GroupNode {
  const radius = box.width * roundness;
  const edge = mix(fill, '#3a2400', 0.3);
  return group([
    rect({ ...box, radius, fill: edge }),
    rect({ ...box, height: box.height * 0.93, radius, fill, stroke: edge }),
  ]);
}

/** The letter, or the face Qu, that belongs on a block. */
export function drawLetter(letters: string, box: Box, fill: string): GroupNode {
  const { x, y } = centreOf(box);
  const size = box.width * (letters.length > 1 ? 0.46 : 0.56);
  const face = letters.replace(/^./, (first) => first.toUpperCase());
  return group([
    text(face, { x, y: y - box.height * 0.035, size, weight: 'bold', align: 'centre', baseline: 'middle', fill }),
  ]);
}

export function drawTile(letters: string, box: Box, theme: Theme, look: TileLook = {}): GroupNode {
  const { fill = ivory(theme), ink = tileInk, points, roundness = 0.14, ...names } = look;
  const corner = { x: box.x + box.width * 0.92, y: box.y + box.height * 0.85, size: box.width * 0.22 };
  return group(
    [
      drawBlock(box, fill, roundness),
      drawLetter(letters, box, ink),
      points !== undefined && text(`${points}`, { ...corner, weight: 'bold', align: 'right', fill: ink }),
    ],
    names,
  );
}
