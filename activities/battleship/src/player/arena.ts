import { type Arena, createRandom, type Strength } from '@tortile/engine/rules';
import { classicSea, randomLayout, squareOf } from '../rules/fleet.ts';
import { chooseCell } from './targeting.ts';
import { fireAt, shipsAfloat, type Waters } from '../rules/waters.ts';

/**
 * The computer fires at fleets placed uniformly at random, until all five ships have sunk.
 *
 *     runArena(battleshipArena({ strength: 'medium' }), 100, 'any seed').mean;
 */
export function battleshipArena({ strength = 'hard' }: { readonly strength?: Strength } = {}): Arena {
  return {
    description: `Battleship: the ${strength} computer sinks fleets of 5, 4, 3, 3 and 2, placed uniformly at random in a 10×10 sea.`,
    measure: { unit: 'shots', better: 'lower' },
    games: 1000,
    playGame(_, seed) {
      const ships = randomLayout(classicSea, createRandom(`${seed}/fleet`));
      const random = createRandom(`${seed}/player`);
      let waters: Waters = { ships, chart: { sea: classicSea, shots: [] } };
      while (shipsAfloat(waters.chart).length > 0) {
        const result = fireAt(waters, squareOf(classicSea, chooseCell(waters.chart, strength, random)));
        if (!result.ok) throw new Error(`The computer made an illegal shot. ${result.reason}`);
        waters = result.state;
      }
      return { value: waters.chart.shots.length };
    },
  };
}
