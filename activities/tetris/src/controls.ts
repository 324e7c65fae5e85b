import type { Frame, Input, Intent, KeyInput, PressInput } from '@tortile/engine/view';
import type { TetrisAction } from './rules/actions.ts';
import { isClassic, type TetrisSeen } from './rules/state.ts';
import { steer } from './gestures.ts';
import { readHandling, roleOfKey } from './handling.ts';
import type { TetrisParts, TetrisUi } from './types.ts';
import { kindAfterHold } from './player/search.ts';

type TetrisFrame = Frame<TetrisParts>;
type TetrisIntent = Intent<TetrisParts>;

/** The tutorial's Up turns left, and the modern one turns right. */
function turn(seen: TetrisSeen, time: number, isBack: boolean): TetrisAction {
  return { time, type: isClassic(seen) === isBack ? 'turnRight' : 'turnLeft' };
}

function releaseKey(seen: TetrisSeen, { code }: KeyInput, { ui, time }: TetrisFrame): TetrisIntent | undefined {
  const { [code]: slide, ...down } = ui.down;
  if (!slide) return undefined;
  const isHeld = seen.stage === 'playing' && seen.keys.some((key) => key.slide === slide);
  return { ui: { ...ui, down }, action: isHeld ? { time, type: 'release', slide } : undefined };
}

function pressKey(seen: TetrisSeen, input: KeyInput, { ui, time }: TetrisFrame): TetrisIntent | undefined {
  const role = roleOfKey(ui.handling, input.key);
  if (!role || role === 'pause') return undefined;
  // The system's own repeat is swallowed: the rules do the repeating.
  if (input.repeat) return {};
  if (role === 'restart') return { request: role };
  if (role === 'hint') return seen.stage === 'playing' ? { request: role } : {};
  if (seen.stage === 'ready') return role === 'drop' ? { action: { time, type: 'start' } } : {};
  if (seen.stage !== 'playing' || seen.options.watch) return {};
  if (role === 'turn' || role === 'turnBack') return { action: turn(seen, time, role === 'turnBack') };
  if (role === 'turnHalf') return isClassic(seen) ? {} : { action: { time, type: role } };
  if (role === 'drop' || role === 'hold')
    return role === 'hold' && !seen.mayHold ? {} : { action: { time, type: role } };
  const { delay, interval, downInterval } = ui.handling;
  const repeat =
    role === 'down' ? { delay: isClassic(seen) ? delay : downInterval, interval: downInterval } : { delay, interval };
  return { action: { time, type: role, repeat }, ui: { ...ui, down: { ...ui.down, [input.code]: role } } };
}

/** A tap on the left third of the screen, or a right click, turns the other way. */
function press(
  seen: TetrisSeen,
  { id, x, by, secondary }: PressInput,
  { ui, time, width }: TetrisFrame,
): TetrisIntent | undefined {
  // A long press must mean nothing, so that the thumb is left free to drag.
  if (by === 'keyboard' || (by === 'touch' && secondary)) return undefined;
  if (id === 'hold') return { action: { time, type: 'hold' } };
  if (by === 'mouse') return { action: turn(seen, time, secondary) };
  return ui.hasRested ? {} : { action: turn(seen, time, x < width / 3) };
}

function interpret(seen: TetrisSeen, input: Input, frame: TetrisFrame): TetrisIntent | undefined {
  const { ui, time } = frame;
  const isSteered = seen.stage === 'playing' && !seen.options.watch;
  switch (input.type) {
    case 'key':
      if (seen.stage === 'ready' && input.key === 'Enter') return { action: { time, type: 'start' } };
      return pressKey(seen, input, frame);
    case 'release':
      return releaseKey(seen, input, frame);
    case 'command':
      if (input.name === 'handling') return { ui: { ...ui, handling: readHandling(input.value) } };
      if (input.name !== 'release' || !isSteered || seen.keys.length === 0) return undefined;
      return { action: { time, type: 'release' }, ui: { ...ui, down: {} } };
    case 'press':
      if (seen.stage === 'ready') return { action: { time, type: 'start' } };
      return isSteered ? press(seen, input, frame) : undefined;
    case 'zoom':
      return undefined;
    default:
      return isSteered ? steer(seen, input, frame) : undefined;
  }
}

/** The hint to draw: a fresh one, or the one kept for this piece. */
export function aimOf(seen: TetrisSeen, { hint, ui }: TetrisFrame): TetrisUi['aim'] {
  if (hint?.action.type !== 'place') return ui.aim?.placed === seen.placed ? ui.aim : undefined;
  const placement = hint.action;
  if (seen.landing && seen.landing.time > placement.time) return undefined;
  return { placed: seen.placed, kind: placement.hold ? kindAfterHold(seen) : seen.falling.kind, placement };
}

export function control(seen: TetrisSeen, input: Input, frame: TetrisFrame): TetrisIntent | undefined {
  const intent = interpret(seen, input, frame);
  return intent && frame.hint ? { ...intent, ui: { ...(intent.ui ?? frame.ui), aim: aimOf(seen, frame) } } : intent;
}
