import { countOf, listOf, type Status } from '@tortile/engine/rules';
import { clueFor, countCodes } from './codes.ts';
import { type CodebreakerSeen, winningRow } from '../types.ts';
import { firstFalseClue } from './play.ts';
import { clueText, codeText, nouns } from './wording.ts';

export const codesLeft = (table: CodebreakerSeen): number => table.left.at(-1) ?? countCodes(table.kind);

const guesses = (count: number): string => countOf(count, 'guess', 'guesses');

function conflictMessage(table: CodebreakerSeen): string {
  const { variant, rows, conflict } = table;
  const numbers = listOf(conflict.map((row) => `${row + 1}`));
  const opening =
    conflict.length > 1
      ? `Clues ${numbers} cannot ${conflict.length > 2 ? 'all' : 'both'} be true.`
      : `Clue ${numbers} cannot be true.`;
  const wrong = firstFalseClue(table);
  if (!wrong) return `${opening} Pick ${conflict.length > 1 ? 'the wrong one' : 'it'} and correct it.`;
  const { row, secret } = wrong;
  const truth = `clue ${row + 1} should be: ${clueText(variant, clueFor(rows[row].guess, secret))}.`;
  return table.secret
    ? `For your code, ${truth} Correct it to go on.`
    : `${opening} If the code is ${codeText(variant, secret)}, ${truth}`;
}

function gameName({ variant, kind }: CodebreakerSeen): string {
  const colours =
    variant === 'bagels' && kind.colours === 10 ? '' : `, ${countOf(kind.colours, nouns[variant].colour)}`;
  return `${countOf(kind.pegs, nouns[variant].peg)}${colours}, ${kind.repeats ? 'with' : 'no'} repeats`;
}

function whenPlayerGuesses(table: CodebreakerSeen): Status {
  const { variant, step, rows, tries, secret = [] } = table;
  if (step === 'cracked') {
    const text = guesses(rows.length);
    const achievement = { value: rows.length, better: 'lower', text } as const;
    return { turn: 0, ending: 'won', message: `You cracked the code in ${text}.`, achievement };
  }
  if (step === 'unbroken')
    return { turn: 0, ending: 'lost', message: `No guesses are left. The code was ${codeText(variant, secret)}.` };
  const clue = rows.at(-1)?.clue;
  const answer = clue ? clueText(variant, clue).replace(/^n/, 'N') : 'Make your first guess';
  return {
    turn: 0,
    message: `${answer}. ${countOf(codesLeft(table), 'code is', 'codes are')} possible, with ${guesses(tries - rows.length)} left.`,
  };
}

function whenComputerGuesses(table: CodebreakerSeen): Status {
  const { variant, rows } = table;
  switch (table.step) {
    case 'hide':
      return {
        turn: 0,
        message: 'Think of a code. Lay it out as a reminder, or keep it in your head, and press Start.',
      };
    case 'guess':
      return { turn: 1, computerToMove: true, message: 'The computer is choosing a guess.' };
    case 'clue':
      return {
        turn: 0,
        message: `The computer guesses ${codeText(variant, rows[rows.length - 1].guess)}. Give its clue.`,
      };
    case 'correct':
      return { turn: 0, message: conflictMessage(table) };
    case 'cracked': {
      const count = winningRow(table) + 1;
      return { turn: 0, ending: 'finished', message: `The computer cracked your code in ${guesses(count)}.` };
    }
    case 'unbroken':
      return { turn: 0, ending: 'won', message: `Your code held out for all ${guesses(rows.length)}.` };
  }
}

export function status(table: CodebreakerSeen): Status {
  if (table.breaker === 'player') return { ...whenPlayerGuesses(table), level: gameName(table) };
  return { ...whenComputerGuesses(table), level: 'The computer guesses' };
}
