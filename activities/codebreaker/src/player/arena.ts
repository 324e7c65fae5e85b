import { type Activity, type Arena, newSession } from '@tortile/engine/rules';
import { bagels, mastermind } from '../activity.ts';
import { bookOf } from '../rules/codes.ts';
import { type CodebreakerParts, isOver } from '../types.ts';
import { chooseGuess } from './guess.ts';

function arenaFor(activity: Activity<CodebreakerParts>, games: number, description: string): Arena {
  return {
    description,
    measure: { unit: 'guesses', better: 'lower' },
    games,
    mostGames: games,
    playGame(index) {
      const { setup } = newSession(activity, {}, '');
      let table = activity.start({ ...setup, secret: bookOf(setup).codeAt(index) });
      while (!isOver(table)) {
        const { kind, rows } = activity.observe(table, 0);
        const result = activity.apply(table, { type: 'guess', code: chooseGuess({ kind, rows })?.code ?? [] });
        if (!result.ok) throw new Error(`The rules refused the computer's guess: ${result.reason}`);
        table = result.state;
      }
      return { value: table.rows.length, ending: table.step === 'cracked' ? 'won' : 'lost' };
    },
  };
}

/** Plays Mastermind against each of its 1,296 codes in turn. */
export const mastermindArena: Arena = arenaFor(
  mastermind,
  1296,
  'The computer guesses each code of 4 pegs and 6 colours once.',
);

/** Plays Bagels against each of its 720 codes in turn. */
export const bagelsArena: Arena = arenaFor(bagels, 720, 'The computer guesses each code of 3 different digits once.');
