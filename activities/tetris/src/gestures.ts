import { clamp, type Frame, type Intent, type PointerInput } from '@tortile/engine/view';
import { isClassic, type TetrisSeen } from './rules/state.ts';
import { layOut } from './view/layout.ts';
import type { TetrisParts } from './types.ts';
import { tetrisLimits } from './rules/pieces.ts';

/** A flick covers this many pixels in its last milliseconds. */
const flick = { distance: 45, time: 110 };

/** A thumb that is still for longer than this many milliseconds is resting. */
const restTime = 350;

/** One thumb, anywhere: drag sideways to shift, drag down to lower, flick down to drop, and flick up to hold. */
export function steer(seen: TetrisSeen, input: PointerInput, frame: Frame<TetrisParts>): Intent<TetrisParts> {
  const { ui, time } = frame;
  const { x, y, type } = input;
  const here = { x, y, time };
  if (type === 'down')
    return { ui: { ...ui, gesture: { placed: seen.placed, began: time, anchor: here, trail: [here] } } };
  if (!ui.gesture) return {};
  // A thumb that moves after a rest steers whichever piece is falling by then.
  const isWaking = type === 'move' && time - ui.gesture.trail[ui.gesture.trail.length - 1].time > restTime;
  const gesture = isWaking ? { ...ui.gesture, placed: seen.placed } : ui.gesture;
  const recent = gesture.trail.findLastIndex((point) => point.time <= time - flick.time);
  const trail = [...gesture.trail.slice(Math.max(0, recent)), here];
  if (type !== 'move') {
    const dy = y - trail[0].y;
    const isFlick = type === 'up' && Math.abs(dy) > Math.max(flick.distance, Math.abs(x - trail[0].x));
    const acts = isFlick && gesture.placed === seen.placed && (dy > 0 || !isClassic(seen));
    const hasRested = time - (gesture.began ?? time) > restTime;
    return {
      ui: { ...ui, gesture: undefined, hasRested },
      action: acts ? { time, type: dy > 0 ? 'drop' : 'hold' } : undefined,
    };
  }
  const step = clamp(layOut(seen, frame).well.cell, 8, 30);
  const { anchor } = gesture;
  const [dx, dy] = [x - anchor.x, y - anchor.y];
  const isSideways = Math.abs(dx) > Math.abs(dy);
  const times = Math.min(tetrisLimits.mostSide, Math.floor(Math.abs(isSideways ? dx : dy) / step));
  if (times === 0) return { ui: { ...ui, gesture: { ...gesture, trail } } };
  // A step one way forgets the drift the other way, so that a flick does not stray into the next column.
  const moved = isSideways
    ? { x: anchor.x + Math.sign(dx) * times * step, y }
    : { x, y: anchor.y + Math.sign(dy) * times * step };
  const slide = isSideways ? (dx < 0 ? 'left' : 'right') : 'down';
  return {
    ui: { ...ui, gesture: { ...gesture, anchor: moved, trail } },
    action: isSideways || dy > 0 ? { time, type: slide, times } : undefined,
  };
}
