import { InputError } from '@tortile/core';
import { validate } from '@tortile/core/json';
import { accept, type Activity, type Parts, refuse, type Result } from './activity.ts';

/** One entry of a game's history, linked to the one before it, so that a move costs the same however long the game. */
export interface Move<P extends Parts> {
  readonly action: P['action'];
  /** Counts from 1. */
  readonly number: number;
  readonly isDecision: boolean;
  readonly before: Move<P> | undefined;
  /** The state after this move, kept now and then, so that undo replays only a few moves. */
  readonly checkpoint?: { readonly state: P['state'] };
}

/** A game with its history. It never changes: each function gives a new one. */
export interface Session<P extends Parts = Parts> {
  readonly activity: Activity<P>;
  readonly setup: P['setup'];
  readonly state: P['state'];
  readonly last: Move<P> | undefined;
  /** The session that the latest undo left, which redo goes back to. */
  readonly undone: Session<P> | undefined;
  /** Whether undo or a hint was used. Such a game sets no record. */
  readonly helped: boolean;
}

const movesPerCheckpoint = 50;

/** A game at its start. */
export function startSession<P extends Parts>(activity: Activity<P>, setup: P['setup']): Session<P> {
  return { activity, setup, state: activity.start(setup), last: undefined, undone: undefined, helped: false };
}

/**
 * Checks the options, deals and starts.
 *
 *     const game = newSession(ticTacToe, {}, 'any seed');
 */
export function newSession<P extends Parts>(activity: Activity<P>, options: unknown, seed: string): Session<P> {
  return startSession(activity, activity.deal(validate(activity.schemas.options, options), seed));
}

/** Plays a move. A refused one leaves no trace, and so does one that a save could not hold. */
export function play<P extends Parts>(session: Session<P>, action: P['action']): Result<Session<P>> {
  let checked: P['action'];
  try {
    checked = validate(session.activity.schemas.action, action, 'action');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(reasonFromRules(session, action) ?? `That is not a move of this game (${error.message})`);
  }
  return append(session, checked);
}

/** The rules explain a move that is out of range better than its schema does. They may throw on one of the wrong shape. */
function reasonFromRules<P extends Parts>({ activity, state }: Session<P>, action: P['action']): string | undefined {
  try {
    const result = activity.apply(state, action);
    return result.ok ? undefined : result.reason;
  } catch {
    return undefined;
  }
}

function append<P extends Parts>(session: Session<P>, action: P['action']): Result<Session<P>> {
  const { activity, state, last } = session;
  const result = activity.apply(state, action);
  if (!result.ok) return result;
  const number = (last?.number ?? 0) + 1;
  const byComputer = activity.computer !== undefined && activity.status(state).computerToMove === true;
  const isDecision = !byComputer && (activity.isDecision?.(action, state) ?? true);
  const checkpoint = number % movesPerCheckpoint === 0 ? { state: result.state } : undefined;
  const move = { action, number, isDecision, before: last, checkpoint };
  return accept({ ...session, state: result.state, last: move, undone: undefined }, ...result.events);
}

/** Plays the moves of a save from the start. Throws an `InputError` that names the first thing wrong. */
export function replayActions<P extends Parts>(
  activity: Activity<P>,
  setup: unknown,
  actions: readonly unknown[],
): Session<P> {
  let session = startSession(activity, validate(activity.schemas.setup, setup, 'setup'));
  for (const [index, action] of actions.entries()) {
    const result = append(session, validate(activity.schemas.action, action, `actions[${index}]`));
    if (!result.ok) throw new InputError(`move ${index + 1} is not legal. ${result.reason}`);
    session = result.state;
  }
  return session;
}

/** How many moves have been played. */
export function moveCount(session: Session<Parts>): number {
  return session.last?.number ?? 0;
}

/** The actions played after the first `skip`, in order. */
export function actionsOf<P extends Parts>(session: Session<P>, skip: number = 0): P['action'][] {
  const actions: P['action'][] = [];
  for (let move = session.last; move && move.number > skip; move = move.before) actions.push(move.action);
  return actions.reverse();
}

/** The game as it stood after its first `count` moves. */
export function rewind<P extends Parts>(session: Session<P>, count: number): Session<P> {
  const { activity } = session;
  if (count >= moveCount(session)) return session;
  let { last } = session;
  while (last && last.number > count) last = last.before;
  let kept = last;
  while (kept && !kept.checkpoint) kept = kept.before;
  let state = kept?.checkpoint ? kept.checkpoint.state : activity.start(session.setup);
  for (const action of actionsOf({ ...session, last }, kept?.number)) {
    const result = activity.apply(state, action);
    if (!result.ok)
      throw new Error(`The rules of ${activity.id} refused a move that they had accepted: ${result.reason}`);
    ({ state } = result);
  }
  return { ...session, state, last, undone: undefined };
}

function lastDecision<P extends Parts>(session: Session<P>): Move<P> | undefined {
  let move = session.last;
  while (move && !move.isDecision) move = move.before;
  return move;
}

/** Whether the player has made a decision that `undo` can take back. */
export function canUndo(session: Session<Parts>): boolean {
  return lastDecision(session) !== undefined;
}

/** Goes back to just before the player's last decision, past any replies by the computer. */
export function undo<P extends Parts>(session: Session<P>): Session<P> {
  const decision = lastDecision(session);
  if (!decision) return session;
  const helped = session.helped || !session.activity.isPreparing?.(session.state);
  return { ...rewind(session, decision.number - 1), undone: session, helped };
}

/** Takes back the latest undo. */
export function redo<P extends Parts>(session: Session<P>): Session<P> {
  return session.undone ? { ...session.undone, helped: session.helped } : session;
}
