import { listOf } from '@tortile/engine/rules';
import { inHand } from '../world/index.ts';
import type { Thing } from '../world/types.ts';
import { a, canCarry, capital, contentsOf, isAt, isShut, isSpent, the } from './story.ts';
import type { Turn } from './turn.ts';

function refuseToLift(turn: Turn, thing: Thing): false {
  if (isSpent(turn.story, thing))
    return turn.refuse(`${capital(the(thing))} has found its place in life, and you leave it there.`);
  return turn.refuse(thing.stuck?.text ?? `You are here to inspect ${the(thing)}, not to collect.`);
}

function lift(turn: Turn, thing: Thing): boolean {
  if (!canCarry(turn.story, thing)) return refuseToLift(turn, thing);
  turn.move(thing, inHand);
  return true;
}

export function take(turn: Turn, thing: Thing): boolean {
  if (isAt(turn.story, thing, inHand)) return turn.say(`You have ${the(thing)} already.`);
  return lift(turn, thing) && turn.say(`You take ${the(thing)}.`);
}

/** Takes a thing that a command plainly needs. */
export function hold(turn: Turn, thing: Thing): boolean {
  return isAt(turn.story, thing, inHand) || (lift(turn, thing) && turn.say(`(first taking ${the(thing)})`, 'aside'));
}

export function drop(turn: Turn, thing: Thing): boolean {
  if (!thing.size || isAt(turn.story, thing, turn.story.room)) return turn.refuse(`You are not holding ${the(thing)}.`);
  if (!hold(turn, thing)) return false;
  turn.move(thing, turn.story.room);
  return turn.say(`You put down ${the(thing)}.`);
}

const raiseLid = (turn: Turn, { id }: Thing): void => turn.change({ opened: [...turn.story.opened, id] });

export function open(turn: Turn, thing: Thing): boolean {
  if (thing.holds !== 'in') return turn.refuse(`There is no way of opening ${the(thing)}.`);
  if (!isShut(turn.story, thing)) return turn.say(`It is open already. ${turn.contents(thing)}`.trim());
  raiseLid(turn, thing);
  const inside = contentsOf(turn.story, thing.id);
  return turn.say(
    `You open ${the(thing)}${inside.length > 0 ? `, and find ${listOf(inside.map(a))}` : '. It is empty'}.`,
  );
}

export function close(turn: Turn, thing: Thing): boolean {
  if (thing.openedBy)
    return turn.say(`[${thing.openedBy}?After all that trouble, you leave it open.|It could hardly be more shut.]`);
  if (!thing.hasLid) return turn.refuse(`There is no way of shutting ${the(thing)}.`);
  if (isShut(turn.story, thing)) return turn.say('It is shut already.');
  turn.change({ opened: turn.story.opened.filter((id) => id !== thing.id) });
  return turn.say(`You shut ${the(thing)}.`);
}

export function search(turn: Turn, thing: Thing): boolean {
  if (isShut(turn.story, thing)) return open(turn, thing);
  return turn.say(turn.contents(thing) || (thing.holds === 'on' ? thing.text : `There is nothing in ${the(thing)}.`));
}

export function empty(turn: Turn, thing: Thing): boolean {
  if (isShut(turn.story, thing)) open(turn, thing);
  const inside = contentsOf(turn.story, thing.id);
  return inside.length > 0
    ? inside.every((item) => take(turn, item))
    : turn.refuse('There is nothing in it to take out.');
}

function misfit(turn: Turn, thing: Thing, holder: Thing): string | undefined {
  if (!holder.holds || isSpent(turn.story, holder)) return `You can find no way of putting ${the(thing)} there.`;
  if (holder.only && holder.only !== thing.id)
    return `That is not what ${the(holder)} is waiting for. It wants a message, and a heartfelt one.`;
  if (holder.size && thing.size !== 'small') return `There is no room in it for ${the(thing)}.`;
  // Shut away in a dark room, the only light could never be found again.
  return thing.litBy && holder.hasLid ? `It is against regulations to shut ${a(thing)} in anything.` : undefined;
}

export function put(turn: Turn, thing: Thing, holder: Thing): boolean {
  if (holder.id === 'ground') return drop(turn, thing);
  if (isAt(turn.story, thing, holder.id)) return turn.say('It is there already.');
  const fault = misfit(turn, thing, holder);
  if (fault) return turn.refuse(fault);
  if (!hold(turn, thing)) return false;
  if (isShut(turn.story, holder)) {
    raiseLid(turn, holder);
    turn.say(`(first opening ${the(holder)})`, 'aside');
  }
  turn.move(thing, holder.id);
  return turn.say(`You put ${the(thing)} ${holder.holds} ${the(holder)}.`);
}

export function inventory(turn: Turn): boolean {
  const held = contentsOf(turn.story, inHand);
  if (held.length === 0) return turn.say('You have nothing but your hat.');
  const items = held.map((thing) => {
    const inside = contentsOf(turn.story, thing.id);
    return (
      a(thing) +
      (thing.litBy ? `[${thing.litBy}? (lit)|]` : '') +
      (inside.length > 0 ? ` (holding ${listOf(inside.map(a))})` : '')
    );
  });
  return turn.say(`You have ${listOf(items)}.`);
}
