import type { Point } from '@tortile/core';
import { type Camera, type Frame, type Input, type Intent, panCamera, zoomCamera } from '@tortile/engine/view';
import type { AdventureAction, Command } from './rules/action.ts';
import type { AdventureSeen } from './rules/observe.ts';
import type { AdventureParts } from './types.ts';
import { cameraOf, confine, zoomLimits } from './view/camera.ts';
import { isWay } from './world/verbs.ts';

function commandFor({ rooms }: AdventureSeen, words: string): Command[] {
  if (words === 'look') return [{ words, steps: [{ type: 'do', verb: 'look' }] }];
  if (isWay(words)) return [{ words, steps: [{ type: 'go', way: words }] }];
  const room = rooms.find(({ name }) => words === `go to ${name}`);
  return room ? [{ words, steps: [{ type: 'walk', room: room.id }] }] : [];
}

/** The move for a place on the map, whose id is the line that a player would type. */
function pressed(seen: AdventureSeen, line: string = ''): AdventureAction | undefined {
  const commands = line.split('. ').flatMap((words) => commandFor(seen, words));
  return commands.length > 0 ? { line, commands } : undefined;
}

/** A press walks to a place, a drag moves the map, and a pinch or the wheel zooms it. */
export function control(
  seen: AdventureSeen,
  input: Input,
  frame: Frame<AdventureParts>,
): Intent<AdventureParts> | undefined {
  if (input.type === 'press') {
    const action = pressed(seen, input.id);
    return action && { action };
  }
  const { ui } = frame;
  const camera = cameraOf(seen, frame, ui);
  const lookThrough = (moved: Camera, grip?: Point): Intent<AdventureParts> => ({
    ui: { room: seen.here.id, camera: confine(seen, frame, moved), grip },
  });
  switch (input.type) {
    case 'move': {
      const { x, y } = input;
      const from = ui?.grip ?? input.start;
      return lookThrough(panCamera(camera, x - from.x, y - from.y), { x, y });
    }
    case 'up':
    case 'cancel':
      return ui?.grip && lookThrough(camera);
    case 'zoom':
      return lookThrough(zoomCamera(camera, frame, input, zoomLimits.least, zoomLimits.most));
    default:
      return undefined;
  }
}
