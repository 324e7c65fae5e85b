import { memo } from '@tortile/core';
import { type Advice, withCommas } from '@tortile/engine/rules';
import { bookOf, clueFor, clueKey, type Code, type CodeKind, kindName } from '../rules/codes.ts';
import { type Evidence, fittingCodes, type GuessRow } from '../rules/evidence.ts';
import { type CodebreakerAction, type CodebreakerSeen, winningRow } from '../types.ts';
import { likeliestToWin, mostTellingGuess, type Split, splitBy } from './split.ts';
import { rowToAnswer } from '../rules/play.ts';
import { strategies } from './strategies.generated.ts';
import { clueText, codeText, type Variant } from '../rules/wording.ts';

/** The stored plan's guess, as long as the game has kept to that plan. */
function plannedGuess({ kind, rows }: Evidence): number | undefined {
  const book = bookOf(kind);
  let plan = strategies.find((strategy) => kindName(strategy.kind) === kindName(kind))?.plan;
  for (const { guess, clue } of rows) {
    plan = clue && plan?.[0] === book.indexOf(guess) ? plan[1]?.[clueKey(clue)] : undefined;
  }
  return plan?.[0];
}

/** A guess, how many codes were possible before it, and what it does to them. */
export interface GuessChoice extends Split {
  readonly code: Code;
  readonly possible: number;
}

/**
 * The computer's next guess, or undefined if no code fits the clues. With one or two tries left, it is the guess
 * that is likeliest to win in time.
 *
 *     chooseGuess({ kind: { pegs: 3, colours: 10, repeats: false }, rows: [] })?.code;
 */
export function chooseGuess(evidence: Evidence, triesLeft: number = Infinity): GuessChoice | undefined {
  const book = bookOf(evidence.kind);
  const codes = fittingCodes(evidence);
  if (codes.length === 0) return undefined;
  const usual = plannedGuess(evidence) ?? mostTellingGuess(book, codes);
  const guess = triesLeft > 2 ? usual : likeliestToWin(book, codes, triesLeft, usual);
  return { code: book.codeAt(guess), possible: codes.length, ...splitBy(book, guess, codes) };
}

/** How many guesses the computer takes to find a code. */
export const guessesToFind = memo((kind: CodeKind, secret: Code): number => {
  const rows: GuessRow[] = [];
  while (winningRow({ kind, rows }) < 0) {
    const guess = chooseGuess({ kind, rows })?.code ?? secret;
    rows.push({ guess, clue: clueFor(guess, secret) });
  }
  return rows.length;
});

function explain(
  variant: Variant,
  { code, possible, groups, largest, canWin }: GuessChoice,
  triesLeft: number,
): string {
  const guess = codeText(variant, code).replace(/^./, (first) => first.toUpperCase());
  if (possible === 1) return `${guess} is the only code that fits every clue.`;
  if (triesLeft === 1)
    return `This is the last try, so it must be a code that fits every clue. ${guess} is one of ${withCommas(possible)}.`;
  if (possible === 2 && canWin) return `${guess} is one of the last two codes, so if it is wrong, the other is right.`;
  const subject = canWin ? guess : `${guess} cannot be the code, but it`;
  const codes = `the ${withCommas(possible)} possible codes`;
  if (largest === 1) return `${subject} gets a different clue from each of ${codes}, so the clue will settle it.`;
  return `${subject} splits ${codes} into ${groups} groups, one for each clue, so at most ${withCommas(largest)} will be left.`;
}

/** The computer's guess and its reason. */
export function adviseGuess({ variant, kind, rows, tries }: CodebreakerSeen): Advice<CodebreakerAction> {
  const triesLeft = tries - rows.length;
  const choice = chooseGuess({ kind, rows }, triesLeft);
  if (!choice) throw new Error('No code fits the clues, so it is not the turn of the code breaker.');
  return { action: { type: 'guess', code: choice.code }, why: explain(variant, choice, triesLeft) };
}

/** A guess for a player who guesses, or the true clue for one whose code is on the board. */
export function hint(table: CodebreakerSeen): Advice<CodebreakerAction> | undefined {
  const { variant, rows, step, breaker, secret } = table;
  if (breaker === 'player') return step === 'guess' ? adviseGuess(table) : undefined;
  if (!secret || (step !== 'clue' && step !== 'correct')) return undefined;
  const row = rowToAnswer(table);
  const clue = clueFor(rows[row].guess, secret);
  return {
    action: { type: 'clue', row, ...clue },
    why: `Count the matches in place first, then those among the rest: guess ${row + 1} earns ${clueText(variant, clue)}.`,
  };
}
