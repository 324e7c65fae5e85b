import { inHand, puzzles, roomById, things } from '../world/index.ts';
import type { Puzzle } from '../world/types.ts';
import { exitsOf, outermost, shutDoor, type Story, the } from './story.ts';
import type { Turn } from './turn.ts';

const unsolvedIn = ({ solved }: Story): Puzzle[] => puzzles.filter(({ id }) => !solved.includes(id));

/** The unsolved puzzles that must come before one, the earliest first, and then that puzzle. */
function stepsTo(story: Story, puzzle: Puzzle): Puzzle[] {
  const earlier = unsolvedIn(story).filter(({ id }) => puzzle.needs?.includes(id));
  return [...earlier.flatMap((need) => stepsTo(story, need)), puzzle];
}

/** The last visited room on the shortest way to some rooms that have not been visited, and the way on from it. */
function frontierTowards(
  story: Story,
  goals: readonly string[],
): { from: string; way: string; to: string } | undefined {
  const reached = new Map<string, ReturnType<typeof frontierTowards>>([[story.room, undefined]]);
  for (const [room, frontier] of reached) {
    if (goals.includes(room)) return frontier;
    for (const [way, to] of exitsOf(room)) {
      if (reached.has(to) || shutDoor(story, room, to)) continue;
      reached.set(to, frontier ?? (story.visited.includes(to) ? undefined : { from: room, way, to }));
    }
  }
  return undefined;
}

/**
 * What a hint should be about: the id of a puzzle that the player has met and can now solve, or else of a room to
 * explore. The puzzle in the player's own room comes first, with whatever it needs.
 */
export function hintTopic(story: Story): string {
  const unsolved = unsolvedIn(story);
  const isReady = (puzzle: Puzzle): boolean => stepsTo(story, puzzle).length === 1;
  const isMet = ({ metIn }: Puzzle): boolean => metIn.some((room) => story.visited.includes(room));
  const near = unsolved.filter(({ metIn }) => metIn.includes(story.room)).flatMap((puzzle) => stepsTo(story, puzzle));
  const ready = (near.length > 0 ? near : unsolved).filter(isReady);
  const met = ready.find(isMet);
  if (met) return met.id;
  const frontier = ready.map(({ metIn }) => frontierTowards(story, metIn)).find(Boolean);
  return frontier ? `explore ${frontier.to}` : ready[0].id;
}

function hintsOn(story: Story, topic: string): readonly string[] | undefined {
  const goal = topic.replace(/^explore /, '');
  if (goal === topic) return puzzles.find(({ id }) => id === topic)?.hints;
  const frontier = frontierTowards(story, [goal]);
  if (!frontier) return undefined;
  const from = the(roomById[frontier.from]);
  return [
    'What you need next lies somewhere that you have not yet inspected.',
    `You have not tried every way out of ${from}.`,
    `From ${from}, go ${frontier.way.toUpperCase()}.`,
  ];
}

/**
 * Gives the next hint on a topic, and says where the player has left anything that is still needed. A saved hint that
 * has no topic is about the earliest unsolved puzzle.
 */
export function hint(turn: Turn, topic?: string): boolean {
  const { story } = turn;
  const unsolved = unsolvedIn(story);
  const id = topic !== undefined && hintsOn(story, topic) ? topic : unsolved[0].id;
  const hints = hintsOn(story, id) ?? [];
  const level = Math.min(hints.length, (turn.hints[id] ?? 0) + 1);
  turn.hints = { ...turn.hints, [id]: level };
  turn.say(`Hint ${level} of ${hints.length}: ${hints[level - 1]}`, 'aside');
  for (const thing of things) {
    const isNeeded =
      thing.litBy ?? unsolved.some(({ tool, filling }) => tool === thing.id || filling?.[0] === thing.id);
    const place = isNeeded && story.moved[thing.id] ? outermost(story, thing) : inHand;
    if (place !== inHand) turn.say(`You left ${the(thing)} at ${the(roomById[place])}.`, 'aside');
  }
  return true;
}
