import { memo } from '@tortile/core';
import { canCarry, exitsOf, inScope, isAt, isSpent, showingAt, type Story } from '../rules/story.ts';
import { details } from '../world/details.ts';
import { everywhere, inHand, opening, puzzles, roomById, rooms, thingById, things } from '../world/index.ts';
import { stockReplies } from '../world/replies.ts';
import type { Room, Thing } from '../world/types.ts';
import { type Verb, ways } from '../world/verbs.ts';
import { grammarWords, type Span } from './grammar.ts';
import { absenceOf, detailOf, mentionOf, nameWithin } from './mentions.ts';
import { bestNamed } from './nouns.ts';
import { splitAt, stem, wordsOf } from './words.ts';

/** What some words turned out to mean. */
export type Meaning =
  | { readonly things: readonly Thing[] }
  | { readonly room: Room }
  | { readonly choices: readonly Thing[]; readonly span: Span }
  /** All that there is to say, of something that has no part in the story or is not here. */
  | { readonly reply: string };

/** The situation in which some words are looked up. */
export interface Context {
  readonly story: Story;
  readonly verb: Verb;
  /** What IT and THEM mean. */
  readonly recent: readonly string[];
  /** Whether IT is more likely to be what was found in a container than the container. */
  readonly wantsContents: boolean;
  /** Whether a thing would solve a puzzle in this place in the command. */
  solves(thing: Thing): boolean;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

const pronouns = ['it', 'them', 'that', 'him', 'her'];
const commandWords = [
  ...grammarWords,
  ...ways,
  ...pronouns,
  ...'all except and one this of again undo oops area why how when'.split(' '),
];

/** The words worth suggesting for a slip of the fingers. */
export const usefulWords = (story: Story): string[] => [
  ...inScope(story).flatMap(({ names }) => wordsOf(names)),
  ...commandWords,
];

/** The game knows every word that it uses. */
const vocabulary = memo(() => {
  const topics = things.flatMap(({ character }) => Object.keys(character?.topics ?? {}));
  const minor = [...rooms.map(({ scenery }) => scenery), ...Object.values(details)].flatMap((named = {}) =>
    Object.keys(named),
  );
  const prose = stringsIn([rooms, things, everywhere, puzzles, opening, stockReplies, topics, details, minor]);
  return new Set([...commandWords, ...prose.flatMap(wordsOf)].map(stem));
});

/** The parser writes a thing that is already settled as "#id", which no player can type. */
export const isKnown = (word: string): boolean => word.startsWith('#') || vocabulary().has(stem(word));

/** Of several things with one name, those that make sense for the verb. */
function likeliest(found: readonly Thing[], { story, verb, solves }: Context): readonly Thing[] {
  if (found.length < 2) return found;
  const tests: ((thing: Thing) => boolean)[] = [
    solves,
    (thing) => verb === 'take' && !isAt(story, thing, inHand),
    (thing) => (verb === 'drop' || verb === 'give' || verb === 'throw') && isAt(story, thing, inHand),
    (thing) => verb === 'put' && canCarry(story, thing),
  ];
  return tests.map((test) => found.filter(test)).find((kept) => kept.length > 0) ?? found;
}

function resolvePronoun(word: string, scope: readonly Thing[], { story, recent, wantsContents }: Context): Meaning {
  const person = scope.find(({ character }) => character?.pronoun === word);
  const ids = word.startsWith('#') ? [word.slice(1)] : person ? [person.id] : recent;
  const meant = ids.map((id) => thingById[id]).filter((thing) => scope.includes(thing) || everywhere.includes(thing));
  // After OPEN DRAWER, the thing to take is what was found in it.
  const found = meant.flatMap((thing) => (wantsContents && !thing.size ? showingAt(story, thing.id) : []));
  if (found.length > 0) return { things: found };
  return meant.length > 0
    ? { things: meant }
    : { reply: `I am not sure what "${word.replace(/^#.*/, 'it')}" means here.` };
}

/** What stays put in the rooms that have been visited, so that GO TO can find it. */
const landmarksOf = ({ visited }: Story): Thing[] =>
  things.filter(({ size, at }) => !size && typeof at === 'string' && visited.includes(at));

const particles = 'on off in out up down over under at to from through around round away back for by near'.split(' ');

/** The name among some words: "key" in "key out of the lock", and "room" in "around the room". */
function withoutParticles({ from, words }: Span): Span | undefined {
  const [name] = splitAt(words, ...particles);
  return name && name.length < words.length ? { from: from + words.indexOf(name[0]), words: name } : undefined;
}

function resolveOne(span: Span, context: Context): Meaning {
  const { story, verb } = context;
  const { words } = span;
  const scope = inScope(story);
  if (words.length === 1 && (words[0].startsWith('#') || pronouns.includes(words[0])))
    return resolvePronoun(words[0], scope, context);
  if (/^(?:this )?(?:room|place|area|here)$/.test(words.join(' '))) return { room: roomById[story.room] };
  const next = exitsOf(story.room).map(([, to]) => roomById[to]);
  const goal = verb === 'go' || verb === 'enter' ? bestNamed(words, next, rooms).at(0) : undefined;
  const named = bestNamed<Thing | Room>(words, scope, [roomById[story.room]], next, everywhere);
  const [best] = named;
  const isFar = verb === 'go' && !goal && (!best || everywhere.includes(best as Thing));
  const [landmark] = isFar ? bestNamed(words, landmarksOf(story)) : [];
  if (landmark) return { room: roomById[landmark.at as string] };
  if (goal && goal.id !== story.room && (verb === 'go' || next.includes(goal) || !best)) return { room: goal };
  if (best && 'exits' in best) return { room: best };
  const found = likeliest(named as Thing[], context);
  if (found.length > 1) return { choices: found, span };
  if (best) return { things: found };
  const detail = detailOf(story, words, verb);
  if (detail) return detail;
  const within = nameWithin(story, words);
  const name = within ? { from: span.from + words.indexOf(within[0]), words: within } : withoutParticles(span);
  return name ? resolveOne(name, context) : { reply: mentionOf(story, words, verb) ?? absenceOf(story, words) };
}

function resolveList({ from, words }: Span, context: Context): Meaning {
  const found: Thing[] = [];
  let at = 0;
  for (const part of splitAt(words, 'and')) {
    at = words.indexOf(part[0], at);
    const meaning = resolveOne({ from: from + at, words: part }, context);
    if (!('things' in meaning)) return meaning;
    found.push(...meaning.things);
    at += part.length;
  }
  return { things: [...new Set(found)] };
}

function everythingFor({ story, verb }: Context): Thing[] {
  const scope = inScope(story);
  const held = scope.filter((thing) => isAt(story, thing, inHand));
  const others = scope.filter((thing) => !held.includes(thing));
  if (verb === 'take') return others.filter((thing) => thing.size && !isSpent(story, thing));
  if (verb === 'open') return others.filter(({ hasLid }) => hasLid);
  return verb === 'examine' ? others : held;
}

/** Finds what some words name: one thing, a list, ALL, or ALL EXCEPT a list. */
export function resolve(span: Span, context: Context): Meaning {
  const { from, words } = span;
  if (words[0] !== 'all') return resolveList(span, context);
  const cut = words.includes('except') ? words.indexOf('except') : words.length;
  const kind = words.slice(1, cut).filter((word) => word !== 'of');
  const spared = resolveList(
    { from: from + cut + 1, words: words.slice(cut + 1) },
    { ...context, solves: () => false },
  );
  if (!('things' in spared)) return spared;
  const all = kind.length > 0 ? bestNamed(kind, inScope(context.story)) : everythingFor(context);
  return { things: all.filter((thing) => !spared.things.includes(thing)) };
}
