import { lerp } from '@tortile/engine/view';
import { hexOf } from '../rules/running/paint.ts';
import type { Recording } from '../rules/running/recording.ts';
import type { Pose } from '../rules/running/state.ts';
import { pointAlong } from './shapes.ts';

/** How a run looks at one instant, which may be part of the way through a step. */
export interface Moment extends Pose {
  /** How many marks are finished, and how much of the next one is drawn. */
  readonly marks: number;
  readonly share: number;
  readonly paper: string;
  /** The pen's colour, unless it is up. */
  readonly pen: string | undefined;
  readonly hidden: boolean;
}

/** The instant after `position` steps: 2.5 is half-way through the third. */
export function momentAt(recording: Recording, position: number): Moment {
  const { trail } = recording;
  const share = position % 1;
  const before = recording.stateAt(Math.floor(position));
  const after = share > 0 ? recording.stateAt(Math.ceil(position)) : before;
  const isMarking = after.marks > before.marks && before.marks < trail.count;
  const { x, y } = isMarking ? pointAlong(trail, before.marks, share) : before;
  return {
    x,
    y,
    heading: lerp(before.heading, before.heading + after.turned, share),
    marks: Math.min(before.marks, trail.count),
    share: isMarking ? share : 0,
    paper: hexOf(before.paper),
    pen: before.penDown ? hexOf(before.paint) : undefined,
    hidden: before.hidden,
  };
}
