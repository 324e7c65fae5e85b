// Pairs of students whose work is alike. It is a pointer for the marker: it costs nothing, and is in no feedback.
import { memo } from '@tortile/core';
import type { MarkedStudent } from '../marks/flags.ts';
import type { LineRange } from '../marks/results.ts';
import { settingOf } from '../record/roster.ts';
import type { ClassState, ClassStudent } from '../record/state.ts';
import { digestOf } from '../run/digest.ts';
import { statementsOf } from '../source/statements.ts';
import { type OwnCode, ownCodeOf, sharedLines } from './code.ts';

/** Two students whose work is alike. */
export interface SimilarPair {
  /** Their keys. */
  readonly students: readonly [string, string];
  /** How much of their own code they share, from 0 to 1. */
  readonly code: number;
  readonly isSameDrawing: boolean;
  /** The stretches that they share, as lines of each one's main file. */
  readonly lines: readonly (readonly [LineRange, LineRange])[];
}

/** Short programs have few ways to be written, so they must share more to be alike. `size` counts fingerprints. */
const leastShare = (size: number): number => Math.min(0.9, 0.6 + 8 / size);
const fewestPrints = 12;
/** A program with less of its own than this is the template. */
const fewestTokens = 20;
const fewestShapes = 4;
/** In a class of this many, what more than half have is the way that the task is done. */
const fewestForCommon = 8;

const keysOf = memo((template: string) => new Set(statementsOf(template).map(({ key }) => key)));
const codeOf = memo(({ source }: MarkedStudent, template: string) => ownCodeOf(source, keysOf(template)));

/** The same for the same shapes, in any order. */
const drawingOf = memo(({ cover, items }: MarkedStudent): string | undefined => {
  const shapes: string[] = [];
  const runs = cover?.runs ?? [];
  for (let at = 0; at < runs.length; at += 4)
    for (const item of items.slice(runs[at], runs[at] + runs[at + 1]))
      shapes.push(JSON.stringify([item, runs[at + 2], runs[at + 3]]));
  return shapes.length < fewestShapes ? undefined : digestOf(shapes.sort().join());
});

/** For each token that at most `most` have, the places of those who have it. */
function holdersOf<Token>(tokens: readonly Iterable<Token>[], most: number): Map<Token, number[]> {
  const holders = new Map<Token, number[]>();
  for (const [index, own] of tokens.entries())
    for (const token of own) if (!holders.get(token)?.push(index)) holders.set(token, [index]);
  return new Map([...holders].filter(([, all]) => all.length <= most));
}

/** How many tokens one student shares with each who comes later. */
function sharedWithLater<Token>(
  index: number,
  own: Iterable<Token>,
  holders: Map<Token, number[]>,
  all: number,
): Uint32Array {
  const counts = new Uint32Array(all);
  for (const token of own) for (const other of holders.get(token) ?? []) if (other > index) counts[other]++;
  return counts;
}

function arePartners({ marked: a }: ClassStudent, { marked: b }: ClassStudent): boolean {
  return a.origin?.group !== undefined && a.origin.group === b.origin?.group;
}

/**
 * The pairs whose code is alike, or whose drawings are the same where each should be their own, most alike first. A pair
 * or a group counts as one. `template` replaces the one that the class has.
 */
export function similarOf(state: ClassState, template?: string): SimilarPair[] {
  const { starter = '', hasModelPicture } = settingOf(state.record);
  const ownCode = ({ marked }: ClassStudent): OwnCode => codeOf(marked, template ?? starter);
  const students = state.students.filter(
    (each) => each.sharesWith === undefined && ownCode(each).tokens >= fewestTokens,
  );
  const codes = students.map(ownCode);
  const isOwnPicture = !hasModelPicture && state.rubric.criteria.some(({ byEye, bonus }) => byEye && !bonus);
  const drawings = students.map(({ marked }) => [isOwnPicture ? drawingOf(marked) : undefined].filter(Boolean));
  const texts = students.map(({ marked }) => [marked.source]);
  const most = students.length < fewestForCommon ? Infinity : students.length / 2;
  const byPrint = holdersOf(
    codes.map(({ prints }) => prints.keys()),
    most,
  );
  const [byDrawing, byText] = [holdersOf(drawings, most), holdersOf(texts, Infinity)];
  const sizes = codes.map(({ prints }) => [...prints.keys()].filter((print) => byPrint.has(print)).length);

  const pairs = students.flatMap((student, index) => {
    const prints = sharedWithLater(index, codes[index].prints.keys(), byPrint, students.length);
    const sameDrawing = sharedWithLater(index, drawings[index], byDrawing, students.length);
    const sameText = sharedWithLater(index, texts[index], byText, students.length);
    return students.flatMap((other, at): SimilarPair[] => {
      const isCopy = sameText[at] > 0;
      const size = Math.sqrt(sizes[index] * sizes[at]) || 1;
      const code = isCopy ? 1 : prints[at] / size;
      const isAlike = isCopy || sameDrawing[at] > 0 || (code >= leastShare(size) && prints[at] >= fewestPrints);
      if (!isAlike || arePartners(student, other)) return [];
      return [
        {
          students: [student.key, other.key],
          code: Math.round(100 * code) / 100,
          isSameDrawing: sameDrawing[at] > 0,
          // Few of a large class's pairs are ever opened.
          get lines(): SimilarPair['lines'] {
            return sharedLines(codes[index], codes[at], (print) => isCopy || byPrint.has(print));
          },
        },
      ];
    });
  });
  return pairs.sort((a, b) => b.code - a.code || Number(b.isSameDrawing) - Number(a.isSameDrawing));
}
