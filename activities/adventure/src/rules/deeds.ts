import { roomById } from '../world/index.ts';
import { help, stockReplies } from '../world/replies.ts';
import type { Character, Thing } from '../world/types.ts';
import { isWay, type Verb } from '../world/verbs.ts';
import { close, drop, empty, inventory, open, put, search, take } from './handling.ts';
import { hint } from './hints.ts';
import { go, goTo, sayExits } from './moving.ts';
import { attempt, puzzleFor, sayScore } from './puzzles.ts';
import { exitsOf, isAt, isDark, isShut, isSpent, the } from './story.ts';
import type { Deed, Turn } from './turn.ts';

/** The verbs that need no thing, and work in the dark. */
const standaloneVerbs: Partial<Record<Verb, (turn: Turn, topic?: string) => boolean>> = {
  look: (turn) => turn.describeRoom(),
  leave: (turn) => go(turn, 'out'),
  back: (turn) => goTo(turn, roomById[turn.story.cameFrom ?? turn.story.room]),
  exits: sayExits,
  inventory,
  score: sayScore,
  hint,
  help: (turn) => turn.say(help, 'aside'),
  keep: (turn) =>
    turn.say(
      'On the page, every move is saved for you, and New game starts again. In a terminal, type SAVE, RESTORE, RESTART or QUIT on a line of its own.',
      'aside',
    ),
};

export function replyOf({ replies = {} }: Thing, verb: Verb): string | undefined {
  return Object.entries(replies).find(([verbs]) => verbs.split(' ').includes(verb))?.[1];
}

function examine(turn: Turn, thing: Thing): boolean {
  const state = isShut(turn.story, thing) ? 'It is shut.' : turn.contents(thing);
  return turn.say(`${thing.text} ${state}`.trim());
}

function ask(turn: Turn, { topics, otherwise, silent }: Character, topic: string = ''): boolean {
  if (silent && !turn.story.solved.includes(silent.until)) return turn.say(silent.text);
  return turn.say(Object.entries(topics).find(([keys]) => keys.split(' ').includes(topic))?.[1] ?? otherwise);
}

function passThrough(turn: Turn, door: Thing): boolean {
  const [way] = exitsOf(turn.story.room).find(([, to]) => isAt(turn.story, door, to)) ?? ['in'];
  return go(turn, way);
}

/** Hands, throws or puts one thing to another. */
function offer(turn: Turn, verb: Verb, first: Thing, second: Thing): boolean {
  const [gift, taker] = first.character ? [second, first] : [first, second];
  if (isSpent(turn.story, gift)) return take(turn, gift);
  if (verb !== 'give' && (taker.holds || taker.id === 'ground')) return put(turn, gift, taker);
  const reply = replyOf(taker, 'give');
  if (reply) return turn.refuse(reply);
  return verb === 'put' ? put(turn, gift, taker) : turn.refuse(stockReplies[verb] ?? '');
}

/** Whether the second thing is a tool that has just failed, and not the place that something is taken from. */
function isFailedTool(turn: Turn, verb: Verb, first: Thing, second: Thing): boolean {
  if (verb === 'take')
    return second.size !== undefined && first.stuck !== undefined && !turn.story.solved.includes(first.stuck.until);
  return second.id !== 'self' && ['use', 'unlock', 'open', 'pry', 'light', 'oil', 'turn'].includes(verb);
}

function handle(turn: Turn, deed: Deed, first: Thing): boolean | undefined {
  const { verb, second } = deed;
  const opens = verb === 'open' || verb === 'unlock' || verb === 'pry';
  if (second && (verb === 'put' || verb === 'give' || verb === 'throw')) return offer(turn, verb, first, second);
  if (second?.holds && verb === 'use' && first.size) return put(turn, first, second);
  if (first.openedBy && (verb === 'enter' || verb === 'climb' || verb === 'go')) return passThrough(turn, first);
  if (first.openedBy && opens && turn.story.solved.includes(first.openedBy)) return turn.say('It is open already.');
  if (first.character && verb === 'ask') return ask(turn, first.character, deed.topic);
  if (first.hasLid && opens) return open(turn, first);
  if (second && isFailedTool(turn, verb, first, second)) {
    const [tool, target] = verb === 'use' ? [first, second] : [second, first];
    return turn.refuse(
      replyOf(target, 'give') && target.character
        ? `${replyOf(target, 'give')}`
        : `You try ${the(tool)} on ${the(target)}, and it is no help.`,
    );
  }
  const reply = verb === 'give' ? undefined : replyOf(first, verb);
  if (reply?.startsWith('>')) {
    const instead = reply.slice(1);
    return isWay(instead) ? go(turn, instead) : perform(turn, { verb: instead as Verb, first });
  }
  if (reply) return turn.say(reply);
  if (verb === 'examine' || (verb === 'search' && (!first.holds || isSpent(turn.story, first))))
    return examine(turn, first);
  if ((verb === 'enter' || verb === 'use') && replyOf(first, 'climb')) return perform(turn, { verb: 'climb', first });
  const handlers: Partial<Record<Verb, typeof take>> = { take, drop, open, close, search, empty };
  return handlers[verb]?.(turn, first);
}

/** Carries out a deed. Returns false if the rest of the line should be dropped. */
export function perform(turn: Turn, deed: Deed): boolean {
  const { verb, first } = deed;
  const standalone = standaloneVerbs[verb];
  if (standalone) return standalone(turn, deed.topic);
  const found = puzzleFor(turn.story, deed);
  const wasDark = isDark(turn.story);
  if (found) {
    if (found.unsaid) turn.say(`(${found.unsaid.size ? 'with ' : ''}${the(found.unsaid)})`, 'aside');
    return attempt(turn, found.puzzle) && (!wasDark || turn.describeRoom());
  }
  // Nothing can be put down in the dark, where it could not be found again.
  if (wasDark && first && verb !== 'light') return turn.refuse('It is too dark for that. You need a light.');
  const handled = first && handle(turn, deed, first);
  if (handled !== undefined) return handled;
  const local = verb === 'listen' || verb === 'smell' ? roomById[turn.story.room][verb] : undefined;
  return turn.say(local ?? (stockReplies[verb] ?? 'Nothing comes of it.').replace('@', first ? the(first) : 'it'));
}
