import { didYouMean } from '@tortile/read';

/** How many of a program's own names are compared with misspelt words in one parse. */
const mostComparisons = 50_000;

/** Suggests names for misspelt words. Past a bound on its work, it looks only at the language's own words. */
export class Speller {
  private comparisonsLeft: number = mostComparisons;

  /** ` Did you mean "move"?`, or nothing. `count` is how many names `own` has. */
  suggest(word: string, own: Iterable<string>, count: number, builtIn: Iterable<string>): string {
    this.comparisonsLeft -= count;
    return didYouMean(word, this.comparisonsLeft < 0 ? builtIn : [...own, ...builtIn]);
  }
}
