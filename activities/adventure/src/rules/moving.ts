import { listOf } from '@tortile/engine/rules';
import { roomById } from '../world/index.ts';
import type { Direction, Room } from '../world/types.ts';
import { attempt, puzzleFor } from './puzzles.ts';
import { capital, exitsOf, routeTo, shutDoor, the } from './story.ts';
import type { Turn } from './turn.ts';

/** Goes into the next room, unlocking its door if the key is to hand. */
function step(turn: Turn, to: string): boolean {
  const { room, visited } = turn.story;
  const door = shutDoor(turn.story, room, to);
  if (door) {
    const found = puzzleFor(turn.story, { verb: 'unlock', first: door });
    if (!found?.unsaid) return turn.refuse(`${capital(the(door))} is in the way. ${door.text}`);
    turn.say(`(first opening ${the(door)} with ${the(found.unsaid)})`, 'aside');
    if (!attempt(turn, found.puzzle)) return false;
  }
  turn.change({ room: to, cameFrom: room, visited: visited.includes(to) ? visited : [...visited, to] });
  return true;
}

export function sayExits(turn: Turn): true {
  const { room, visited } = turn.story;
  const ways = exitsOf(room).map(([way, to]) => (visited.includes(to) ? `${way} to ${the(roomById[to])}` : way));
  return turn.say(`From here you can go ${listOf(ways, 'or')}.`);
}

/** Where a word for a direction leads. OUT takes a room's only exit. */
export function roomTowards(room: Room, way: string): string | undefined {
  const direction = room.also?.[way as Direction] ?? (way as Direction);
  const exits = exitsOf(room.id);
  return room.exits[direction] ?? (way === 'out' && exits.length === 1 ? exits[0][1] : undefined);
}

export function go(turn: Turn, way: string): boolean {
  const to = roomTowards(roomById[turn.story.room], way);
  if (to) return step(turn, to) && turn.describeRoom();
  turn.say(
    way === 'in' || way === 'out' ? 'You will have to say which way.' : 'There is no way through in that direction.',
  );
  return !sayExits(turn);
}

/** Walks to a room that has been visited, or is next to one. */
export function goTo(turn: Turn, goal: Room): boolean {
  const route = routeTo(turn.story, goal.id);
  if (!route) return turn.refuse('You have not found the way there yet.');
  if (route.length === 0) return turn.say('You are there already.');
  const between = route.slice(0, -1);
  if (between.length > 0) turn.say(`(by way of ${listOf(between.map((id) => the(roomById[id])))})`, 'aside');
  for (const id of between) step(turn, id);
  if (between.length > 0 && shutDoor(turn.story, turn.story.room, goal.id)) turn.describeRoom();
  return step(turn, goal.id) && turn.describeRoom();
}

/** What can be said of a room from where the player stands. */
export function lookTowards(turn: Turn, room: Room): boolean {
  if (room.id === turn.story.room) return turn.describeRoom();
  const [way] = exitsOf(turn.story.room).find(([, to]) => to === room.id) ?? [];
  const where = way === 'up' ? 'above you' : way === 'down' ? 'below you' : way ? `to the ${way}` : 'some way off';
  return turn.say(`${capital(the(room))} is ${where}. You would see more if you went there.`);
}
