import { countOf, type Remark } from '@tortile/engine/rules';
import { type MinesweeperSeen, type MinesweeperAction, type MinesweeperSetup, positionOf } from '../types.ts';
import { chooseGuess } from './guess.ts';
import { type Analysis, analyse, safeCells } from './odds.ts';
import { distance } from '../rules/position.ts';
import { apply, start, targetsOf } from '../rules/play.ts';
import { percentText, placeOf } from '../rules/wording.ts';

/** A guess with at most this much more risk than the computer's is fine. */
const tolerance = 0.05;

/** The proved cell that is nearest to another. */
export function nearestSafeCell(analysis: Analysis, near: number): number | undefined {
  const away = (cell: number): number => distance(analysis.position, cell, near);
  return safeCells(analysis).sort((a, b) => away(a) - away(b))[0];
}

function judgeRisk(
  analysis: Analysis,
  cell: number,
  action: MinesweeperAction,
  after: MinesweeperSeen,
): Omit<Remark, 'move'> {
  const { position, chances, exact } = analysis;
  const outcome = after.end?.blasts.length ? 'and hit a mine' : 'and lived';
  const opened = action.type === 'chord' ? 'By trusting your flags, you opened' : 'You opened';
  const facts = `${opened} ${placeOf(position, cell)} at a risk of ${percentText(chances[cell], exact || chances[cell] === 1)}, ${outcome}.`;
  const safe = nearestSafeCell(analysis, cell);
  if (safe !== undefined)
    return { verdict: 'mistake', text: `${facts} No guess was needed: ${placeOf(position, safe)} was safe.` };
  const best = chooseGuess(analysis).cell;
  const forced = `${facts} No cell ${exact ? 'was' : 'was found to be'} safe`;
  if (chances[cell] <= chances[best] + 1e-9)
    return { verdict: 'best', text: `${forced}, and the computer's guess had no less risk.` };
  return {
    verdict: chances[cell] <= chances[best] + tolerance ? 'fine' : 'mistake',
    text: `${forced}. The computer would try ${placeOf(position, best)}, at ${percentText(chances[best], exact)}.`,
  };
}

/** Comments on each guess and each wrong flag, and counts the moves that were certain. */
export function review(setup: MinesweeperSetup, actions: readonly MinesweeperAction[]): Remark[] {
  const remarks: Remark[] = [];
  // A proved cell stays proved, so most moves need no new analysis.
  let proved = new Set<number>();
  let state = start(setup);
  const certain = { count: 0, move: 0 };
  for (const [index, action] of actions.entries()) {
    const { field, mined } = state;
    const result = apply(state, action);
    if (!result.ok) break;
    ({ state } = result);
    const move = index + 1;
    if (action.type === 'flag') {
      if (!mined?.[action.cell] && !field.flags.includes(action.cell))
        remarks.push({
          move,
          verdict: 'mistake',
          text: `You flagged ${placeOf(setup, action.cell)}, which had no mine.`,
        });
      continue;
    }
    const targets = field.opened === 0 ? [] : targetsOf(field, action).filter((cell) => !proved.has(cell));
    if (targets.length > 0) {
      const analysis = analyse(positionOf(field));
      proved = new Set(safeCells(analysis));
      const riskiest = targets.reduce((a, b) => (analysis.chances[b] > analysis.chances[a] ? b : a));
      if (!proved.has(riskiest)) {
        remarks.push({ move, ...judgeRisk(analysis, state.field.end?.blasts[0] ?? riskiest, action, state.field) });
        continue;
      }
    }
    certain.count++;
    certain.move = move;
  }
  const text = `${countOf(certain.count, 'move')}, up to this one, opened only cells that were certain to be safe.`;
  if (certain.count > 0) remarks.push({ move: certain.move, verdict: 'best', text });
  return remarks.sort((a, b) => a.move - b.move);
}
