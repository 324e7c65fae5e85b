import { type Activity, areWholes, chosenLevel, type Contest, type ContestOptions } from '@tortile/engine/rules';
import { newSession } from '@tortile/engine/rules';
import { bagels, mastermind } from '../activity.ts';
import { bookOf, type Code } from '../rules/codes.ts';
import { type CodebreakerParts, isOver } from '../types.ts';
import { chooseGuess } from './guess.ts';

type CodeContest = Contest<CodebreakerParts>;

function contestOf(
  activity: Activity<CodebreakerParts>,
  options: ContestOptions,
  own: Pick<CodeContest, 'description' | 'starter' | 'moveIs'>,
): CodeContest {
  chosenLevel(options, []);
  const { setup } = newSession(activity, {}, '');
  const book = bookOf(setup);
  const unbroken = setup.tries + 1;
  return {
    ...own,
    activity,
    levels: [],
    measure: { unit: 'guesses', better: 'lower' },
    games: book.all.length,
    mostGames: book.all.length,
    deal: (index) => ({ setup: { ...setup, secret: book.codeAt(index) }, seat: 0 }),
    versus: (_, seed) => newSession(activity, { breaker: 'computer' }, seed).setup,
    view: ({ kind, tries, rows }) => ({
      length: kind.pegs,
      symbols: kind.colours,
      tries,
      guesses: rows.map(({ guess, clue }) => ({ guess, ...clue })),
    }),
    actionOf: (code) => (areWholes(code, setup.pegs) ? { type: 'guess', code } : undefined),
    ours:
      () =>
      ({ kind, rows }) => ({ type: 'guess', code: chooseGuess({ kind, rows })?.code ?? [] }),
    atRandom:
      () =>
      ({ rows }, random) => {
        let code: Code;
        do code = book.codeAt(random.int(book.all.length));
        while (rows.some(({ guess }) => `${guess}` === `${code}`));
        return { type: 'guess', code };
      },
    outcome(table) {
      if (!isOver(table)) return undefined;
      return table.step === 'cracked'
        ? { value: table.rows.length, ending: 'won' }
        : { value: unbroken, ending: 'lost' };
    },
    forfeit: () => unbroken,
  };
}

/** Mastermind for a player of your own. */
export function mastermindContest(options: ContestOptions = {}): CodeContest {
  return contestOf(mastermind, options, {
    description:
      'Mastermind, with 4 pegs and 6 colours. No code comes twice, and one that is not cracked counts as 11.',
    moveIs: 'a list of 4 colours, each from 0 to 5',
    starter: `import random

def move(view):
    # view["guesses"] is like [{"guess": [0, 0, 1, 1], "exact": 1, "near": 2}].
    # Return a new guess: 4 colours, each from 0 to 5.
    while True:
        guess = [random.randrange(6) for peg in range(4)]
        if all(row["guess"] != guess for row in view["guesses"]):
            return guess
`,
  });
}

/** Bagels for a player of your own. */
export function bagelsContest(options: ContestOptions = {}): CodeContest {
  return contestOf(bagels, options, {
    description: 'Bagels, with 3 different digits. No code comes twice, and one that is not cracked counts as 11.',
    moveIs: 'a list of 3 different digits',
    starter: `import random

def move(view):
    # view["guesses"] is like [{"guess": [0, 1, 2], "exact": 1, "near": 0}].
    # "exact" counts Fermi and "near" Pico. Return 3 different digits.
    while True:
        guess = random.sample(range(10), 3)
        if all(row["guess"] != guess for row in view["guesses"]):
            return guess
`,
  });
}
