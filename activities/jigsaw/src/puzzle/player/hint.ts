import type { Advice } from '@tortile/engine/rules';
import { isEdgePiece, neighboursOf } from '../cut.ts';
import type { JigsawAction, Move } from '../rules/actions.ts';
import {
  clusterOf,
  frameIsDone,
  isLocked,
  type JigsawState,
  type Placement,
  stackOf,
  turnedAbout,
} from '../rules/table.ts';

/** The move that brings a piece's cluster to its true place beside another piece's. */
export const moveToJoin = (state: JigsawState, piece: number, target: number): Move =>
  moveTo(state, piece, clusterOf(state, target));

function moveTo(state: JigsawState, piece: number, to: Placement): Move {
  const from = clusterOf(state, piece);
  const turn = (to.turn - from.turn + 4) % 4;
  const { x, y } = turnedAbout(state.setup.cut, piece, from, turn);
  return { type: 'move', pieces: [piece], dx: to.x - x, dy: to.y - y, ...(turn > 0 && { turn }), time: state.time };
}

const turnWords = [
  '',
  ' Turn it a quarter to the right.',
  ' Turn it half way round.',
  ' Turn it a quarter to the left.',
];
const sideWords = ['above', 'to the right of', 'below', 'to the left of'];

/** A piece that fits the largest group, or of equals the last one moved: an edge piece until the frame is done, as people solve it. */
export function hint(state: JigsawState): Advice<JigsawAction> | undefined {
  const { cut } = state.setup;
  const isWanted = (piece: number): boolean => piece >= 0 && (frameIsDone(state) || isEdgePiece(cut, piece));
  const bySize = stackOf(state).toSorted((a, b) => b.pieces.length - a.pieces.length || b.raised - a.raised);
  for (const cluster of bySize) {
    for (const target of cluster.pieces.filter(isWanted).reverse()) {
      for (const [side, piece] of neighboursOf(cut, target).entries()) {
        if (!isWanted(piece) || state.firsts[piece] === state.firsts[target]) continue;
        if (isLocked(state.setup, clusterOf(state, piece))) continue;
        const action = moveToJoin(state, piece, target);
        const where = `${sideWords[(side + cluster.turn) % 4]} the ${cluster.pieces.length > 1 ? 'group' : 'piece'}`;
        return { action, why: `The ringed piece fits the dashed space, ${where} there.${turnWords[action.turn ?? 0]}` };
      }
    }
  }
  // Nothing on the table has a neighbour to offer, so a corner starts the picture.
  if (state.count === 1) return undefined;
  const action = moveTo(state, 0, { x: 0, y: 0, turn: 0 });
  return { action, why: `The ringed piece is the top left corner.${turnWords[action.turn ?? 0]}` };
}
