import { listOf } from '@tortile/engine/rules';
import { didYouMean, quote } from '@tortile/read';
import { longestReply, type Step } from '../rules/action.ts';
import { replyOf } from '../rules/deeds.ts';
import { hintTopic } from '../rules/hints.ts';
import { roomTowards } from '../rules/moving.ts';
import { takeStep } from '../rules/play.ts';
import { puzzleFor } from '../rules/puzzles.ts';
import { capital, inScope, isWon, nameOf, outermost, showingAt, the } from '../rules/story.ts';
import { Turn } from '../rules/turn.ts';
import { inHand, roomById } from '../world/index.ts';
import type { Thing } from '../world/types.ts';
import { isWay, type Verb } from '../world/verbs.ts';
import { parsePhrase, type Phrase, type Span, verbWords } from './grammar.ts';
import { journeyOf } from './journey.ts';
import { bestNamed, fitOf } from './nouns.ts';
import { isKnown, type Meaning, resolve, usefulWords } from './resolve.ts';
import { stem } from './words.ts';

/** A turn that is only tried out, since what a command means depends on what those before it did. */
export class TrialTurn extends Turn {
  /** The steps of the command in hand. */
  steps: Step[] = [];

  /** Returns false if the rest of the line should be dropped. */
  take(step: Step): boolean {
    this.steps.push(step);
    return takeStep(this, step) === true;
  }

  answer(text: string, type: 'reply' | 'aside' = 'reply'): false {
    this.take({ type, text: text.slice(0, longestReply) });
    return false;
  }
}

/** A command with a gap, which the next line may fill: in answer to a question, or after OOPS. */
export interface Gap {
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The ids of the things that were offered, if the question was which. */
  readonly choices?: readonly string[];
  readonly isSlip?: boolean;
}

/** How a command went. */
export interface Outcome {
  readonly ok: boolean;
  readonly gap?: Gap;
  /** The ids of the things that it was about. */
  readonly about?: readonly string[];
}

const spoken: readonly Verb[] = ['talk', 'ask', 'apologise'];

export function stop(turn: TrialTurn, message: string, gap?: Gap): Outcome {
  return { ok: turn.answer(message, 'aside'), gap };
}

function around(words: readonly string[], span: Span): Gap {
  return { before: words.slice(0, span.from), after: words.slice(span.from + span.words.length) };
}

/** A command's words as a message can repeat them. */
export const echo = (words: readonly string[]): string =>
  words.map((word) => (word === 'x' ? 'examine' : word.replace(/^#.*/, 'it'))).join(' ');

/** Whoever would hear the player, or take something from them. */
function listener(turn: TrialTurn): Thing | undefined {
  const scope = inScope(turn.story);
  return scope.find(({ character }) => character) ?? scope.find(({ replies = {} }) => 'give' in replies);
}

/** Rewrites what is said to a character, or handed to one, into the usual order. */
function addressed(turn: TrialTurn, words: readonly string[]): readonly string[] {
  const person = listener(turn);
  if (!person) return words;
  const isQuestion =
    /^(?:why|how|where|who|when|what|can|could|will|do|did|are|is)$/.test(words[0]) &&
    [undefined, 'examine'].includes(parsePhrase(words)?.verb) &&
    !/^what is/.test(words.join(' '));
  if (isQuestion && person.character) return ['ask', `#${person.id}`, 'about', ...words];
  const from = verbWords.has(words[0]) ? 1 : 0;
  const isName = (name: readonly string[]): boolean =>
    fitOf(name, person.names) > 1 || name.join() === person.character?.pronoun;
  const end = [from + 2, from + 1].find((at) => at < words.length && isName(words.slice(from, at)));
  if (!end || isName(words.slice(from))) return words;
  const rest = words.slice(end).filter((word, index) => index > 0 || word !== 'and');
  const asks = (words[0] === 'ask' || words[0] === 'tell') && !['about', 'for', 'to'].includes(rest[0]);
  if (from === 0 || asks)
    return /^(?:hello|hi)$/.test(rest.join()) ? ['talk'] : ['ask', `#${person.id}`, 'about', ...rest];
  const hands =
    ['give', 'show', 'offer', 'hand', 'feed'].includes(words[0]) && !rest.includes('to') && !rest.includes('with');
  return hands ? ['give', ...rest, 'to', `#${person.id}`] : words;
}

/** The last word that raises a topic is the likeliest subject, as in "the keeper's letter". */
function deed(verb: Verb, first?: Thing, second?: Thing, about?: Span): Step {
  const keys = Object.keys(first?.character?.topics ?? {}).flatMap((words) => words.split(' '));
  const topic = about?.words.map((word) => keys.find((key) => stem(key) === stem(word))).findLast(Boolean);
  return {
    type: 'do',
    verb,
    ...(first && { first: first.id }),
    ...(second && { second: second.id }),
    ...(topic && { topic }),
  };
}

function unresolved(
  turn: TrialTurn,
  words: readonly string[],
  verb: Verb,
  meaning: Exclude<Meaning, { things: unknown }>,
): Outcome {
  if ('reply' in meaning) return { ok: turn.answer(meaning.reply) };
  if ('choices' in meaning) {
    const gap = { ...around(words, meaning.span), choices: meaning.choices.map(({ id }) => id) };
    return stop(turn, `Which do you mean, ${listOf(meaning.choices.map(the), 'or')}?`, gap);
  }
  const isHere = meaning.room.id === turn.story.room;
  if (isHere && (verb === 'drop' || verb === 'leave')) return { ok: turn.take({ type: 'go', way: 'out' }) };
  if (['go', 'enter', 'climb', 'open', 'unlock'].includes(verb))
    return { ok: turn.take({ type: 'walk', room: meaning.room.id }) };
  if (verb === 'examine' || verb === 'search') return { ok: turn.take({ type: 'view', room: meaning.room.id }) };
  return { ok: turn.answer(`You cannot very well do that to ${the(meaning.room)}.`) };
}

function actOnEach(
  turn: TrialTurn,
  words: readonly string[],
  { verb, topic }: Phrase,
  firsts: readonly Thing[],
  named?: Thing,
): Outcome {
  let ok = true;
  for (const first of firsts) {
    // An earlier deed of the same command may have used the thing up, or ended the story.
    if (isWon(turn.story) || [first, named].some((thing) => thing?.size && !inScope(turn.story).includes(thing)))
      continue;
    const isUnsaid = !named && !puzzleFor(turn.story, { verb, first });
    if (isUnsaid && verb === 'put')
      return stop(turn, `Where do you want to put ${the(first)}?`, {
        before: ['put', `#${first.id}`, 'in'],
        after: [],
      });
    if (isUnsaid && verb === 'give' && first === listener(turn))
      return stop(turn, `What do you want to give ${the(first)}?`, { before: ['give'], after: ['to', `#${first.id}`] });
    const second = isUnsaid && verb === 'give' ? listener(turn) : named;
    if (firsts.length > 1 && verb !== 'take' && verb !== 'drop' && verb !== 'put')
      turn.answer(`${capital(nameOf(first))}:`, 'aside');
    ok = turn.take(deed(verb, first, second, topic)) && ok;
  }
  return { ok, about: firsts.map(({ id }) => id) };
}

/** ALL leaves out the second thing. TAKE ALL leaves alone what is already carried, unless it says where from. */
function amongAll(turn: TrialTurn, verb: Verb, thing: Thing, other: Thing | undefined): boolean {
  if (verb !== 'take') return thing !== other;
  return other ? showingAt(turn.story, other.id).includes(thing) : outermost(turn.story, thing) !== inHand;
}

function actOnThings(
  turn: TrialTurn,
  words: readonly string[],
  phrase: Phrase,
  span: Span,
  recent: readonly string[],
): Outcome {
  const { verb } = phrase;
  const { story } = turn;
  const meaningOf = (part: Span, role: Verb, solves: (thing: Thing) => boolean): Meaning =>
    resolve(part, { story, verb: role, recent, solves, wantsContents: role === 'take' || words[0] === 'read' });
  const fits = (first: Thing, second?: Thing): boolean => puzzleFor(story, { verb, first, second }) !== undefined;
  const first = meaningOf(span, verb, (thing) => fits(thing));
  // A stair may lead both ways, and the player has said which.
  const slope = verb === 'enter' || verb === 'climb' ? words[span.from - 1] : '';
  const isSlope =
    'room' in first
      ? first.room.id === story.room
      : 'things' in first && first.things.some((thing) => replyOf(thing, 'climb')?.startsWith('>'));
  if (isSlope && (slope === 'up' || slope === 'down')) return { ok: turn.take({ type: 'go', way: slope }) };
  if (!('things' in first)) return unresolved(turn, words, verb, first);
  const second =
    phrase.second && meaningOf(phrase.second, 'use', (thing) => first.things.some((one) => fits(one, thing)));
  if (second && !('things' in second)) return unresolved(turn, words, 'use', second);
  if (second && second.things.length !== 1) return stop(turn, 'That has to be one thing at a time.');
  const other = second?.things[0];
  const firsts = first.things.filter((thing) => span.words[0] !== 'all' || amongAll(turn, verb, thing, other));
  if (firsts.length === 0) return { ok: turn.answer(`There is nothing here to ${echo(words.slice(0, span.from))}.`) };
  return actOnEach(turn, words, phrase, firsts, other);
}

/** Understands one command, and carries it out. */
export function runCommand(turn: TrialTurn, typed: readonly string[], recent: readonly string[]): Outcome {
  const words = addressed(turn, typed);
  const phrase = parsePhrase(words);
  const slip = typed.find((word) => !isKnown(word));
  // A character picks the subject out of a long question, and need not know every word of it.
  const isChat = phrase?.verb === 'ask' && (phrase.topic?.words.length ?? 0) > 2;
  if (slip && !isChat) {
    const gap = { ...around(typed, { from: typed.indexOf(slip), words: [slip] }), isSlip: true };
    return stop(
      turn,
      `I don't know the word ${quote(slip)}.${slip.length < 4 ? '' : didYouMean(slip, usefulWords(turn.story), slip.length > 6 ? 2 : 1)}`,
      gap,
    );
  }
  const bare = words.join(' ').replace(/^enter$/, 'in');
  if (isWay(bare)) return { ok: turn.take({ type: 'go', way: bare }) };
  const journey = journeyOf(words, turn.story);
  if (journey) return { ok: turn.take(journey) && journey.type !== 'reply' };
  const isBareName = !verbWords.has(words[0]) && bestNamed(words, inScope(turn.story)).length > 0;
  if (isBareName) return runCommand(turn, ['examine', ...words], recent);
  if (!phrase) {
    if (verbWords.has(words[0]))
      return stop(turn, `I understood as far as ${quote(words[0])}. Try saying it in fewer words.`);
    return stop(
      turn,
      `I don't know the word ${quote(echo(words.slice(0, 1)))} as a verb. HELP has some that I do know.`,
      { before: [], after: words.slice(1), isSlip: true },
    );
  }
  const { verb, first, second, topic } = phrase;
  if ([first, second, topic].some((span) => span?.words.length === 0)) {
    return stop(turn, `What do you want to ${echo(words)}?`, { before: words, after: [] });
  }
  const way = first?.words.join(' ') ?? '';
  if (isWay(way)) {
    const room = roomTowards(roomById[turn.story.room], way);
    if (verb !== 'examine') return { ok: turn.take({ type: 'go', way }) };
    return {
      ok: room ? turn.take({ type: 'view', room }) : turn.answer('There is nothing to report in that direction.'),
    };
  }
  if (verb === 'hint') return { ok: turn.take({ type: 'do', verb, topic: hintTopic(turn.story) }) };
  if (first) return actOnThings(turn, words, phrase, first, recent);
  return {
    ok: turn.take(deed(verb, spoken.includes(verb) ? listener(turn) : undefined, undefined, topic)),
  };
}
