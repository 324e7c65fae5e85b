import { memo } from '@tortile/core';
import { type Advice, withCommas } from '@tortile/engine';
import { bookOf, clueFor, clueKey, type Code, type CodeKind, kindName } from '../rules/codes.ts';
import { type Evidence, fittingCodes, type GuessRow } from '../rules/evidence.ts';
import { type CodebreakerAction, type CodebreakerSeen, winningRow } from '../types.ts';
import { mostTellingGuess, type Split, splitBy } from './split.ts';
import { strategies } from './strategies.generated.ts';
import { clueText, codeText, type Variant } from '../rules/wording.ts';

/** A guess, as its place in the code book, and what follows each clue, by `clueKey`. */
type Plan = readonly [guess: number, next?: { readonly [key: string]: Plan | undefined }];

/** A plan for a whole game, searched ahead of time. */
export interface Strategy {
  readonly kind: CodeKind;
  readonly plan: Plan;
}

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
 * The computer's next guess, or undefined if no code fits the clues.
 *
 *     chooseGuess({ kind: { pegs: 3, colours: 10, repeats: false }, rows: [] })?.code;
 */
export function chooseGuess(evidence: Evidence): GuessChoice | undefined {
  const book = bookOf(evidence.kind);
  const codes = fittingCodes(evidence);
  if (codes.length === 0) return undefined;
  const guess = plannedGuess(evidence) ?? mostTellingGuess(book, codes);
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

function explain(variant: Variant, { code, possible, groups, largest, canWin }: GuessChoice): string {
  const guess = codeText(variant, code).replace(/^./, (first) => first.toUpperCase());
  if (possible === 1) return `${guess} is the only code that fits every clue.`;
  if (possible === 2 && canWin) return `${guess} is one of the last two codes, so if it is wrong, the other is right.`;
  const subject = canWin ? guess : `${guess} cannot be the code, but it`;
  const codes = `the ${withCommas(possible)} possible codes`;
  if (largest === 1) return `${subject} gets a different clue from each of ${codes}, so the clue will settle it.`;
  return `${subject} splits ${codes} into ${groups} groups, one for each clue, so at most ${withCommas(largest)} will be left.`;
}

/** The computer's guess and its reason. */
export function adviseGuess(variant: Variant, evidence: Evidence): Advice<CodebreakerAction> {
  const choice = chooseGuess(evidence);
  if (!choice) throw new Error('No code fits the clues, so it is not the turn of the code breaker.');
  return { action: { type: 'guess', code: choice.code }, why: explain(variant, choice) };
}

/** A guess for a player who guesses, or the true clue for one whose code is on the board. */
export function hint({
  variant,
  kind,
  rows,
  step,
  breaker,
  secret,
  conflict,
}: CodebreakerSeen): Advice<CodebreakerAction> | undefined {
  if (breaker === 'player') return step === 'guess' ? adviseGuess(variant, { kind, rows }) : undefined;
  if (!secret || (step !== 'clue' && step !== 'correct')) return undefined;
  const row = conflict[0] ?? rows.length - 1;
  const clue = clueFor(rows[row].guess, secret);
  return {
    action: { type: 'clue', row, ...clue },
    why: `Count the matches in place first, then those among the rest: guess ${row + 1} earns ${clueText(variant, clue)}.`,
  };
}
