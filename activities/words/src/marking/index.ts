// The check of a student's `bestScrabbleScore`, against ours.
import type { Random } from '@tortile/engine/rules';
import { type CheckSet, functionCheck, pythonValueOf, withOneLess } from '@tortile/marking';
import { bestScrabbleScore } from '../scrabble/rules/solve.ts';

interface Input {
  readonly words: readonly string[];
  readonly scores: readonly number[];
  readonly hand: readonly string[];
}

const ones = new Array<number>(26).fill(1);
const oneToFive = ones.map((_, letter) => 1 + (letter % 5));
const handsOf = (words: string, scores: readonly number[], hands: string): Input[] =>
  hands.split(' ').map((hand) => ({ words: words.split(' '), scores, hand: [...hand] }));

/** Few letters make for ties, and for words that need a tile twice. */
function generate(random: Random): Input {
  const letters = random.shuffle([...'abcdefghijklmnopqrstuvwxyz']).slice(0, 4);
  const tiles = (count: number): string[] => Array.from({ length: count }, () => random.pick(letters));
  const words = new Set(Array.from({ length: 8 }, () => tiles(1 + random.int(4)).join('')));
  return { words: [...words], scores: ones.map(() => 1 + random.int(4)), hand: tiles(3 + random.int(3)) };
}

/** The check that an assignment names as `words/bestScrabbleScore`. */
export const wordsChecks: CheckSet = {
  checks: {
    bestScrabbleScore: functionCheck<Input>({
      name: 'bestScrabbleScore',
      title: 'bestScrabbleScore finds the best words in a hand',
      examples: [
        ...handsOf('a b c', ones, 'b ace z'),
        ...handsOf('xyz zxy zzy yy yx wow', oneToFive, 'xyz xyzy xyq yzz wxz'),
        ...handsOf('ab b', [0, 0, ...ones.slice(2)], 'b'),
      ],
      generate,
      smaller: (input) => [
        ...withOneLess(input.words)
          .filter(({ length }) => length > 0)
          .map((words) => ({ ...input, words })),
        ...withOneLess(input.hand)
          .filter(({ length }) => length > 0)
          .map((hand) => ({ ...input, hand })),
      ],
      argumentsOf: ({ words, scores, hand }) => [words, scores, hand].map(pythonValueOf),
      expected({ words, scores, hand }) {
        const best = bestScrabbleScore(words, scores, hand);
        return best && { tuple: best.map(pythonValueOf) };
      },
    }),
  },
};
