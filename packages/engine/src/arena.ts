/** How one game went for the computer player. */
export interface Outcome {
  /** What is averaged: guesses, shots, lines or a margin. */
  readonly value?: number;
  readonly ending?: 'won' | 'lost' | 'drawn';
}

/** A way to measure a computer player by real play through the rules. */
export interface Arena {
  /** Who plays what, and against which baseline, in a sentence. */
  readonly description: string;
  /** What an outcome's value counts, if it has one. */
  readonly measure?: { readonly unit: string; readonly better: 'higher' | 'lower' };
  /** How many games to play unless told. */
  readonly games: number;
  /** Set where there are only so many games, such as one for each code. */
  readonly mostGames?: number;
  /** Plays game `index`, counted from 0. The seed differs from game to game. */
  playGame(index: number, seed: string): Outcome;
}

/** The figures of a run of games, as far as they apply. */
export interface ArenaReport {
  readonly games: number;
  readonly total?: number;
  readonly mean?: number;
  /** Of the mean, or of the win rate where there is no mean. */
  readonly standardError: number;
  readonly worst?: number;
  readonly winRate?: number;
  readonly lossRate?: number;
}

/** The figures of some games. */
export function sumUp(outcomes: Iterable<Outcome>, measure?: Arena['measure']): ArenaReport {
  const tally = { won: 0, lost: 0, drawn: 0 };
  const pickWorst = measure?.better === 'lower' ? Math.max : Math.min;
  let games = 0,
    total = 0,
    squares = 0,
    worst: number | undefined;
  for (const { ending, value = Number(ending === 'won') } of outcomes) {
    games++;
    if (ending) tally[ending]++;
    total += value;
    squares += value * value;
    worst = pickWorst(worst ?? value, value);
  }
  const variance = games > 1 ? Math.max(0, squares - (total * total) / games) / (games - 1) : 0;
  return {
    games,
    ...(measure && { total, mean: total / games, worst }),
    standardError: Math.sqrt(variance / games),
    ...(tally.won + tally.lost + tally.drawn > 0 && { winRate: tally.won / games, lossRate: tally.lost / games }),
  };
}

/** Plays games in an arena and sums them up. */
export function runArena(arena: Arena, games: number, seed: string, onGame?: (played: number) => void): ArenaReport {
  function* outcomes(): Generator<Outcome> {
    for (let index = 0; index < games; index++) {
      yield arena.playGame(index, `${seed}/${index}`);
      onGame?.(index + 1);
    }
  }
  return sumUp(outcomes(), arena.measure);
}
