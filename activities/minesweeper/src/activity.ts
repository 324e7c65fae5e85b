import { memo, scene, type Scene } from '@tortile/core';
import type { Activity } from '@tortile/engine/rules';
import type { Frame } from '@tortile/engine/view';
import { barView } from './view/bar.ts';
import { boardView } from './view/board.ts';
import { control, showsOdds } from './controls.ts';
import { levelOf, type MinesweeperParts, type MinesweeperSeen } from './types.ts';
import { hint } from './player/hint.ts';
import { review } from './player/review.ts';
import { apply, deal, start } from './rules/play.ts';
import { schemas } from './rules/schemas.ts';
import { status } from './status.ts';
import { viewportOf } from './view/viewport.ts';

function draw(field: MinesweeperSeen, frame: Frame<MinesweeperParts>): Scene {
  const { width, height, theme } = frame;
  const viewport = viewportOf(field, frame);
  return scene({ width, height, background: theme.page, label: 'Minesweeper' }, [
    boardView(field, viewport, frame),
    barView(field, viewport, frame),
  ]);
}

const sceneSlot = memo((..._parts: unknown[]): { scene?: Scene } => ({}), 2);

/** The page asks for a view as often as its clock ticks, and gets the same scene until something shows a change. */
function view(field: MinesweeperSeen, frame: Frame<MinesweeperParts>): Scene {
  const { width, height, theme, ui, hint, hover, progress, time } = frame;
  if (progress < 1) return draw(field, frame);
  const slot = sceneSlot(field, theme, ui, hint, `${[width, height, hover, Math.floor(time / 1000)]}`);
  return (slot.scene ??= draw(field, frame));
}

/** Minesweeper, on a beginner's board with a safe first click unless the options say otherwise. */
export const minesweeper: Activity<MinesweeperParts> = {
  id: 'minesweeper',
  schemas,
  deal,
  optionsOf({ rows, cols, mines, mode }) {
    const level = levelOf({ rows, cols, mines });
    return level ? { level, mode } : { level: 'custom', rows, cols, mines, mode };
  },
  start,
  apply,
  status,
  observe: ({ field }) => field,
  startUi: () => ({ flagging: false, overlay: false }),
  control,
  view,
  animationLength: (field, previous) => (field.end ? 800 : field.opened - previous.opened > 8 ? 350 : 140),
  hint,
  review,
  givesAway: showsOdds,
  allowsQuickPress: (_, isSameControl) => !isSameControl,
  buttons: (_, ui) => [{ command: 'overlay', label: 'Odds', pressed: ui.overlay }],
};
