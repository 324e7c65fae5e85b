import { type Child, scene } from '@tortile/core';
import type { Activity, Frame } from '@tortile/engine';
import { computer, hint, review } from './player/advice.ts';
import { animationLength, drawBattle } from './view/battle.ts';
import { control } from './controls.ts';
import type { BattleshipParts } from './types.ts';
import { drawCover, drawPlacing } from './view/placing.ts';
import { apply, type BattleshipSeen, isCovered, isDecision, observe, start } from './rules/play.ts';
import { actionSchema, deal, optionsSchema, setupSchema } from './rules/setup.ts';
import { status } from './rules/status.ts';

function drawStage(seen: BattleshipSeen, frame: Frame<BattleshipParts>): Child[] {
  if (seen.stage === 'battle' || seen.stage === 'over') return drawBattle(seen, frame);
  const ships = seen.layouts[seen.turn];
  return ships && !isCovered(seen, frame.ui.uncovered) ? drawPlacing(seen, ships, frame) : drawCover(seen.turn, frame);
}

/**
 * Battleship, against the computer or a second person.
 *
 *     const game = newSession(battleship, { opponent: 'hard' }, 'any seed');
 */
export const battleship: Activity<BattleshipParts> = {
  id: 'battleship',
  schemas: { options: optionsSchema, setup: setupSchema, action: actionSchema },
  deal,
  start,
  apply,
  status,
  observe,
  startUi: () => ({ overlay: true, swapped: false }),
  control,
  view: (seen, frame) => scene({ ...frame, background: frame.theme.page, label: 'Battleship' }, drawStage(seen, frame)),
  animationLength,
  hint,
  computer,
  review,
  isDecision,
};
