// Ways of moving that say more than they need to, as the rooms' descriptions do: "go north to the square".
import type { Step } from '../rules/action.ts';
import { replyOf } from '../rules/deeds.ts';
import { roomTowards } from '../rules/moving.ts';
import { capital, exitsOf, inScope, isDark, routeTo, type Story, the } from '../rules/story.ts';
import { firstRoom, roomById, rooms } from '../world/index.ts';
import type { Room } from '../world/types.ts';
import { isWay, type Way } from '../world/verbs.ts';
import { bestNamed } from './nouns.ts';
import { splitAt } from './words.ts';

const movesAlone = /^(?:go|walk|run|head|move|climb|step|follow|wade|return|enter|leave|exit|cross)$/;
/** These move only with a stair, a trail or a place: "take the steps south". */
const movesByWay = /^(?:take|use)$/;
const links = 'to back through along across over past by via from on away for and'.split(' ');
const isCompass = (way: string): boolean => /^(?:north|south|east|west)/.test(way);

/** The way that a stair or a trail leads, if the words name one. */
function wayOf(words: readonly string[], story: Story): Way | undefined {
  const replies = bestNamed(words, inScope(story)).flatMap((thing) => [replyOf(thing, 'climb'), replyOf(thing, 'go')]);
  return replies.map((reply) => reply?.match(/^>(.*)/)?.[1] ?? '').find(isWay);
}

/** Whether the words are a plain "door", in a room that has a way out and no door with a lock. */
function isDoorOut(words: readonly string[], story: Story): boolean {
  const room = roomById[story.room];
  const way = exitsOf(room.id).find(([, to]) => to === roomTowards(room, 'out'))?.[0] ?? '';
  const hasLock = bestNamed(words, inScope(story)).some(({ openedBy }) => openedBy);
  return words.join(' ') === 'door' && room.ground === 'indoors' && isCompass(way) && !hasLock;
}

function roomNamed(words: readonly string[], story: Story): Room | undefined {
  const next = exitsOf(story.room).map(([, to]) => roomById[to]);
  const [room] = bestNamed(words, next, [roomById[story.room]], rooms);
  return room?.id === story.room ? undefined : room;
}

/** Goes to a place, unless the player has named a point of the compass that leads elsewhere. */
function towards(goal: Room, way: Way | undefined, story: Story): Step {
  const [first] = routeTo(story, goal.id) ?? [];
  if (!first) return way ? { type: 'go', way } : { type: 'walk', room: goal.id };
  const agrees = [goal.id, first].includes(roomTowards(roomById[story.room], way ?? '') ?? '');
  if (!way || !isCompass(way) || agrees) return { type: 'walk', room: goal.id };
  const [right] = exitsOf(story.room).find(([, to]) => to === first) ?? [];
  return { type: 'reply', text: `${capital(the(goal))} is not ${way} of here. The way to it is ${right}.` };
}

/** The step for a command that names a direction, a stair or a place along with another. Undefined for any other. */
export function journeyOf(words: readonly string[], story: Story): Step | undefined {
  const [verb] = words;
  const isHomeward = /^(?:go|head|walk|take|follow)(?: back| way)? home$/.test(words.join(' '));
  if (isHomeward) return { type: 'walk', room: firstRoom };
  if (!isWay(verb) && !movesAlone.test(verb) && !movesByWay.test(verb)) return undefined;
  const rest = isWay(verb) ? words : words.slice(1);
  const ways = rest.filter(isWay);
  const names = splitAt(rest, ...ways, ...links);
  if (names.length === 0) return ways.length > 0 && !movesByWay.test(verb) ? { type: 'go', way: ways[0] } : undefined;
  if (names.length === 1 && ways.every((way) => way === 'out') && isDoorOut(names[0], story))
    return { type: 'go', way: 'out' };
  const isThing = bestNamed(names[0], inScope(story)).length > 0;
  const followed = names.map((name) => wayOf(name, story)).find(Boolean);
  if (movesByWay.test(verb) && !wayOf(names[0], story) && (isThing || !bestNamed(names[0], rooms).length))
    return undefined;
  // Stairs cannot be seen in the dark, but the player knows which way they came.
  const said =
    ways.find(isCompass) ??
    (followed || isDark(story) ? ways.find((way) => way === 'up' || way === 'down') : undefined);
  // The grammar knows a plain "go to the square", "go in the inn" and "climb the ladder".
  const isPlain = !movesByWay.test(verb) && !isWay(verb) && verb !== 'wade' && !(verb === 'follow' && followed);
  if (names.length === 1 && !said && isPlain) return undefined;
  const origin = rest.includes('from') ? rest[rest.indexOf('from') + 1] : undefined;
  const goal = names
    .filter((name) => name[0] !== origin && !wayOf(name, story))
    .map((name) => roomNamed(name, story))
    .findLast(Boolean);
  if (goal) return towards(goal, said, story);
  const way = said ?? followed;
  return way && { type: 'go', way };
}
