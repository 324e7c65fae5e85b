import { InputError, memo } from '@tortile/core';
import { countOf } from '@tortile/engine/rules';
import {
  destructiveRemoveRepeats,
  formatList,
  inverseLookAndSay,
  type ListItem,
  lookAndSay,
  nondestructiveRemoveRepeats,
  parseList,
  parseRuns,
  type Run,
} from '@tortile/lists';

/** One box of a row: an item, or a run of it. */
export type Tile = ListItem | Run<ListItem>;

/** A function's work on the first few tiles of its input. */
export interface Progress {
  readonly output: readonly Tile[];
  /** For each tile that has been read, the first output tile that it made and how many; none for a repeat. */
  readonly links: readonly (readonly [first: number, count: number])[];
  /** In a list that is changed in place: what still lies beyond the output, to be overwritten or cut off. */
  readonly rest?: readonly Tile[];
  /** What the last step did. */
  readonly says: string;
}

/** A function with its input. */
export interface Trace {
  readonly input: readonly Tile[];
  after(steps: number): Progress;
}

/** The most items that are drawn. */
export const longestList = 1000;

function refuseLong(length: number): void {
  if (length > longestList)
    throw new InputError(
      'this page shows lists of up to 1,000 items. For longer ones, use the "tortile lists" command.',
    );
}

function traceLookAndSay(text: string): Trace {
  const input = parseList(text);
  const after = (steps: number): Progress => {
    const output = lookAndSay(input.slice(0, steps));
    const [count, item] = output.at(-1) ?? [0, ''];
    const links = output.flatMap(([length], run) => Array.from({ length }, () => [run, 1] as const));
    return {
      output,
      links,
      says: `${formatList(item)} ${count > 1 ? `comes again, so its run is ${count} long` : 'starts a new run'}.`,
    };
  };
  return { input, after };
}

function traceInverse(text: string): Trace {
  const input = parseRuns(text);
  refuseLong(input.reduce((length, [count]) => length + count, 0));
  const after = (steps: number): Progress => {
    const read = input.slice(0, steps);
    const [count, item] = read.at(-1) ?? [0, ''];
    let made = 0;
    const links = read.map(([length]) => [(made += length) - length, length] as const);
    return {
      output: inverseLookAndSay(read),
      links,
      says: `Add ${countOf(count, 'copy', 'copies')} of ${formatList(item)}.`,
    };
  };
  return { input, after };
}

function traceRepeats(text: string, isInPlace: boolean): Trace {
  const input = parseList(text);
  const after = (steps: number): Progress => {
    const read = input.slice(0, steps);
    const output = isInPlace ? [...read] : nondestructiveRemoveRepeats(read);
    if (isInPlace) destructiveRemoveRepeats(output);
    let kept = 0;
    const links = read.map((item) => (item === output[kept] ? ([kept++, 1] as const) : ([kept, 0] as const)));
    const fate = isInPlace ? `so it is written at index ${kept - 1}` : 'so it joins the new list';
    const says = `${formatList(read.at(-1) ?? '')} ${links.at(-1)?.[1] ? `is new, ${fate}` : 'has been seen, so it is skipped'}.`;
    if (!isInPlace) return { output, links, says };
    if (steps < input.length) return { output, links, says, rest: input.slice(kept) };
    return { output, links, rest: [], says: `${says} Then the list is cut to ${countOf(kept, 'item')}.` };
  };
  return { input, after };
}

const tracers = {
  lookAndSay: traceLookAndSay,
  inverseLookAndSay: traceInverse,
  nondestructiveRemoveRepeats: (text: string) => traceRepeats(text, false),
  destructiveRemoveRepeats: (text: string) => traceRepeats(text, true),
};

/** The four functions, by the course's names. */
export type Exercise = keyof typeof tracers;
/** The names of the four functions. */
export const exercises = Object.keys(tracers) as Exercise[];

/** A function's trace on a typed list, or what is wrong with the list. */
export const traceOf: (exercise: Exercise, text: string) => Trace | InputError = memo(
  (exercise: Exercise, text: string): Trace | InputError => {
    try {
      const trace = tracers[exercise](text);
      refuseLong(trace.input.length);
      return trace;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  },
);
