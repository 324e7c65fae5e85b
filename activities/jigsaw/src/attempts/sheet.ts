import type { Scene, Size } from '@tortile/core';
import { countOf, drawSheet, refuseLargeSheet, type SheetCell } from '@tortile/engine/view';
import type { Attempt } from './attempt.ts';
import { checkAttempt } from './check.ts';
import { type AttemptOptions, drawAttempt, page } from './draw.ts';

/** One attempt on a contact sheet. */
export interface SheetEntry extends AttemptOptions {
  /** The student, who is named on a line above the caption. */
  readonly owner?: string;
  readonly caption: string;
  readonly placements: Attempt;
}

/** At this size every place is on a whole pixel, so one bitmap of a piece serves the whole sheet. */
export const sheetThumbnail: Size = { width: page.width * 0.24, height: page.height * 0.24 };

/** Up to 1,000 attempts in a grid, each with its caption and whether it is solved. */
export function drawContactSheet(entries: readonly SheetEntry[]): Scene {
  refuseLargeSheet(entries.length, 'attempt');
  const cells = entries.map((entry): SheetCell => {
    const { solved, problems } = checkAttempt(entry.placements, entry.lettering, entry.caption);
    return {
      picture: drawAttempt(entry.placements, entry),
      owner: entry.owner,
      caption: entry.caption,
      note: solved ? 'Solved' : countOf(problems.length, 'problem'),
      tone: solved ? 'good' : undefined,
    };
  });
  return drawSheet(cells, sheetThumbnail, 'jigsaw attempt');
}
