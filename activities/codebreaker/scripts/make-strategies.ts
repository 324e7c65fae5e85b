// Computes src/player/strategies.generated.ts. Run it with `pnpm --filter @tortile/codebreaker strategies`.
import { writeFileSync } from 'node:fs';
import { bookOf, type CodeBook, type CodeKind } from '../src/rules/codes.ts';
import { type Plan, searchPlan } from './search.ts';

const games: { kind: CodeKind; mostGuesses: number; width: number }[] = [
  { kind: { pegs: 4, colours: 6, repeats: true }, mostGuesses: 5, width: 20 },
  { kind: { pegs: 3, colours: 10, repeats: false }, mostGuesses: 7, width: 20 },
];

/** One or two codes need no plan: guessing either is best. */
function write(book: CodeBook, { guess, next }: Plan): object {
  const replies = [...next].filter(([, plan]) => plan.total > 3).map(([key, plan]) => [key, write(book, plan)]);
  return replies.length > 0 ? [guess, Object.fromEntries(replies)] : [guess];
}

const lines = games.map(({ kind, mostGuesses, width }) => {
  const book = bookOf(kind);
  const plan = searchPlan(book, mostGuesses, width);
  if (!plan) throw new Error(`No plan finds every code in ${mostGuesses} guesses.`);
  console.log(`${book.all.length} codes: ${plan.total} guesses in all, at most ${mostGuesses} each`);
  return `  ${JSON.stringify({ kind, plan: write(book, plan) })},\n`;
});

writeFileSync(
  'src/player/strategies.generated.ts',
  `// Made by scripts/make-strategies.ts.
import type { Strategy } from './strategy.ts';

export const strategies: readonly Strategy[] = [\n${lines.join('')}];\n`,
);
