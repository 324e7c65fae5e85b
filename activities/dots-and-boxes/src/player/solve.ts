import { type Board, closedBy, type Drawn, openSides, withLine } from '../rules/board.ts';
import { type Chain, chainsOf, offerIn, openingOf } from './chains.ts';
import { linkOf, type Search } from './search.ts';

/** With more chains and safe lines than this, an exact search would not finish. */
export const mostChainsToSolve: number = 28;

export function boxesLeft(board: Board, drawn: Drawn): number {
  return board.sides.filter((_, box) => openSides(board, drawn, box).length > 0).length;
}

/** What a search proved. */
export interface Proof<Witness> {
  readonly witness: Witness;
  /** The side to move gets at least this many more of the remaining boxes than the other side. */
  readonly value: number;
  /** Whether it also proved that nothing does better. */
  readonly settled: boolean;
}

/**
 * Finds the highest target that something reaches, by steps from a first one. `attempt` gives what reaches
 * a target, false if nothing does, or undefined once the work is spent.
 */
function climb<Witness>(
  first: number,
  attempt: (target: number) => Witness | false | undefined,
): Proof<Witness> | undefined {
  let value = first;
  let witness = attempt(value);
  while (witness === false) witness = attempt((value -= 2));
  if (witness === undefined) return undefined;
  while (value >= first) {
    const better = attempt(value + 2);
    if (better === undefined) return { witness, value, settled: false };
    if (better === false) break;
    witness = better;
    value += 2;
  }
  return { witness, value, settled: true };
}

/**
 * The best chain or safe line to play when nothing is on offer; of equals, the first. It asks first whether
 * any wins the game from a `lead`, so that a search that is cut short has still found a win.
 */
export function bestChain(
  search: Search,
  chains: readonly Chain[],
  boxes: number,
  lead: number,
): Proof<Chain> | undefined {
  const links = chains.map(linkOf);
  const toWin = Math.min(boxes, Math.max(-boxes, 1 - lead));
  return climb(toWin + ((toWin + boxes) & 1), (target) => {
    for (const [index, chain] of chains.entries()) {
      const reaches = search.reaches(links, boxes, target, links[index]);
      if (reaches !== false) return reaches && chain;
    }
    return false;
  });
}

/** Whether it pays to take the last boxes on offer, and so to move first in the rest. */
export function paysToTake(search: Search, board: Board, rest: Drawn, boxes: number): boolean | undefined {
  return search.reaches(chainsOf(board, rest).map(linkOf), boxesLeft(board, rest), -boxes);
}

/** The value of any position to the side to move, and a line that gets it. Undefined if it is out of reach. */
export function solve(search: Search, board: Board, drawn: Drawn): { value: number; line?: number } | undefined {
  const offer = offerIn(board, drawn);
  if (offer?.decline) {
    const rest = solve(search, board, offer.decline.rest);
    const taking = rest && rest.value + offer.decline.boxes;
    return taking === undefined
      ? undefined
      : { value: Math.abs(taking), line: taking >= 0 ? offer.take : offer.decline.line };
  }
  if (offer) {
    const rest = solve(search, board, withLine(drawn, offer.take));
    return rest && { value: rest.value + closedBy(board, drawn, offer.take).length, line: offer.take };
  }
  const chains = cheapestFirst(chainsOf(board, drawn));
  if (chains.length === 0) return { value: 0 };
  const proof = chains.length <= mostChainsToSolve ? bestChain(search, chains, boxesLeft(board, drawn), 0) : undefined;
  return proof?.settled ? { value: proof.value, line: openingOf(proof.witness) } : undefined;
}

export function cheapestFirst(chains: readonly Chain[]): Chain[] {
  return [...chains].sort((a, b) => a.boxes.length - b.boxes.length);
}
