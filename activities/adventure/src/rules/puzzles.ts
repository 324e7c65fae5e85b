import { listOf } from '@tortile/engine/rules';
import type { Verb } from '../world/verbs.ts';
import { gone, inHand, puzzles, ranks, thingById } from '../world/index.ts';
import type { Puzzle, Thing } from '../world/types.ts';
import { hold } from './handling.ts';
import { canCarry, contentsOf, fullScore, inScope, isAt, isWon, scoreOf, type Story, the } from './story.ts';
import type { Deed, Turn } from './turn.ts';

/** With these the player must name the tool, since finding it is the puzzle. */
const bareHanded: readonly Verb[] = ['take', 'touch', 'push', 'pull', 'hit', 'knock'];

/** The unsolved puzzle that a deed attempts, and the thing that was left unsaid, if one was. */
export function puzzleFor(story: Story, { verb, first, second }: Deed): { puzzle: Puzzle; unsaid?: Thing } | undefined {
  const isHandy = (thing: Thing): boolean => inScope(story).includes(thing) && (!thing.size || canCarry(story, thing));
  for (const puzzle of puzzles) {
    if (story.solved.includes(puzzle.id)) continue;
    for (const [verbs, ...ids] of puzzle.ways) {
      if (verb !== 'use' && !verbs.includes(verb)) continue;
      for (const [one, other] of verb === 'use' || verb === 'give' ? [ids, ids.toReversed()] : [ids]) {
        if (!first || one !== first.id) continue;
        if (other === undefined || other === second?.id) return { puzzle };
        if (!second && !bareHanded.includes(verb) && isHandy(thingById[other]))
          return { puzzle, unsaid: thingById[other] };
      }
    }
  }
  return undefined;
}

export function sayScore(turn: Turn): boolean {
  const score = scoreOf(turn.story);
  const [, rank] = ranks.findLast(([least]) => score >= least) ?? ranks[0];
  return turn.say(`You have scored ${score} out of ${fullScore}, which earns you the rank of ${rank}.`, 'aside');
}

export function attempt(turn: Turn, puzzle: Puzzle): boolean {
  const { id, filling, after = {}, toolEnds, reward, points } = puzzle;
  const tool = puzzle.tool === undefined ? undefined : thingById[puzzle.tool];
  if (tool && !hold(turn, tool)) return false;
  if (tool && filling && !isAt(turn.story, thingById[filling[0]], tool.id)) return turn.refuse(filling[1]);
  const missing = Object.keys(after).find((earlier) => !turn.story.solved.includes(earlier));
  if (missing) return turn.refuse(after[missing]);
  if (tool && toolEnds) {
    const strays = contentsOf(turn.story, tool.id).filter((thing) => thing.id !== filling?.[0]);
    if (strays.length > 0) turn.say(`(first taking out ${listOf(strays.map(the))})`, 'aside');
    for (const thing of strays) turn.move(thing, inHand);
    turn.move(tool, toolEnds === 'gone' ? gone : turn.story.room);
  }
  if (reward) turn.move(thingById[reward], inHand);
  turn.change({ solved: [...turn.story.solved, id] });
  turn.say(puzzle.text);
  if (!isWon(turn.story)) return turn.say(`Your score goes up by ${points}.`, 'aside');
  turn.say('The End', 'title');
  return sayScore(turn);
}
