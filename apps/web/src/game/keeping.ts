import type { Scene } from '@tortile/core';
import type { Match, Parts, Save, Session, Surface } from '@tortile/engine';
import { moveCount, openSave, readStored, rewind, seenBy, toSave } from '@tortile/engine';
import type { Shareable } from '../shell/host.ts';
import type { Work } from '../storage/autosave.svelte.ts';
import type { Stage } from '../storage/types.ts';
import { chooseSize } from '../today/choose-size.ts';
import { dailies, dailySeed, isPlayableDay } from '../today/dailies.ts';

/** What keeping needs from a game's page. */
export interface GameHolder<P extends Parts> {
  readonly match: Match<P>;
  /** Takes over a game from the library or, with no `view`, from a link or a file. */
  adopt(session: Session<P>, time: number, view?: unknown): void;
  begin(): Promise<void>;
  newGame(options: unknown, seed: string): Promise<boolean>;
}

/** A game at rest, as the person at the screen would see it on opening it. */
function stillOf<P extends Parts>(session: Session<P>, time: number, surface: Surface): Scene {
  const { activity } = session;
  const seen = seenBy(session);
  return activity.view(seen, { ...surface, time, ui: activity.startUi(seen), progress: 1 });
}

function stageOf<P extends Parts>({ activity, state, last }: Session<P>): Stage {
  if (activity.status(state).ending) return 'finished';
  // The computer's opening move is nobody's work.
  return last && (last.isDecision || last.number > 1) ? 'playing' : 'new';
}

/** How a game is stored, and opened again. */
export function savedGame<P extends Parts>(game: GameHolder<P>): Work {
  const { match } = game;
  const { activity } = match;
  const daily = dailies[activity.id];
  return {
    id: activity.id,
    isGame: true,
    prepare(json) {
      const session = openSave(activity, json);
      const { time = 0, day = daily?.dayOf?.(session.setup) } = readStored(json) as Save;
      return {
        day: daily && day && isPlayableDay(day) && stageOf(session) !== 'finished' ? day : undefined,
        show: (view) => game.adopt(session, time, view),
        thumbnail: (surface) => stillOf(session, time, surface),
      };
    },
    begin: () => game.begin(),
    beginDaily:
      daily && (async (day) => game.newGame({ ...daily.options(day), ...(await chooseSize(daily)) }, dailySeed(day))),
    dayOf: daily?.dayOf,
    snapshot() {
      const { session } = match;
      const time = match.now();
      const { message, level } = activity.status(session.state);
      return {
        base: session.setup,
        last: session.last,
        summary: { stage: stageOf(session), level, subject: activity.subjectOf?.(session.setup), progress: message },
        extras: { helped: session.helped, time },
        view: match.view(),
        head: () => toSave({ ...session, last: undefined, helped: false }),
        stored: () => toSave(session, time),
        thumbnail: (surface) => stillOf(session, time, surface),
      };
    },
  };
}

/** The game as it stands and, once it has moves, the same deal for someone else to try. */
export function shareableGames<P extends Parts>(match: Match<P>, day: string | undefined): Shareable[] {
  const { session, activity } = match;
  const { setup = session.setup, note } = activity.forLink?.(session.setup) ?? {};
  const asItStands = { name: 'This game as it stands', stored: { ...match.save(), setup, day }, note };
  if (moveCount(session) === 0) return [asItStands];
  const start = toSave({ ...rewind(session, 0), helped: false });
  return [asItStands, { name: 'The same game from the start', stored: { ...start, setup, day }, note }];
}
