import { memo } from '@tortile/core';
import { capital, inScope, isDark, type Story, tell, the } from '../rules/story.ts';
import { details, idleNotes } from '../world/details.ts';
import { roomById, things } from '../world/index.ts';
import { stockReplies } from '../world/replies.ts';
import type { Thing } from '../world/types.ts';
import type { Verb } from '../world/verbs.ts';
import { bestNamed, fitOf } from './nouns.ts';
import { splitAt, stem, wordsOf } from './words.ts';

const looks = (verb: Verb): boolean => verb === 'examine' || verb === 'search';

function idleReply(verb: Verb, words: readonly string[]): string {
  const name = `the ${words.join(' ')}`;
  return (stockReplies[verb] ?? 'You are here to inspect @, not to interfere.').replace('@', name);
}

/** What comes of doing something to a small detail of the room, or of a thing in it. A lid stands for its container. */
export function detailOf(
  story: Story,
  words: readonly string[],
  verb: Verb,
): { reply: string } | { things: Thing[] } | undefined {
  if (isDark(story)) return undefined;
  const scope = inScope(story);
  const lidded =
    words.join() === 'lid' && (verb === 'open' || verb === 'close') && scope.findLast(({ hasLid }) => hasLid);
  if (lidded) return { things: [lidded] };
  const owners = [story.room, ...scope.filter(({ size }) => size).map(({ id }) => id)];
  const groups = owners.map((id) => Object.entries(details[id] ?? {}).map(([names, text]) => ({ names, text })));
  const [found] = bestNamed(words, ...groups);
  if (!found || fitOf(words, found.names) < 2) return undefined;
  return { reply: looks(verb) ? tell(story, found.text) : idleReply(verb, words) };
}

const stemsIn = memo((text: string) => new Set(wordsOf(text).map(stem)), 1000);

/** A thing with its own part in the story, which some words name outright. */
const principalNamed = (words: readonly string[]): Thing | undefined =>
  bestNamed(words, things).find((thing) => (thing.size ?? thing.character) && fitOf(words, thing.names) === 3);

/** The words of each description that the player can read here. */
function descriptionsIn(story: Story): ReadonlySet<string>[] {
  const texts = [
    ...(isDark(story) ? [] : [roomById[story.room].text]),
    ...inScope(story).flatMap(({ text, here = '', id }) => (story.moved[id] ? [text] : [text, here])),
  ];
  return texts.map((text) => stemsIn(tell(story, text)));
}

const longestName = 4;
const joiners = 'of on in at to under over by along across beside behind with from down up'.split(' ');

/** The name in a phrase from a description: "oilskins" in "six sets of oilskins", and "nest" in "nest wedged on a beam". */
export function nameWithin(story: Story, words: readonly string[]): readonly string[] | undefined {
  // "Brass key" is not the iron one, whatever else here is brass.
  if (principalNamed(words)) return undefined;
  const descriptions = descriptionsIn(story);
  const isDescribed = (word: string): boolean =>
    /^(?:each|their|her|.+ing)$/.test(word) || descriptions.some((stems) => stems.has(stem(word)));
  const isName = (name: readonly string[]): boolean =>
    inScope(story).some(({ names }) => fitOf(name, names) > 1) || detailOf(story, name, 'examine') !== undefined;
  for (const part of splitAt(words, ...joiners)) {
    // The last noun of a phrase is what it is about, as in "chapel tower".
    for (let end = part.length; end > 0; end--) {
      for (let start = Math.max(0, end - longestName); start < end; start++) {
        const name = part.slice(start, end);
        if (isName(name) && part.every((word) => name.includes(word) || isDescribed(word)))
          return name.length < words.length ? name : undefined;
      }
    }
    if (!part.every(isDescribed) || words[words.indexOf(part[0]) + part.length] !== 'of') return undefined;
  }
  return undefined;
}

/** The reply for words that a description uses, but that name nothing: a figure of speech, or something far away. */
export function mentionOf(story: Story, words: readonly string[], verb: Verb): string | undefined {
  if (!descriptionsIn(story).some((stems) => words.every((word) => stems.has(stem(word))))) return undefined;
  const absent = principalNamed(words);
  if (absent?.character) return undefined;
  if (absent) return `There is only talk of the ${words.join(' ')} here. You will have to look elsewhere.`;
  const name = words.join(' ');
  return looks(verb) ? idleNotes[name.length % idleNotes.length].replace('@', name) : idleReply(verb, words);
}

export function absenceOf(story: Story, words: readonly string[]): string {
  if (isDark(story)) return 'It is too dark to see.';
  const absent = principalNamed(words);
  return absent?.character ? `${capital(the(absent))} is not here.` : `You can see no ${words.join(' ')} here.`;
}
