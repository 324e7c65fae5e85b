import type { Parts, Status } from '../activity.ts';
import type { Session } from '../session.ts';

/** A game at one moment. */
export interface Shown<P extends Parts> {
  readonly session: Session<P>;
  readonly time: number;
  readonly state: P['state'];
  readonly seen: P['seen'];
  readonly status: Status;
  /** The wait that led here, if anything came of it, so that it has to be logged. */
  readonly wait?: P['action'];
}

/**
 * A game as it is shown, which is `last` again if nothing has changed. In real time, the idle time since its last move
 * is let pass.
 */
export function shownAt<P extends Parts>(session: Session<P>, time: number, last: Shown<P> | undefined): Shown<P> {
  const { activity } = session;
  if (last?.session === session && (last.time === time || !activity.wait)) return last;
  const wait = activity.wait?.(time);
  const waited = activity.wait && activity.apply(session.state, wait);
  const state = waited?.ok ? waited.state : session.state;
  const status = activity.status(state);
  const matters = waited?.ok && (waited.events.length > 0 || status.ending !== undefined);
  const seen = activity.observe(state, status.viewer ?? 0);
  return { session, time, state, seen, status, wait: matters ? wait : undefined };
}
