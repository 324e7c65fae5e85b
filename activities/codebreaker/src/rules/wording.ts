import { listOf } from '@tortile/engine/rules';
import type { Clue, Code } from './codes.ts';

/** The two games differ in their words and their looks. */
export type Variant = 'mastermind' | 'bagels';

export const pegColours = [
  'red',
  'yellow',
  'green',
  'blue',
  'purple',
  'white',
  'orange',
  'teal',
  'pink',
  'black',
] as const;

/** What a game calls its pegs and its colours. */
export const nouns: Readonly<Record<Variant, { readonly peg: string; readonly colour: string }>> = {
  mastermind: { peg: 'peg', colour: 'colour' },
  bagels: { peg: 'digit', colour: 'digit' },
};

export const colourName = (variant: Variant, colour: number): string =>
  variant === 'bagels' ? `${colour}` : pegColours[colour];

export function codeText(variant: Variant, code: Code): string {
  return code.map((colour) => colourName(variant, colour)).join(variant === 'bagels' ? '' : ', ');
}

/** The words of a Bagels clue. They are sorted, so that their order says nothing about which digit earned which. */
export function clueWords({ exact, near }: Clue): string[] {
  const words = [...Array<string>(exact).fill('Fermi'), ...Array<string>(near).fill('Pico')];
  return words.length > 0 ? words : ['Bagels'];
}

export function clueText(variant: Variant, clue: Clue): string {
  if (variant === 'bagels') return clueWords(clue).join(' ');
  const parts = [clue.exact && `${clue.exact} in the right place`, clue.near && `${clue.near} in the wrong place`];
  return listOf(parts.filter((part) => part !== 0)) || 'no peg right';
}
