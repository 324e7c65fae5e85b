import { accept, refuse, type Result } from '@tortile/engine/rules';
import { type Berth, layoutProblem } from './fleet.ts';
import type { BattleshipAction, BattleshipOptions, BattleshipSetup } from './setup.ts';
import { type Chart, fireAt, shipsAfloat, type Waters } from './waters.ts';

interface Progress {
  readonly opponent: BattleshipOptions['opponent'];
  /** While `passing`, the screen is covered so that the second player can take the device. */
  readonly stage: 'placing' | 'passing' | 'battle' | 'over';
  /** The seat to act; once the game is over, the winner. */
  readonly turn: number;
}

export interface Battle extends Progress {
  /** By the seat that owns them. */
  readonly waters: readonly Waters[];
}

/** What one seat can see. Both lists go by the seat that owns the sea. */
export interface BattleshipSeen extends Progress {
  readonly seat: number;
  readonly charts: readonly Chart[];
  /** A fleet that this seat may not see is missing. */
  readonly layouts: readonly (readonly Berth[] | undefined)[];
}

export function start({ opponent, rows, cols, fleet, layouts }: BattleshipSetup): Battle {
  const sea = { rows, cols, fleet };
  return {
    opponent,
    stage: 'placing',
    turn: 0,
    waters: layouts.map((ships) => ({ ships, chart: { sea, shots: [] } })),
  };
}

function fire(battle: Battle, action: BattleshipAction & { type: 'fire' }): Result<Battle> {
  if (battle.stage !== 'battle') return refuse('The fleets are not ready. Place the ships and choose Ready first.');
  const enemy = 1 - battle.turn;
  const result = fireAt(battle.waters[enemy], action);
  if (!result.ok) return result;
  const waters = battle.waters.with(enemy, result.state);
  const isOver = shipsAfloat(result.state.chart).length === 0;
  return accept<Battle>({ ...battle, waters, ...(isOver ? { stage: 'over' } : { turn: enemy }) }, ...result.events);
}

export function apply(battle: Battle, action: BattleshipAction): Result<Battle> {
  const { stage, turn, opponent, waters } = battle;
  if (stage === 'over') return refuse('The game is over. Start a new one.');
  if (action.type === 'fire') return fire(battle, action);
  if (stage === 'battle') return refuse('The battle has begun, so the ships stay where they are.');
  if (action.type === 'ready') {
    if (stage === 'passing') return accept({ ...battle, stage: 'placing' });
    const isSecondToPlace = opponent === 'person' && turn === 0;
    return accept({ ...battle, stage: isSecondToPlace ? 'passing' : 'battle', turn: Number(isSecondToPlace) });
  }
  if (stage === 'passing') return refuse('Pass the device to Player 2 first.');
  const { chart } = waters[turn];
  const problem = layoutProblem(chart.sea, action.ships);
  return problem ? refuse(problem) : accept({ ...battle, waters: waters.with(turn, { chart, ships: action.ships }) });
}

/** Two people share one screen, so in their battle neither fleet is shown, and the device need not be hidden between shots. */
export function observe({ opponent, stage, turn, waters }: Battle, seat: number): BattleshipSeen {
  const seesOwn = opponent !== 'person' || (stage === 'placing' && seat === turn);
  const layouts = waters.map(({ ships }, owner) =>
    stage === 'over' || (owner === seat && seesOwn) ? ships : undefined,
  );
  return { opponent, stage, turn, seat, charts: waters.map(({ chart }) => chart), layouts };
}

/** Between two people, whether a cover lies over the fleet that is to be placed. `uncovered` is the seat that lifted it. */
export function isCovered({ opponent, stage, turn }: BattleshipSeen, uncovered: number | undefined): boolean {
  return stage === 'passing' || (stage === 'placing' && opponent === 'person' && uncovered !== turn);
}

/** Between two people, undo stops short of the placing, which would show a fleet. */
export function isDecision(action: BattleshipAction, { opponent }: Battle): boolean {
  return action.type === 'fire' || opponent !== 'person';
}
