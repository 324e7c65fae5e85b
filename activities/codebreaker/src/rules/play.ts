import { accept, countOf, createRandom, refuse, type Result } from '@tortile/engine/rules';
import { bookOf, type Clue, clueFor, type Code, type CodeKind, sameClue } from './codes.ts';
import { contradiction, narrow, type GuessRow } from './evidence.ts';
import {
  type CodebreakerAction,
  type CodebreakerOptions,
  type CodebreakerSetup,
  isOver,
  type CodebreakerSeen,
  winningRow,
} from '../types.ts';
import { colourName, nouns, type Variant } from './wording.ts';

export function deal({ breaker, tries, pegs, colours, repeats }: CodebreakerOptions, seed: string): CodebreakerSetup {
  const setup = { pegs, colours, repeats, tries };
  if (breaker === 'computer') return setup;
  const book = bookOf(setup);
  return { ...setup, secret: book.codeAt(createRandom(seed).int(book.all.length)) };
}

export function start(variant: Variant, { pegs, colours, repeats, tries, secret }: CodebreakerSetup): CodebreakerSeen {
  const table = { variant, kind: { pegs, colours, repeats }, tries, rows: [], left: [], conflict: [] };
  return secret
    ? { ...table, breaker: 'player', step: 'guess', secret }
    : { ...table, breaker: 'computer', step: 'hide' };
}

/** Why these pegs are not a code of this kind, if they are not. */
export function codeProblem(variant: Variant, kind: CodeKind, code: Code): string | undefined {
  const { peg, colour } = nouns[variant];
  if (code.length !== kind.pegs) return `A code has ${countOf(kind.pegs, peg)}, and this has ${code.length}.`;
  if (!code.every((one) => Number.isInteger(one) && one >= 0 && one < kind.colours))
    return `This game has only ${countOf(kind.colours, colour)}.`;
  const twice = code.find((one, place) => code.indexOf(one) < place);
  if (kind.repeats || twice === undefined) return undefined;
  return `No ${colour} may be used twice, and this repeats ${colourName(variant, twice)}.`;
}

function clueProblem({ variant, kind }: CodebreakerSeen, { exact, near }: Clue): string | undefined {
  const { peg } = nouns[variant];
  if (![exact, near].every((count) => Number.isInteger(count) && count >= 0)) return 'A clue is two whole numbers.';
  if (exact + near > kind.pegs) return `That clue counts ${exact + near} ${peg}s, and a code has only ${kind.pegs}.`;
  if (exact === kind.pegs - 1 && near === 1)
    return `With ${exact} in the right place, the last ${peg} has no other place to go. Count again.`;
  return undefined;
}

/** Why a move is not legal, if it is not. */
export function moveProblem(table: CodebreakerSeen, action: CodebreakerAction): string | undefined {
  const { variant, kind, step, rows } = table;
  if (isOver(table)) return 'This game is over. Start a new one.';
  if (action.type === 'hide') {
    return step === 'hide' ? action.code && codeProblem(variant, kind, action.code) : 'The code is already hidden.';
  }
  if (action.type === 'clue') {
    if (table.breaker === 'player') return 'The computer gives the clues in this game.';
    return rows[action.row] ? clueProblem(table, action) : `There is no guess ${action.row + 1} to give a clue for.`;
  }
  if (step !== 'guess') return step === 'hide' ? 'The code must be hidden first.' : 'A clue must come first.';
  const earlier = rows.findIndex(({ guess }) => `${guess}` === `${action.code}`);
  return earlier < 0 ? codeProblem(variant, kind, action.code) : `That was guess ${earlier + 1}. Try another code.`;
}

function withRows(table: CodebreakerSeen, rows: readonly GuessRow[]): CodebreakerSeen {
  const left = narrow({ kind: table.kind, rows }).map((codes) => codes.length);
  const next = { ...table, rows, left, conflict: [] };
  if (left.includes(0)) return { ...next, step: 'correct', conflict: contradiction(next) };
  const winner = rows[winningRow(next)];
  if (winner) return { ...next, step: 'cracked', secret: table.secret ?? winner.guess };
  if (!rows[rows.length - 1].clue) return { ...next, step: 'clue' };
  return { ...next, step: rows.length < table.tries ? 'guess' : 'unbroken' };
}

/** A game must not end on a clue that the code on the board shows to be false. */
function checkedAgainstSecret(table: CodebreakerSeen): CodebreakerSeen {
  const conflict = falseClues(table);
  return conflict.length > 0 && (isOver(table) || table.step === 'correct')
    ? { ...table, step: 'correct', conflict }
    : table;
}

/** The rows whose clues are not true of the secret, where that is known. */
function falseClues({ rows, secret }: CodebreakerSeen): number[] {
  return rows.flatMap(({ guess, clue }, row) => (secret && clue && !sameClue(clue, clueFor(guess, secret)) ? row : []));
}

/** The first clue that is false of the code on the board, or of the guess that was called right. */
export function firstFalseClue(table: CodebreakerSeen): { row: number; secret: Code } | undefined {
  const secret = table.secret ?? table.rows[winningRow(table)]?.guess;
  const [row] = falseClues({ ...table, secret });
  return row === undefined ? undefined : { row, secret };
}

/** The row whose clue is asked for, by the status line, the button and the hint alike. */
export function rowToAnswer(table: CodebreakerSeen): number {
  if (table.step !== 'correct') return table.rows.length - 1;
  return firstFalseClue(table)?.row ?? table.conflict[table.conflict.length - 1];
}

export function apply(table: CodebreakerSeen, action: CodebreakerAction): Result<CodebreakerSeen> {
  const problem = moveProblem(table, action);
  if (problem) return refuse(problem);
  const { rows, secret } = table;
  if (action.type === 'hide')
    return accept({ ...table, step: 'guess', ...(action.code && { secret: action.code }) }, 'hide');
  if (action.type === 'guess') {
    const clue = table.breaker === 'player' && secret && clueFor(action.code, secret);
    return accept(withRows(table, [...rows, { guess: action.code, ...(clue && { clue }) }]), 'guess');
  }
  const { row, exact, near } = action;
  const answered = withRows(table, rows.with(row, { guess: rows[row].guess, clue: { exact, near } }));
  return accept(checkedAgainstSecret(answered), 'clue');
}

/** Seat 0 is the player and seat 1 the computer. The one who guesses sees the secret only at the end. */
export function observe(table: CodebreakerSeen, seat: number): CodebreakerSeen {
  const isBreaker = (table.breaker === 'player') === (seat === 0);
  if (!isBreaker || isOver(table)) return table;
  const { secret: _hidden, ...seen } = table;
  return seen;
}
