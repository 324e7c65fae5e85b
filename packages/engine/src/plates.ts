// These are apart from the layout, so that a cover can draw a card without the code that wraps text.
import {
  type Box,
  type Child,
  group,
  type GroupNode,
  grow,
  type Named,
  paragraph,
  rect,
  text,
  translate,
} from '@tortile/core';
import { card } from './layout.ts';
import type { Theme } from './theme.ts';

/** A button that is part of a board. Its label is its caption unless given. */
export function sceneButton(
  caption: string,
  box: Box,
  theme: Theme,
  options: Named & { readonly primary?: boolean },
): GroupNode {
  const { primary, id, label = caption } = options;
  const fill = primary ? theme.onAccent : theme.ink;
  const parts: Child[] = [
    card(box, theme, { fill: primary ? theme.accent : theme.surface, radius: 10 }),
    paragraph(caption, grow(box, -4), { size: 16, weight: 'bold', align: 'centre', verticalAlign: 'middle', fill }),
  ];
  return group(parts, { id, label });
}

/** What a player's name plate shows. */
export interface Plate {
  readonly name: string;
  readonly colour: string;
  /** The player's mark, about 20 pixels wide and centred on the origin. */
  readonly badge: Child;
  readonly score?: number;
  /** The side to move, or the winner, is raised and underlined. */
  readonly isActive: boolean;
}

/** One player's mark, name and score. */
export function namePlate({ name, colour, badge, score, isActive }: Plate, box: Box, theme: Theme): GroupNode {
  const { x, y, width, height } = box;
  const middle = y + height / 2 - 1;
  const font = { y: middle, weight: 'bold', baseline: 'middle', fill: isActive ? theme.ink : theme.muted } as const;
  return group([
    isActive ? card(box, theme) : rect({ ...box, radius: 12, fill: theme.sunken }),
    isActive && rect({ x: x + 12, y: y + height - 4, width: width - 24, height: 4, radius: 2, fill: colour }),
    group([badge], { transform: translate(x + 22, middle) }),
    text(name, { ...font, x: x + 40, size: 16 }),
    score !== undefined && text(`${score}`, { ...font, x: x + width - 12, size: 26, align: 'right' }),
  ]);
}
