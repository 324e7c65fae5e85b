// Players against each other.
import { type Contest, type Outcome, sumUp } from '@tortile/engine';
import pMap from 'p-map';
import { playDeal } from './game.ts';
import type { PythonPlayer } from './python-player.ts';
import { dealsOf, type Draw } from './trial.ts';

/** How one player did against all the others. */
export interface Standing {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Its share of the points, where a draw is half a win, and the standard error of that. */
  readonly score: number;
  readonly standardError: number;
  /** Its share of the points against each player, in their order; null for itself, and where no game was played. */
  readonly against: readonly (number | null)[];
}

/** How to run a league. `games` is for each pair. */
export interface LeagueOptions extends Draw {
  readonly atOnce: number;
  readonly onPair?: (played: number, pairs: number) => void;
}

/** A class's realms would not all fit in memory. So many stay open, while each later player visits them all. */
const hostsAtOnce = 5;

const points = { won: 1, drawn: 0.5, lost: 0 } as const;

function standingOf(row: readonly (readonly number[])[]): Standing {
  const figures = (scores: readonly number[]): ReturnType<typeof sumUp> =>
    sumUp(
      scores.map((value): Outcome => ({ value })),
      { unit: 'points', better: 'higher' },
    );
  const all = row.flat();
  const [won, drawn, lost] = Object.values(points).map((value) => all.filter((each) => each === value).length);
  const { mean = 0, standardError } = figures(all);
  const against = row.map((scores) => (scores.length > 0 ? (figures(scores).mean ?? 0) : null));
  return { won, drawn, lost, score: mean, standardError, against };
}

/** Every pair plays, taking turns to start. Each function opens a fresh copy of a player. */
export async function runLeague(
  contest: Contest,
  players: readonly (() => PythonPlayer)[],
  { atOnce, onPair, ...draw }: LeagueOptions,
): Promise<Standing[]> {
  const scores = players.map(() => players.map((): number[] => []));
  let played = 0;

  async function hostFrom(first: number): Promise<void> {
    const hosts: PythonPlayer[] = [];
    try {
      for (let at = first; at < players.length; at++) {
        const guest = players[at]();
        const met = [...hosts];
        hosts.push(guest);
        for (const [place, host] of met.entries()) {
          // A host remembers its games, so no two pairs may share a deal.
          const deals = [...dealsOf(contest, { ...draw, seed: `${draw.seed}/${first + place}/${at}` })];
          for (const [index, [deal, seed]] of deals.entries()) {
            if (host.hasStalled || guest.hasStalled) break;
            const { ending = 'drawn' } = await playDeal(contest, { ...deal, seat: index % 2 }, seed, host, guest);
            scores[first + place][at].push(points[ending]);
            scores[at][first + place].push(1 - points[ending]);
          }
          onPair?.(++played, (players.length * (players.length - 1)) / 2);
        }
        if (hosts.length > hostsAtOnce) await hosts.pop()?.close();
      }
    } finally {
      await Promise.all(hosts.map((host) => host.close()));
    }
  }

  const firsts = [...players.keys()].filter((at) => at % hostsAtOnce === 0);
  await pMap(firsts, hostFrom, { concurrency: atOnce });
  return scores.map(standingOf);
}
