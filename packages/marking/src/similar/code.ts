// A program's fingerprints, by winnowing its tokens. Names, comments, strings, layout and the template are set aside.
import { WinnowFilter } from '@dodona/dolos-core';
import type { LineRange } from '../marks/results.ts';
import { lineIn, statementsOf } from '../source/statements.ts';

/** What is a student's own in their program. */
export interface OwnCode {
  readonly tokens: number;
  /** Where each fingerprint first is. */
  readonly prints: ReadonlyMap<number, LineRange>;
}

/** A run of this many tokens is a fingerprint, and any run that is longer by the window is sure to share one. */
const run = 12;
const window = 4;
const winnowing = new WinnowFilter(run, window);

const keywords = new Set(
  'and as assert break class continue def del elif else except False finally for from global if import in is lambda None nonlocal not or pass raise return True try while with yield'.split(
    ' ',
  ),
);
const tokenPattern = /[\p{L}_][\p{L}\p{N}_]*|\d[\w.]*|""|[^\s\\]/gu;

/** `given` has the keys of the template's statements. */
export function ownCodeOf(source: string, given: ReadonlySet<string>): OwnCode {
  const statements = statementsOf(source).filter(
    ({ key, code }) => !given.has(key) && !/^(?:import|from) |^\w*"\s*"$/.test(code),
  );
  const defined = new Set([...source.matchAll(/\b(?:def|class)\s+([\p{L}\p{N}_]+)/gu)].map(([, name]) => name));
  const tokens = statements.flatMap((statement) => {
    const { code } = statement;
    const isOneLine = !code.includes('\n');
    return [...code.matchAll(tokenPattern)].map(({ 0: word, index }) => {
      // A function of Python's or a library's cannot be renamed, so its name tells what the code does.
      const isFixed =
        keywords.has(word) ||
        (/^\s*\(/.test(code.slice(index + word.length, index + word.length + 3)) && !defined.has(word));
      const text = isFixed || !/^[\p{L}_]/u.test(word) ? word : 'name';
      return { text, line: isOneLine || index > 5000 ? statement.line : lineIn(statement, index) };
    });
  });
  const prints = new Map<number, LineRange>();
  for (const { hash, start, stop } of winnowing.fingerprints(tokens.map(({ text }) => text)))
    if (!prints.has(hash) && start >= 0) prints.set(hash, { from: tokens[start].line, to: tokens[stop].line });
  return { tokens: tokens.length, prints };
}

/** The stretches that two programs share, as a range of lines in each. */
export function sharedLines(a: OwnCode, b: OwnCode, isTelling: (print: number) => boolean): [LineRange, LineRange][] {
  const touches = (last: LineRange, next: LineRange): boolean => next.from <= last.to + 2 && next.to >= last.from;
  const joined = (last: LineRange, next: LineRange): LineRange => {
    return { from: Math.min(last.from, next.from), to: Math.max(last.to, next.to) };
  };
  const stretches: [LineRange, LineRange][] = [];
  for (const [print, left] of a.prints) {
    const right = b.prints.get(print);
    if (!right || !isTelling(print)) continue;
    const last = stretches.at(-1);
    if (last && touches(last[0], left) && touches(last[1], right))
      stretches[stretches.length - 1] = [joined(last[0], left), joined(last[1], right)];
    else stretches.push([left, right]);
  }
  return stretches;
}
