import { centreOf, type Point, type Size } from '@tortile/core';
import type { Input, PointerInput } from '@tortile/engine/view';
import { type Attempt, type PieceLetter, whereIs } from '../attempt.ts';
import { isSlot, type Layout, layOut, type Spot, spotAt } from './layout.ts';

/** A piece that has been picked up. */
export interface HeldPiece {
  readonly piece: PieceLetter;
  /** Its index in the attempt, or −1 if it came from the tray. */
  readonly index: number;
  /** While it is dragged: its centre, and the pointer. */
  readonly drag?: { readonly centre: Point; readonly pointer: Point };
}

/** What an input leads to: what is then held, a new attempt if it changed, and a sentence for the status line. */
export interface AttemptEdit {
  readonly held?: HeldPiece;
  readonly placements?: Attempt;
  readonly say?: string;
}

/** The top piece of a place. A slot gives its own piece from wherever it is, even from under others. */
function pieceAt(attempt: Attempt, spot: Spot | undefined): HeldPiece | undefined {
  const index = attempt.findLastIndex(({ piece, place }) => place === spot || piece === spot);
  if (index >= 0) return { piece: attempt[index].piece, index };
  return spot && isSlot(spot) ? { piece: spot, index } : undefined;
}

function pickUp(held: HeldPiece | undefined): AttemptEdit {
  return {
    held,
    say: held ? `Piece ${held.piece} is picked up. Choose a square, the box or the tray.` : 'No piece is there.',
  };
}

/** A piece that is put down goes to the end of the list, since it now lies on top. */
function putDown(attempt: Attempt, { piece, index }: HeldPiece, spot: Spot | undefined): AttemptEdit {
  if (!spot || (isSlot(spot) && index < 0)) return { say: `Piece ${piece} stays where it was.` };
  const others = attempt.filter((_, other) => other !== index);
  if (isSlot(spot)) return { placements: others, say: `Piece ${piece} is out of the list.` };
  const placement = { piece, place: spot, missing: attempt[index]?.missing ?? false };
  return { placements: [...others, placement], say: `Piece ${piece} is now ${whereIs(spot)}.` };
}

function toggleMissing(attempt: Attempt, held: HeldPiece | undefined): AttemptEdit {
  if (!held || held.index < 0) return { held, say: 'Pick up a piece from a square or the box first.' };
  const missing = !attempt[held.index].missing;
  const placements = attempt.with(held.index, { ...attempt[held.index], missing });
  return { placements, say: `Piece ${held.piece} is ${missing ? 'marked missing' : 'back'}.` };
}

function drag(attempt: Attempt, input: PointerInput, layout: Layout): AttemptEdit | undefined {
  const from = spotAt(layout, input.start);
  const held = pieceAt(attempt, from);
  if (!from || !held) return undefined;
  const grip = isSlot(from) ? input.start : centreOf(layout.places[from]);
  const centre = { x: grip.x + input.x - input.start.x, y: grip.y + input.y - input.start.y };
  return { held: { ...held, drag: { centre, pointer: { x: input.x, y: input.y } } } };
}

/** Where a dragged piece would land. */
export function landingOf({ drag }: HeldPiece, layout: Layout): Spot | undefined {
  return drag && (spotAt(layout, drag.pointer) ?? spotAt(layout, drag.centre));
}

export function control(
  attempt: Attempt,
  held: HeldPiece | undefined,
  input: Input,
  size: Size,
): AttemptEdit | undefined {
  const layout = layOut(size);
  switch (input.type) {
    case 'move':
      return drag(attempt, input, layout);
    case 'up':
      return held?.drag && putDown(attempt, held, landingOf(held, layout));
    case 'cancel':
      return held?.drag && {};
    case 'press': {
      const spot = spotAt(layout, input);
      const there = pieceAt(attempt, spot);
      if (input.secondary) return toggleMissing(attempt, there);
      if (!held) return spot && pickUp(there);
      const changesMind = held.index < 0 && spot && isSlot(spot) && spot !== held.piece;
      return changesMind ? pickUp(there) : putDown(attempt, held, spot);
    }
    case 'command':
      return input.name === 'missing' ? toggleMissing(attempt, held) : undefined;
    case 'key':
      if (input.key === 'x') return toggleMissing(attempt, held);
      if (held && input.key === 'Escape') return putDown(attempt, held, undefined);
      return held && /^(?:Delete|Backspace)$/.test(input.key) ? putDown(attempt, held, held.piece) : undefined;
    default:
      return undefined;
  }
}
