import { countOf, type Remark, withCommas } from '@tortile/engine/rules';
import { bookOf, clueFor, type Code, sameClue } from '../rules/codes.ts';
import { fittingCodes } from '../rules/evidence.ts';
import type { CodebreakerAction, CodebreakerSetup, CodebreakerSeen } from '../types.ts';
import { chooseGuess } from './guess.ts';
import { apply, start } from '../rules/play.ts';
import { splitBy, winsWithin } from './split.ts';
import { clueText, codeText, type Variant } from '../rules/wording.ts';

type Comment = Omit<Remark, 'move'>;

/** A guess that leaves at most this many times what the computer's would is fine. */
const tolerance = 1.5;

const average = (count: number): string => withCommas(Number(count.toFixed(count < 10 ? 1 : 0)));

/** Judges a guess by what could be known before it, and not by its luck, except that the guess that won is never a mistake. */
function judgeGuess(before: CodebreakerSeen, guess: Code, left: number): Comment {
  const { variant, kind, rows, tries } = before;
  const triesLeft = tries - rows.length;
  const book = bookOf(kind);
  const yours = splitBy(book, book.indexOf(guess), fittingCodes(before));
  const best = chooseGuess({ kind, rows }, triesLeft) ?? { ...yours, code: guess, possible: 0 };
  const broken = rows.findIndex((row) => row.clue && !sameClue(row.clue, clueFor(row.guess, guess)));
  const ruledOut = broken < 0 ? '' : `Clue ${broken + 1} had ruled this code out. `;
  const other = codeText(variant, best.code);
  if (best.possible === 1) {
    if (yours.canWin) return { verdict: 'best', text: 'You found the only code that fitted every clue.' };
    return { verdict: 'mistake', text: `${ruledOut}Only ${other} fitted every clue.` };
  }
  const isRight = `${guess}` === `${before.secret}`;
  if (triesLeft <= 2) {
    const [wins, most] = [yours, best].map((split) => winsWithin(split, triesLeft));
    const chance = `With ${countOf(triesLeft, 'try', 'tries')} left, this guess wins for ${wins} of ${countOf(best.possible, 'possible code')}${isRight ? ', and it was right' : ''}.`;
    if (wins >= most) return { verdict: 'best', text: `${chance} The computer's guess wins for no more.` };
    const text = `${ruledOut}${chance} The computer's guess, ${other}, wins for ${most}.`;
    return { verdict: isRight || tolerance * wins >= most ? 'fine' : 'mistake', text };
  }
  const outcome = isRight ? 'it was right' : `it left ${withCommas(left)}`;
  const facts = `Of ${countOf(best.possible, 'possible code')}, this guess leaves ${average(yours.meanLeft)} on average; this time ${outcome}.`;
  if (yours.meanLeft <= best.meanLeft + 1e-9)
    return { verdict: 'best', text: `${facts} The computer's guess leaves no fewer.` };
  return {
    verdict: isRight || yours.meanLeft <= tolerance * best.meanLeft + 0.25 ? 'fine' : 'mistake',
    text: `${ruledOut}${facts} The computer's guess, ${other}, leaves ${average(best.meanLeft)}.`,
  };
}

function judgeClue({ variant, rows, secret }: CodebreakerSeen, action: CodebreakerAction & { type: 'clue' }): Comment {
  const truth = secret ? clueFor(rows[action.row].guess, secret) : (rows[action.row].clue ?? action);
  const text = `Guess ${action.row + 1} earns ${clueText(variant, truth)}`;
  if (sameClue(truth, action)) return { verdict: secret ? 'best' : 'fine', text: `${text}, as you said.` };
  return { verdict: 'mistake', text: `${text}, but you said ${clueText(variant, action)}.` };
}

/** Comments on each of the player's guesses, or on each clue that the player gave. */
export function review(variant: Variant, setup: CodebreakerSetup, actions: readonly CodebreakerAction[]): Remark[] {
  const tables = [start(variant, setup)];
  for (const action of actions) {
    const result = apply(tables[tables.length - 1], action);
    if (!result.ok) break;
    tables.push(result.state);
  }
  const end = tables[tables.length - 1];
  return actions.slice(0, tables.length - 1).flatMap((action, index) => {
    if (action.type === 'clue') return { move: index + 1, ...judgeClue(end, action) };
    if (action.type === 'hide' || end.breaker === 'computer') return [];
    return { move: index + 1, ...judgeGuess(tables[index], action.code, end.left[index]) };
  });
}
