import { type Child, scene } from '@tortile/core';
import { type Activity, cameraSchema, overlaySchema } from '@tortile/engine/rules';
import type { Frame } from '@tortile/engine/view';
import * as v from 'valibot';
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
  schemas: {
    options: optionsSchema,
    setup: setupSchema,
    action: actionSchema,
    preferences: overlaySchema(),
    savedUi: v.object({ swapped: v.boolean(), cameras: v.optional(v.array(v.nullable(cameraSchema()))) }),
  },
  deal,
  optionsOf: ({ opponent, rows, cols, fleet }) => ({ opponent, rows, cols, fleet }),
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
  isPreparing: ({ waters }) => waters.every(({ chart }) => chart.shots.length === 0),
  // Each tap on a ship turns it again.
  allowsQuickPress: ({ type }, isSameControl) => type === 'arrange' && isSameControl,
  buttons: ({ opponent, stage }, ui) =>
    opponent !== 'person' && stage === 'battle' ? [{ command: 'overlay', label: 'Heat', pressed: ui.overlay }] : [],
};
