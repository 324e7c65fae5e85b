import { group, type Scene, scene } from '@tortile/core';
import { countOf, type Frame } from '@tortile/engine/view';
import { lookOf } from './cells.ts';
import { isClassic, type TetrisSeen } from '../rules/state.ts';
import { layOut } from './layout.ts';
import { drawScore, drawTray } from './panels.ts';
import type { TetrisParts } from '../types.ts';
import { drawEndScreen, drawFeat, drawStartScreen, startWidth } from './screens.ts';
import { drawBoard, drawPlay } from './well.ts';

export function view(seen: TetrisSeen, frame: Frame<TetrisParts>): Scene {
  const { width, height, theme, ui } = frame;
  const { options, stage, held, mayHold, queue, score, lines } = seen;
  const classic = isClassic(seen);
  const look = lookOf(theme, classic, options.plain);
  const layout = layOut(seen, frame);
  const { well, hold, next, figures } = layout;
  const isOver = stage === 'toppedOut' || stage === 'complete';
  const isGliding = seen.landing?.by === 'place' && frame.progress < 0.5;
  const label = `Falling Blocks: ${countOf(score, 'point')}, ${countOf(lines, 'line')}`;
  const page = { width, height, background: classic ? 'orange' : theme.page, label };
  const startScreen = stage === 'ready' && drawStartScreen(seen, ui.handling, well, frame, theme);
  // A start screen wider than the well would cut through the panels, and leave the well's ends sticking out.
  if (startScreen && well.width < startWidth) return scene(page, [startScreen]);
  return scene(page, [
    drawBoard(well, look, theme, classic),
    // Always a group, so that a live renderer does not take the well for it when the words come and go.
    group([!isGliding && drawFeat(seen, well, theme)]),
    drawPlay(seen, frame, layout, look),
    group([
      hold &&
        group([drawTray(hold, look, theme, options, 'HOLD', `${held ?? ''}`)], {
          id: 'hold',
          opacity: mayHold ? 1 : 0.55,
        }),
      next && drawTray(next, look, theme, options, 'NEXT', queue.join()),
      drawScore(seen, figures, theme),
    ]),
    startScreen,
    isOver && drawEndScreen(seen, well, frame, theme),
  ]);
}
