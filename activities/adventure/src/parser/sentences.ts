import { isWay } from '../world/verbs.ts';
import { verbWords } from './grammar.ts';
import { splitAt } from './words.ts';

export const startsCommand = (word: string): boolean =>
  verbWords.has(word) || isWay(word) || word === 'again' || word === 'undo';

/** The words around a request to the game itself, as in "can you show me the map again". */
const asking = '(?:(?:can|could|would|will|may) (?:you|i) |(?:id|would) like (?:to )?|let me |do you have |is there )?';
const showing =
  '(?:(?:show|give|tell|get|have|need|want|see|view|open|check|display|list|read|examine|x|look at|bring up|ask for) (?:me |us )?)?';
const request = (what: string): RegExp =>
  new RegExp(
    `^${asking}${showing}(?:(?:another|one more|more|next|any|other|bigger|better|second) )?(?:${what})(?: again| now)?$`,
  );

/** Each way to ask the game for something, with its plain command. */
const requests: readonly (readonly [RegExp, string])[] = [
  [request('hints?|clues?|nudge|tips?'), 'hint'],
  [request('map|exits'), 'exits'],
  [request('inventory|items|belongings'), 'inventory'],
  [request('score|points'), 'score'],
  [
    /^(?:what (?:(?:should|do|can|shall|must) i|to|am i (?:supposed|meant) to) do|where (?:(?:should|do|shall) i|to) go)(?: next| now| here)?$/,
    'hint',
  ],
  [
    /^(?:(?:im|am) )?(?:still |so |completely )?(?:stuck|lost)$|^(?:dont|do not) know what to do(?: next| now)?$/,
    'hint',
  ],
];

/** Puts some roundabout ways of saying things into the plain one. */
function plainly(words: readonly string[]): string[] {
  const whole = words.join(' ');
  const bare = whole.replace(/^(?:(?:i|now|lets|can i|want to|will|try to) )+(?=\S)/, '');
  const asked = requests.find(([pattern]) => pattern.test(whole) || pattern.test(bare));
  if (asked) return [asked[1]];
  return bare
    .replace(/^show me (?!to )/, 'examine ')
    .replace(/^who am i$/, 'examine me')
    .replace(
      /^what (?:am i (?:carrying|holding)|do i have|have i got)$|^(?:check|search|empty|look in) pockets$/,
      'inventory',
    )
    .replace(
      /^(?:what|who)(?: is)? (?:in )?here$|^is (?:there )?any(?:one|body)(?: here| there| home)?$|^what (?:can|do) i see$/,
      'look',
    )
    .replace(/^what(?: is)? score$/, 'score')
    .replace(/^(?:what|who)(?: is)? (in|on|under|behind) /, 'look $1 ')
    .replace(/^(?:read|see|check) what(?: is)? (?:written )?(in|on) /, 'look $1 ')
    .replace(/^what does (.+) say$/, 'read $1')
    .replace(/^(?:have|take|get) (?:(?:closer|close|good|quick|better|another) )?(?:look|peek)\b/, 'look')
    .replace(/^(?:have|take) (bite|sip|sniff)(?: of| from| out of)? /, '$1 ')
    .replace(/^(?:have|take) (?:seat|rest)$/, 'sit')
    .replace(/^give (.+) (?:good )?(push|pull|tug|turn|kick|shake|hug|kiss|pat|poke)$/, '$2 $1')
    .replace(/^give (.*bell) ring$/, 'ring $1')
    .replace(/^(?:make|brew) (?:(?:cup|pot) of )?tea$/, 'light stove')
    .replace(/^let (?:myself|me) in$|^(?:climb|go|get) (?:aboard|on board)$/, 'in')
    .replace(/^(?:keep (?:going|walking|heading)|carry on|continue|proceed|wander|stroll|travel|hurry)(?= )/, 'go')
    .replace(/^(?:walk|run|head|step)(?: back)? (?=(?:up|down|in|through) )|^go back (?=(?:up|down|in) )/, 'go ')
    .replace(/^read (.+) tied to .+$/, 'read $1')
    .replace(/^edge a?round /, 'examine ')
    .replace(/^strike (?=match)/, 'light ')
    .replace(/^use (.+?) to (\S+ .+)$/, '$2 with $1')
    .replace(
      /^(?:go|walk|run|head|move|climb|step|go back|head back|walk back|climb back|go to) (north|south|east|west|up|down|in|out)$/,
      '$1',
    )
    .replace(/^(?:look|l)(?: to)? (north|south|east|west)$/, 'examine $1')
    .replace(/^(?:tell|ask) me about /, 'ask about ')
    .replace(/^say (.+) to (.+)$/, (whole, what: string, who: string) =>
      /^(?:hello|sorry)$/.test(what) ? whole : `ask ${who} about ${what}`,
    )
    .replace(/ (?:apart from|except for|other than) /, ' except ')
    .replace(/(?<=\S) again$/, '')
    .split(' ');
}

/**
 * Cuts a line into commands: at THEN, and at AND or a comma before a verb. `isThing` keeps "take bottle and oil"
 * whole, although OIL is a verb too.
 */
export function sentencesOf(words: readonly string[], isThing: (words: readonly string[]) => boolean): string[][] {
  return splitAt(words, 'then').flatMap((sentence) => {
    const commands: string[][] = [];
    for (const part of splitAt(sentence, 'and', ',')) {
      const previous = commands.at(-1);
      const goesOn = previous && (!startsCommand(part[0]) || isThing(part) || !startsCommand(previous[0]));
      if (goesOn) previous.push(...(part[0] === 'except' ? [] : ['and']), ...part);
      else commands.push(part);
    }
    return commands.map(plainly);
  });
}
