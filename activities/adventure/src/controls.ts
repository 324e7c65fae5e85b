import type { AdventureAction, Command } from './rules/action.ts';
import type { AdventureSeen } from './rules/observe.ts';
import { isWay } from './world/verbs.ts';

function commandFor({ rooms }: AdventureSeen, words: string): Command[] {
  if (words === 'look') return [{ words, steps: [{ type: 'do', verb: 'look' }] }];
  if (isWay(words)) return [{ words, steps: [{ type: 'go', way: words }] }];
  const room = rooms.find(({ name }) => words === `go to ${name}`);
  return room ? [{ words, steps: [{ type: 'walk', room: room.id }] }] : [];
}

/** The move for a place on the map, whose id is the line that a player would type. */
export function pressed(seen: AdventureSeen, line: string = ''): AdventureAction | undefined {
  const commands = line.split('. ').flatMap((words) => commandFor(seen, words));
  return commands.length > 0 ? { line, commands } : undefined;
}
