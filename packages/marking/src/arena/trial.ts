// Many games of one player, on deals that every player gets alike.
import { type ArenaReport, type Contest, createRandom, type Deal, moveCount, type Outcome } from '@tortile/engine';
import { type Parts, sumUp } from '@tortile/engine';
import { type Entrant, playDeal, type PlayedGame } from './game.ts';

/** Which games are played. Whoever knows the seed can work out the deals. */
export interface Draw {
  readonly games: number;
  readonly seed: string;
}

/** A game with its place in a trial, from 1. */
export interface NumberedGame<P extends Parts = Parts> extends PlayedGame<P> {
  readonly number: number;
}

/** How a player did. */
export interface Trial<P extends Parts = Parts> {
  readonly report: ArenaReport;
  /** How many games it lost by a fault. */
  readonly forfeits: number;
  /** How many games were left when it stalled. They are in no figure. */
  readonly unplayed: number;
  /** The first game of each different fault, and how many games had it. */
  readonly faults: readonly { readonly game: NumberedGame<P>; readonly games: number }[];
  /** Worst first. */
  readonly worst: readonly NumberedGame<P>[];
}

const worstKept = 3;

/** A seed that nobody can guess. */
export function secretSeed(): string {
  const { crypto } = globalThis as unknown as { crypto: { getRandomValues(words: Uint32Array): Uint32Array } };
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

/** The deals of a draw. Where there are only so many, they are shuffled. */
export function* dealsOf<P extends Parts>(contest: Contest<P>, draw: Draw): Generator<[deal: Deal<P>, seed: string]> {
  const { mostGames } = contest;
  const order = mostGames && createRandom(`${draw.seed}/order`).shuffle([...Array(mostGames).keys()]);
  for (let index = 0; index < Math.min(draw.games, mostGames ?? Infinity); index++) {
    const seed = `${draw.seed}/${index}`;
    yield [contest.deal(order ? order[index] : index, seed), seed];
  }
}

/** Sorts games with the worst first: by ending, then by value, and then the shortest. */
export function worstFirst({ measure }: Pick<Contest, 'measure'>): (a: PlayedGame, b: PlayedGame) => number {
  const rank = ({ ending = 'drawn' }: Outcome): number => ['lost', 'drawn', 'won'].indexOf(ending);
  const sign = measure?.better === 'lower' ? -1 : 1;
  return (a, b) =>
    rank(a) - rank(b) || sign * ((a.value ?? 0) - (b.value ?? 0)) || moveCount(a.session) - moveCount(b.session);
}

/** Plays a draw. `enter` gives the player of each game, and `onGame` may throw to stop. */
export async function runTrial<P extends Parts>(
  contest: Contest<P>,
  draw: Draw,
  enter: () => Entrant<P>,
  onGame?: (game: NumberedGame<P>) => void | Promise<void>,
): Promise<Trial<P>> {
  const outcomes: Outcome[] = [];
  const faults = new Map<string, { game: NumberedGame<P>; games: number }>();
  let worst: NumberedGame<P>[] = [];
  let forfeits = 0;
  let unplayed = 0;
  for (const [deal, seed] of dealsOf(contest, draw)) {
    const entrant = enter();
    if (typeof entrant !== 'function' && entrant.hasStalled) {
      unplayed = Math.min(draw.games, contest.mostGames ?? Infinity) - outcomes.length;
      break;
    }
    const game = { ...(await playDeal(contest, deal, seed, entrant)), number: outcomes.length + 1 };
    outcomes.push({ ending: game.ending, value: game.value });
    worst = [...worst, game].sort(worstFirst(contest)).slice(0, worstKept);
    if (game.forfeit) {
      const { kind, error } = game.forfeit;
      const key = JSON.stringify([kind, error.type, error.file, error.line]);
      const first = faults.get(key) ?? { game, games: 0 };
      faults.set(key, { ...first, games: first.games + 1 });
      forfeits++;
    }
    await onGame?.(game);
  }
  return { report: sumUp(outcomes, contest.measure), forfeits, unplayed, faults: [...faults.values()], worst };
}
