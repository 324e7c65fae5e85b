import { type Box, memo } from '@tortile/core';
import { isOver, rackSize, type ScrabbleState } from '../rules/play.ts';
import type { ScrabbleUi } from '../types.ts';

/** What the player is doing: making a word, choosing a blank's letter, or looking at a finished rack or game. */
export type Step = 'making' | 'choosing' | 'revealed' | 'over';

export function stepOf(game: ScrabbleState, ui: ScrabbleUi): Step {
  if (game.isRevealed) return isOver(game) ? 'over' : 'revealed';
  return ui.choosing === undefined ? 'making' : 'choosing';
}

/** Where the parts of the game go. A small screen leaves out those that a step can do without. */
export interface Layout {
  readonly figures?: Box;
  /** The word being made, and the rack under it. */
  readonly word?: Box;
  readonly rack?: Box;
  readonly buttons?: Box;
  /** The words, or the letters for a blank. */
  readonly list: Box;
}

const rowHeight = (across: number): number => across / (rackSize + 0.25) + across / 30;

/** Hands out boxes down a column. */
function stacker(x: number, width: number, gap: number): (height: number) => Box {
  let y = 2;
  return (height) => ({ x, y: (y += height + gap) - height - gap, width, height });
}

const middleHalf = (box: Box): Box => ({ ...box, x: box.x + box.width / 4, width: box.width / 2 });

function buttonsFor(step: Step, next: () => Box): Box | undefined {
  if (step === 'making') return next();
  return step === 'revealed' ? middleHalf(next()) : undefined;
}

function upright(width: number, height: number, step: Step): Layout {
  const across = Math.min(width - 16, 680, height * 1.15);
  const next = stacker((width - across) / 2, across, height < 560 ? 7 : 12);
  const parts = {
    figures: next(height < 560 ? 48 : 56),
    word: next(rowHeight(across)),
    rack: next(rowHeight(across)),
    buttons: buttonsFor(step, () => next(42)),
  };
  const list = next(0);
  return { ...parts, list: { ...list, height: height - list.y - 4 } };
}

/** A short phone has no room for a rack beside a finished list, nor for figures beside the letters for a blank. */
function squat(width: number, height: number, step: Step): Layout {
  const across = width - 16;
  const row = Math.min(rowHeight(across), Math.max(40, (height - 142) / 2));
  const next = stacker(8, across, 5);
  const top = step === 'choosing' ? undefined : next(40);
  const parts =
    top && step === 'revealed'
      ? {
          figures: { ...top, width: across - 98 },
          buttons: { ...top, x: top.x + across - 92, width: 92 },
          word: next(row),
        }
      : {
          figures: top,
          word: step === 'choosing' ? undefined : next(row),
          rack: step === 'over' ? undefined : next(row),
          buttons: buttonsFor(step, () => next(38)),
        };
  const list = next(0);
  return { ...parts, list: { ...list, height: height - list.y - 3 } };
}

/** The list is at the side. Where the column has no room for the figures, they go over the list, or replace the rack. */
function sideways(width: number, height: number, step: Step): Layout {
  const isLow = height < 260;
  const isFinished = step === 'revealed' || step === 'over';
  const across = Math.min(width * (isFinished ? 0.42 : 0.6), height * 1.8);
  const next = stacker(8, across, 6);
  const side = stacker(across + 16, width - across - 24, 6);
  const figures = !isLow || isFinished ? next(44) : step === 'making' ? side(44) : undefined;
  const word = next(rowHeight(across));
  const rack = isLow && isFinished ? undefined : next(rowHeight(across));
  const buttons = buttonsFor(step, () => next(40));
  const list = side(0);
  return { figures, word, rack, buttons, list: { ...list, height: height - list.y - 4 } };
}

export const layOut: (width: number, height: number, step: Step) => Layout = memo((width, height, step) => {
  if (height >= 400) return upright(width, height, step);
  return (width >= 480 ? sideways : squat)(width, height, step);
}, 4);
