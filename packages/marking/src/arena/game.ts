// One game of a contest, between any players.
import { type Contest, createRandom, type Deal, type Outcome, type Parts, type Plain, play } from '@tortile/engine';
import { type Random, type Session, startSession, type Strategy } from '@tortile/engine';
import type { PythonError } from '@tortile/python';

/** Why a player lost a game without finishing it. */
export interface Fault {
  /** `unplayable` is a program that cannot move at all. */
  readonly kind: 'illegal' | 'error' | 'slow' | 'unplayable';
  readonly error: PythonError;
}

/** A program's answer. `text` is the move as Python would print it. */
export type Answer = { readonly move: Plain; readonly text: string } | { readonly fault: Fault };

/** A program that is asked for moves. It is given nothing but the view. */
export interface Player {
  move(view: Plain): Promise<Answer>;
  /** The fault of a move that the rules refused. */
  illegal(message: string): Fault;
  /** Hears how each game ended for it. */
  endGame(fault: Fault | undefined): void;
  /** It keeps running out of time, and would hold everybody up. Its other games are neither played nor counted. */
  readonly hasStalled?: boolean;
}

/** What moves for a seat: a program, or one of the contest's own strategies. */
export type Entrant<P extends Parts = Parts> = Player | Strategy<P>;

/** A game that has been played, as it went for one seat. */
export interface PlayedGame<P extends Parts = Parts> extends Outcome {
  readonly session: Session<P>;
  readonly seat: number;
  /** Present if either side gave up, with what that side had been shown. */
  readonly forfeit?: Fault & { readonly seat: number; readonly view: Plain };
}

/** Plays a move that is ours, and so must be legal. */
export function playOwn<P extends Parts>(session: Session<P>, action: P['action']): Session<P> {
  const result = play(session, action);
  if (!result.ok) throw new Error(`The rules refused the computer's move: ${result.reason}`);
  return result.state;
}

/** A deal at its first move. */
export function openDeal<P extends Parts>({ activity }: Contest<P>, { setup, opening = [] }: Deal<P>): Session<P> {
  return opening.reduce(playOwn<P>, startSession(activity, setup));
}

/** Asks a program for the move of a seat, and plays it. */
export async function takeTurn<P extends Parts>(
  contest: Contest<P>,
  session: Session<P>,
  seat: number,
  player: Player,
): Promise<Session<P> | NonNullable<PlayedGame['forfeit']>> {
  const seen = contest.activity.observe(session.state, seat);
  const view = contest.view(seen);
  const answer = await player.move(view);
  if ('fault' in answer) return { ...answer.fault, seat, view };
  const action = contest.actionOf(answer.move, seen);
  const result = action === undefined ? undefined : play(session, action);
  if (result?.ok) return result.state;
  const why = result?.reason ?? `A move is ${contest.moveIs}.`;
  return { ...player.illegal(`move returned ${answer.text}. ${why}`), seat, view };
}

/** Whose turn it is. In a game for one it is always the player's. */
export function turnOf<P extends Parts>(contest: Contest<P>, { state }: Session<P>, seat: number): number {
  return contest.opponent ? contest.activity.status(state).turn : seat;
}

/** Plays one deal, against the contest's own opponent unless a `rival` is given. */
export async function playDeal<P extends Parts>(
  contest: Contest<P>,
  deal: Deal<P>,
  seed: string,
  entrant: Entrant<P>,
  rival?: Player,
): Promise<PlayedGame<P>> {
  const { seat } = deal;
  const chance = (name: string): Random => createRandom(`${seed}/${name}`);
  const [own, other] = [chance('player'), chance('opponent')];
  let session = openDeal(contest, deal);
  let outcome: Outcome | undefined;
  let forfeit: PlayedGame['forfeit'];
  while (!forfeit && !(outcome = contest.outcome(session.state, seat))) {
    const turn = turnOf(contest, session, seat);
    const mover = turn === seat ? entrant : rival;
    if (!mover) session = playOwn(session, contest.opponent?.(session.state, turn, other));
    else if (typeof mover === 'function')
      session = playOwn(session, mover(contest.activity.observe(session.state, turn), own));
    else {
      const next = await takeTurn(contest, session, turn, mover);
      if ('state' in next) session = next;
      else forfeit = next;
    }
  }
  const isOwnFault = forfeit?.seat === seat;
  if (typeof entrant !== 'function') entrant.endGame(isOwnFault ? forfeit : undefined);
  rival?.endGame(isOwnFault ? undefined : forfeit);
  if (!forfeit) return { ...outcome, session, seat };
  const value = isOwnFault ? contest.forfeit?.(session.state) : undefined;
  return { ending: isOwnFault ? 'lost' : 'won', value, session, seat, forfeit };
}
