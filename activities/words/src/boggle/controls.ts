import { centreOf } from '@tortile/core';
import type { Frame, Input, Intent, PointerInput } from '@tortile/engine/view';
import { foldLetters } from '../dictionary/dictionary.ts';
import { isHidden, masked } from '../dictionary/offensive.ts';
import { nameOf, suffixOf, typedAfter } from '../keys.ts';
import { pageAfter } from '../view/chips.ts';
import { areNeighbours, type BoggleBoard, pathOf, spell } from './rules/board.ts';
import { dieBox, layOut } from './view/layout.ts';
import { type BoggleState, minLengthOn, type BoggleSetup } from './rules/play.ts';
import type { BoggleParts, BoggleUi } from './types.ts';

export const emptyUi: BoggleUi = { path: [], typed: '', page: 0 };

const longestTyped = 26;

/** Once a game is over, the word whose path is on show. */
export function shownWord({ setup, isOver }: BoggleState, ui: BoggleUi): string | undefined {
  return isOver ? (ui.shown ?? setup.common.find((word) => !isHidden(word, setup))) : undefined;
}

/** The dice of a typed word. A last "q" already lights its die. */
function typedPath(board: BoggleBoard, typed: string): readonly number[] | undefined {
  return typed === '' ? [] : pathOf(board, typed.replace(/q$/, 'qu'));
}

/** The word being made, and its dice unless the board does not hold it. */
export function draftOf(
  { board }: BoggleSetup,
  { path, typed, stroke }: BoggleUi,
): { word: string; path?: readonly number[] } {
  if (stroke && (stroke.length > 1 || (path.length === 0 && !typed)))
    return { word: spell(board, stroke), path: stroke };
  return typed ? { word: typed, path: typedPath(board, typed) } : { word: spell(board, path), path };
}

function submit({ setup }: BoggleState, { ui, time }: Frame<BoggleParts>): Intent<BoggleParts> {
  const { word, path } = draftOf(setup, ui);
  if (word === '') return {};
  return path
    ? { ui: emptyUi, action: { type: 'word', path, time } }
    : { ui: emptyUi, say: `${masked(word, setup).toUpperCase()} is not on the board.` };
}

/** Only the middle of a die takes a moving pointer, so that a diagonal does not catch the dice beside it. */
function trace(
  { setup: { board } }: BoggleState,
  input: PointerInput,
  frame: Frame<BoggleParts>,
  stroke: readonly number[],
): readonly number[] {
  const side = board.length;
  const { grid } = layOut(frame, side, false);
  const isUnder = (cell: number): boolean => {
    const { x, y } = centreOf(dieBox(grid, side, cell));
    return Math.hypot(x - input.x, y - input.y) < grid.cell * 0.42;
  };
  const cell = [...Array(side * side).keys()].find(isUnder);
  const last = stroke[stroke.length - 1];
  if (cell === undefined || cell === last) return stroke;
  if (cell === stroke.at(-2)) return stroke.slice(0, -1);
  if (stroke.includes(cell)) return stroke;
  if (areNeighbours(board, last, cell)) return [...stroke, cell];
  // A quick finger can cross a die between two events.
  const between = (last + cell) / 2;
  const isStraight =
    Number.isInteger(between) && areNeighbours(board, last, between) && areNeighbours(board, between, cell);
  return isStraight && !stroke.includes(between) ? [...stroke, between, cell] : stroke;
}

function drag(game: BoggleState, input: PointerInput, frame: Frame<BoggleParts>): Intent<BoggleParts> | undefined {
  const { ui } = frame;
  if (input.type === 'down') {
    const die = suffixOf(input.id, 'die');
    return die ? { ui: { ...ui, stroke: [Number(die)] } } : undefined;
  }
  if (!ui.stroke) return undefined;
  if (input.type === 'move') return { ui: { ...ui, stroke: trace(game, input, frame, ui.stroke) } };
  return input.type === 'up' && ui.stroke.length > 1 ? submit(game, frame) : { ui: { ...ui, stroke: undefined } };
}

/** A tap adds a neighbour, goes back to an earlier die, or starts afresh. A tap on the last die enters the word. */
function tap(game: BoggleState, cell: number, frame: Frame<BoggleParts>): Intent<BoggleParts> {
  const { board } = game.setup;
  const { word, path = [] } = draftOf(game.setup, frame.ui);
  const at = path.indexOf(cell);
  const isLast = at >= 0 && at === path.length - 1;
  if (isLast && word.length >= minLengthOn(board)) return submit(game, frame);
  const follows = path.length > 0 && areNeighbours(board, path[path.length - 1], cell);
  const next = at >= 0 ? path.slice(0, isLast ? at : at + 1) : follows ? [...path, cell] : [cell];
  return { ui: { ...emptyUi, path: next } };
}

export function control(game: BoggleState, input: Input, frame: Frame<BoggleParts>): Intent<BoggleParts> | undefined {
  const { ui, time } = frame;
  const name = nameOf(input);
  const page = pageAfter(ui.page, name);
  if (page !== undefined) return { ui: { ...ui, page } };
  if (game.isOver) {
    const shown = suffixOf(name, 'word');
    return shown ? { ui: { ...ui, shown } } : undefined;
  }
  if ('start' in input) return drag(game, input, frame);
  if (name === 'finish') return { ui: emptyUi, action: { type: 'finish', time } };
  if (name === 'clear') return { ui: emptyUi };
  if (input.type === 'command' && name === 'type')
    return {
      ui: {
        ...emptyUi,
        typed: foldLetters(`${input.value}`)
          .replace(/[^a-z]/g, '')
          .slice(0, longestTyped),
      },
    };
  // Space ends a typed word, as it does in a sentence.
  if (input.type === 'key' && input.key === ' ' && ui.typed !== '') return submit(game, frame);
  // Enter on tapped dice is left to the cursor, which may be adding another.
  const enters =
    input.type === 'key' && input.key === 'Enter' && (ui.typed !== '' || (ui.path.length > 0 && !frame.cursor));
  if (name === 'enter' || enters) return submit(game, frame);
  const die = suffixOf(name, 'die');
  if (die) return tap(game, Number(die), frame);
  if (input.type !== 'key') return undefined;
  // A letter starts afresh after taps, so that a stray Enter on the cursor's die cannot spoil the next word.
  const typed = typedAfter(input.key.length === 1 ? ui.typed : draftOf(game.setup, ui).word, input, longestTyped);
  return typed === undefined ? undefined : { ui: { ...emptyUi, typed } };
}
