import type { Advice, Random, Remark, Strength } from '@tortile/engine/rules';
import { cellName, cellOf, squareOf } from '../rules/fleet.ts';
import { chooseCell, percent, planOf } from './targeting.ts';
import { apply, type BattleshipSeen, start } from '../rules/play.ts';
import type { BattleshipAction, BattleshipSetup } from '../rules/setup.ts';
import { seatName } from '../rules/status.ts';
import type { Chart } from '../rules/waters.ts';

function advise({ charts, turn }: BattleshipSeen, strength: Strength, random: Random): Advice<BattleshipAction> {
  const chart = charts[1 - turn];
  const cell = chooseCell(chart, strength, random);
  return { action: { type: 'fire', ...squareOf(chart.sea, cell) }, why: planOf(chart, strength).explain(cell) };
}

export function computer(seen: BattleshipSeen, random: Random): Advice<BattleshipAction> {
  return advise(seen, seen.opponent === 'person' ? 'hard' : seen.opponent, random);
}

export function hint(seen: BattleshipSeen, random: Random): Advice<BattleshipAction> | undefined {
  if (seen.stage === 'battle') return advise(seen, 'hard', random);
  if (seen.stage !== 'placing') return undefined;
  return {
    action: { type: 'ready' },
    why: 'Any layout will do. A good hunter starts in the middle, so ships along the edges last longer.',
  };
}

/** A shot is judged by what was known when it was fired, not by its luck. */
function judge(chart: Chart, cell: number): Omit<Remark, 'move'> {
  const { heat, targets } = planOf(chart, 'hard');
  const name = cellName(chart.sea, cell);
  if (heat[cell] >= 0.95 * heat[targets[0]])
    return { verdict: 'best', text: `${name} was among the likeliest squares, at ${percent(heat[cell])}.` };
  const better = `${cellName(chart.sea, targets[0])} had ${percent(heat[targets[0]])}`;
  if (heat[cell] === 0) return { verdict: 'mistake', text: `No ship afloat could lie across ${name}; ${better}.` };
  const verdict = heat[cell] >= 0.5 * heat[targets[0]] ? 'fine' : 'mistake';
  return { verdict, text: `${name} had a chance of ${percent(heat[cell])}; ${better}.` };
}

export function review(setup: BattleshipSetup, actions: readonly BattleshipAction[]): Remark[] {
  const isShared = setup.opponent === 'person';
  const remarks: Remark[] = [];
  let battle = start(setup);
  for (const [index, action] of actions.entries()) {
    const result = apply(battle, action);
    if (!result.ok) break;
    if (action.type === 'fire' && (isShared || battle.turn === 0)) {
      const { verdict, text } = judge(battle.waters[1 - battle.turn].chart, cellOf(setup, action));
      remarks.push({ move: index + 1, verdict, text: isShared ? `${seatName(battle, battle.turn)}: ${text}` : text });
    }
    battle = result.state;
  }
  return remarks;
}
