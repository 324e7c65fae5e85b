import { InputError } from '@tortile/core';
import { countOf, type Random } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { foldLetters } from '../../dictionary/dictionary.ts';
import { wordsLimits } from '../../limits.ts';

/** A Boggle board: rows of equal length, one letter from a to z for each die. `q` is the face Qu. */
export type BoggleBoard = readonly string[];

const dice: Readonly<Record<4 | 5, string>> = {
  4: 'aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz',
  5:
    'aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst ' +
    'ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu',
};

/** The letters of the face Qu, as bits of a trie's mask. */
export const qBit = 1 << 16;
export const uBit = 1 << 20;

function inRows(letters: string, side: number): BoggleBoard {
  return Array.from({ length: side }, (_, row) => letters.slice(row * side, (row + 1) * side));
}

/** Shakes the 16 dice of Boggle, or the 25 of Big Boggle. */
export function rollBoard(side: 4 | 5, random: Random): BoggleBoard {
  const faces = random.shuffle(dice[side].split(' ')).map((die) => die[random.int(6)]);
  return inRows(faces.join(''), side);
}

const shapes = 'Give 16 or 25 letters, or rows joined by "/", such as "cat/dog".';

/** Reads 16 or 25 letters, or rows joined by `/`. Throws an `InputError` that says what was expected. */
export function readBoard(typed: string): BoggleBoard {
  const lower = foldLetters(typed);
  const stray = /[^a-z\s,/]/u.exec(lower);
  if (stray) throw new InputError(`a board has only the letters a to z, but this has ${quote(stray[0])}. ${shapes}`);
  // "q" is the face Qu, but people write "qu" as well. That reading is taken only where the other fits no board.
  const board = shapeOf(lower) ?? shapeOf(lower.replaceAll('qu', 'q'));
  if (board && Math.max(board.length, board[0].length) > wordsLimits.boardSide)
    throw new InputError(`a board may have at most ${wordsLimits.boardSide} rows and columns.`);
  if (board) return board;
  const lengths = rowsOf(lower).map((row) => row.length);
  if (lengths.length > 1)
    throw new InputError(
      `a board's rows must be equally long, but these have ${lengths.slice(0, 8).join(', ')} letters.`,
    );
  throw new InputError(`this board has ${countOf(lengths[0] ?? 0, 'letter')}. ${shapes}`);
}

function rowsOf(typed: string): string[] {
  return typed.split(/[/\n]/).flatMap((row) => row.replace(/[\s,]/g, '') || []);
}

function shapeOf(typed: string): BoggleBoard | undefined {
  const rows = rowsOf(typed);
  if (rows.length === 0) return undefined;
  if (rows.length > 1 || typed.includes('/'))
    return rows.every((row) => row.length === rows[0].length) ? rows : undefined;
  return [16, 25].includes(rows[0].length) ? inRows(rows[0], Math.sqrt(rows[0].length)) : undefined;
}

/** What the die in a cell adds to a word. Cells count along the rows, from 0. */
export function faceAt(board: BoggleBoard, cell: number): string {
  const letter = board[Math.floor(cell / board[0].length)][cell % board[0].length];
  return letter === 'q' ? 'qu' : letter;
}

export function spell(board: BoggleBoard, path: readonly number[]): string {
  return path.map((cell) => faceAt(board, cell)).join('');
}

export function areNeighbours(board: BoggleBoard, a: number, b: number): boolean {
  const cols = board[0].length;
  return Math.max(Math.abs((a % cols) - (b % cols)), Math.abs(Math.floor(a / cols) - Math.floor(b / cols))) === 1;
}

/** The cells that spell a word, counted along the rows from 0; or undefined if the board does not hold it. */
export function pathOf(board: BoggleBoard, word: string): number[] | undefined {
  const rows = board.length,
    cols = board[0].length;
  const path: number[] = [];
  // A board of one repeated letter has more paths than could ever be tried.
  let triesLeft = 200_000;
  const extend = (cell: number, at: number): boolean => {
    const face = faceAt(board, cell);
    if (triesLeft-- <= 0 || !word.startsWith(face, at) || path.includes(cell)) return false;
    path.push(cell);
    if (at + face.length === word.length) return true;
    const row = Math.floor(cell / cols),
      col = cell % cols;
    for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++) {
      for (let c = Math.max(0, col - 1); c <= Math.min(cols - 1, col + 1); c++) {
        if (extend(r * cols + c, at + face.length)) return true;
      }
    }
    path.pop();
    return false;
  };
  for (let cell = 0; cell < rows * cols; cell++) if (extend(cell, 0)) return path;
  return undefined;
}

const pointsByLength = [0, 0, 0, 1, 1, 2, 3, 5, 11];

/** A word's points in Boggle. */
export function boggleScore(word: string): number {
  return pointsByLength[Math.min(word.length, 8)];
}

export function totalScore(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + boggleScore(word), 0);
}
