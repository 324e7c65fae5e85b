import {
  type Child,
  compose,
  group,
  type Matrix,
  rotate,
  type Scene,
  scene,
  transformPoint,
  translate,
} from '@tortile/core';
import { type Camera, cameraMatrix, type Surface } from '@tortile/engine/view';
import { inkAt } from '../layers.ts';
import type { Moment } from '../moment.ts';
import type { Recording } from '../../rules/running/recording.ts';
import { glow, type Stretches } from './glow.ts';
import { mascot } from './mascot.ts';

/** What the studio's stage shows besides the moment. */
export interface StageOptions extends Surface {
  readonly camera: Camera;
  /** The marks to pick out. */
  readonly picked?: Stretches;
  /** Leaves out the paper and the ink, for a drawing that is painted underneath in slices. */
  readonly overlay?: boolean;
}

/** The tortoise at its own size, wherever the camera puts it. */
export function placedMascot(moment: Moment, transform: Matrix): Child {
  const { x, y } = transformPoint(transform, { x: moment.x, y: -moment.y });
  return (
    !moment.hidden && group([mascot(moment.pen)], { transform: compose(translate(x, y), rotate(-moment.heading)) })
  );
}

/** A moment of a run, as the studio shows it. The drawing keeps its colours in both themes. */
export function drawStage({ trail }: Recording, moment: Moment, options: StageOptions): Scene {
  const { width, height, theme, camera, picked, overlay } = options;
  const transform = cameraMatrix(camera, options);
  return scene({ width, height, background: overlay ? undefined : moment.paper, label: 'The drawing' }, [
    group(
      [!overlay && inkAt(trail, moment, camera.zoom), picked && glow(trail, picked, camera.zoom, theme.highlight)],
      {
        transform,
      },
    ),
    placedMascot(moment, transform),
  ]);
}
