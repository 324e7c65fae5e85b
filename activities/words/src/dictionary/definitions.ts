import { isWord } from './dictionary.ts';
import { isOffensive } from './offensive.ts';

type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';

/** The definitions of the words that start with one letter, as `scripts/definitions.mjs` makes them from WordNet. */
export interface DefinitionsPage {
  /** For each part of speech of a word: how often it is met in WordNet's sample texts, and its commonest meanings. */
  readonly words: Readonly<
    Record<string, readonly (readonly [part: PartOfSpeech, uses: number, ...meanings: string[]])[]>
  >;
  /** The stems of irregular forms, such as "goose" for "geese". */
  readonly stems: Readonly<Record<string, readonly (readonly [part: PartOfSpeech, stem: string])[]>>;
}

/** What a word means as one part of speech. */
export interface Definition {
  /** The word itself, or the one that it is a form of. */
  readonly stem: string;
  readonly part: PartOfSpeech;
  readonly meanings: readonly string[];
}

type Found = Definition & { readonly uses: number };

/** The regular endings of each part of speech, and what each may have replaced. */
const endings: readonly (readonly [PartOfSpeech, readonly (readonly [RegExp, string])[]])[] = [
  [
    'noun',
    [
      [/([^s])s$/, '$1'],
      [/([sxzo]|[cs]h)es$/, '$1'],
      [/ies$/, 'y'],
      [/men$/, 'man'],
    ],
  ],
  [
    'verb',
    [
      [/([^s])s$/, '$1'],
      [/([sxzo]|[cs]h)es$/, '$1'],
      [/ie[sd]$/, 'y'],
      [/(?:ed|ing)$/, 'e'],
      [/(?:ed|ing)$/, ''],
      [/(.)\1(?:ed|ing)$/, '$1'],
    ],
  ],
  [
    'adjective',
    [
      [/ie(?:r|st)$/, 'y'],
      [/e(?:r|st)$/, 'e'],
      [/e(?:r|st)$/, ''],
      [/(.)\1e(?:r|st)$/, '$1'],
    ],
  ],
];

const entriesOf = <Entry>(table: Readonly<Record<string, readonly Entry[]>>, word: string): readonly Entry[] =>
  Object.hasOwn(table, word) ? table[word] : [];

function lookUp({ words }: DefinitionsPage, stem: string, wanted?: PartOfSpeech): Found[] {
  return entriesOf(words, stem).flatMap(([part, uses, ...meanings]) =>
    (wanted ?? part) === part ? { stem, part, uses, meanings } : [],
  );
}

/** "Hop" doubles its last letter before an ending, so "hoped" is not one of its forms. */
const wouldDouble = (stem: string, word: string): boolean =>
  /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) && /^(?:e[dr]|est|ing)$/.test(word.slice(stem.length));

const byUses = (a: Found, b: Found): number => b.uses - a.uses;

/**
 * The meanings of a word, and then of any word that it is a form of. Empty if WordNet has neither, or the word is offensive.
 *
 *     await define('geese', (letter) => fetch(`definitions/${letter}.json`).then((response) => response.json()));
 */
export async function define(
  word: string,
  pageOf: (letter: string) => Promise<DefinitionsPage>,
): Promise<Definition[]> {
  if (!isWord(word) || isOffensive(word)) return [];
  const page = await pageOf(word[0]);
  const own = lookUp(page, word);
  const irregular = entriesOf(page.stems, word);
  const found: Found[] = [];
  for (const [part, stem] of irregular) if (stem !== word) found.push(...lookUp(await pageOf(stem[0]), stem, part));
  for (const [part, rules] of endings) {
    // WordNet lists a word such as "seed" as its own stem, and "corner" is no kind of "corn".
    if (irregular.some(([listed]) => listed === part) || (part === 'adjective' && own.length > 0)) continue;
    const stems = rules
      .map(([ending, replaced]) => word.replace(ending, replaced))
      .filter((stem) => stem !== word && stem.length > 1 && !wouldDouble(stem, word));
    found.push(
      ...stems
        .flatMap((stem) => lookUp(page, stem, part))
        .sort(byUses)
        .slice(0, 1),
    );
  }
  return [...own, ...found.sort(byUses)].map(({ stem, part, meanings }) => ({ stem, part, meanings }));
}
