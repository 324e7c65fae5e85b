// The Python in a file that a person gives: a script in any encoding, or a notebook.
import { decodeText, toUnicode } from '@tortile/read/decode';
import { isNotebook, readNotebook } from './notebook.ts';
import { mostSourceBytes } from './run.ts';

/** A notebook holds its output's pictures too, so it may be larger than its code. */
const mostNotebookBytes: number = 20_000_000;

/** The most bytes that a program's main file may have, by its name. */
export function mostProgramBytes(name: string): number {
  return /\.ipynb(?:\.\w+)?$/i.test(name) ? mostNotebookBytes : mostSourceBytes;
}

/**
 * The text that a run's line numbers count in. For a notebook it is the code cells, in order. `encoding` is as in
 * `Program`. Throws an `InputError` for a file that is not text, or a damaged notebook.
 */
export function sourceOf(content: string | Uint8Array, encoding?: string): string {
  const text = decodeText(typeof content === 'string' ? content : toUnicode(content, encoding).bytes);
  return isNotebook(text) ? readNotebook(text).text : text;
}
