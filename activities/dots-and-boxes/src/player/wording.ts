import { countOf, listOf, seatName } from '@tortile/engine/rules';
import { type Chain, isLoop } from './chains.ts';
import { type DotsAndBoxesSeen } from '../rules/play.ts';

export function countBoxes(count: number): string {
  return countOf(count, 'box', 'boxes');
}

/** The long chains and the loops, by their lengths: "chains of 3 and 5, and a loop of 4". */
export function listChains(chains: readonly Chain[]): string {
  const list = (noun: string, loops: boolean): string[] => {
    const lengths = chains
      .filter((chain) => chain.boxes.length > 2 && isLoop(chain) === loops)
      .map(({ boxes }) => boxes.length)
      .sort((a, b) => a - b);
    return lengths.length === 0
      ? []
      : [`${lengths.length === 1 ? `a ${noun}` : `${noun}s`} of ${listOf(lengths.map(String))}`];
  };
  return [...list('chain', false), ...list('loop', true)].join(', and ');
}

/** How a game ends, given the final lead of the seat to move: "you win by 3". */
export function describeResult({ options, turn }: DotsAndBoxesSeen, lead: number): string {
  if (lead === 0) return 'it is a draw';
  const winner = seatName(options, lead > 0 ? turn : 1 - turn);
  return `${winner === 'You' ? 'you win' : `${winner.replace('Computer', 'the computer')} wins`} by ${Math.abs(lead)}`;
}
