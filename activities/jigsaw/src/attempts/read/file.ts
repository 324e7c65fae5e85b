import { InputError, type Problem } from '@tortile/core';
import { listOf, withCommas } from '@tortile/engine/rules';
import { sourceOf } from '@tortile/python';
import { didYouMean, quote, refuseOver } from '@tortile/read';
import { type Attempt, builtInLettering, isSolution, type Lettering, letteringOf } from '../attempt.ts';
import type { NamedAttempt } from '../course.ts';
import { jigsawAttemptsLimits } from '../limits.ts';
import { readData } from './data.ts';
import { readPython } from './python.ts';
import { readRows } from './table.ts';
import { type Findings, type FoundSet, squeeze } from './words.ts';

/** One set of a file. If it has errors, it has no placements. */
export interface AttemptSet extends NamedAttempt {
  readonly errors: readonly Problem[];
  /** Of a set with errors: its list as it was written, and the placements that could be read. */
  readonly draft?: { readonly text: string; readonly placements: Attempt };
  /** In a table of several students: the letters of this student's own `solution`, in place of the file's. */
  readonly lettering?: Lettering;
}

/** What a file of attempts holds. */
export interface AttemptFile {
  /** At least one, in the file's order. No two share a name. */
  readonly sets: readonly AttemptSet[];
  /** From the file's own `solution`, or else the built-in one. */
  readonly lettering: Lettering;
  /** The names of the sets that the file passes to `draw_attempt`. */
  readonly drawn: readonly string[];
  readonly warnings: readonly Problem[];
}

const mostWarnings = 20;
const looksLikePython =
  /^[ \t]*(?:(?!sep=)[\p{L}_][\p{L}\p{N}_]*[ \t]*(?::[\w \t.,[\]|]{1,80})?=(?!=)|def \w+ *\(|(?:from [\w.]+ )?import [\w*]|draw_attempt *\()/mu;

function findSets(source: string): Findings {
  if (!looksLikePython.test(source)) return readData(source) ?? readRows(source);
  const program = readPython(source);
  // A table may have a title such as "week = 3", which does not make it a program.
  const mayBeTable = program.sets.length === 0 && !/[[(]|^(?:from|import) /m.test(source);
  return mayBeTable ? readRows(source) : program;
}

/** The letters that each student's last `solution` gives, and a warning for each that gives none. */
function letteringsOf(sets: readonly FoundSet[], warnings: Problem[]): Map<string | undefined, Lettering> {
  const solutions = new Map(sets.filter(({ name = '' }) => isSolution(name)).map((set) => [set.owner, set]));
  const letterings = new Map<string | undefined, Lettering>();
  for (const [owner, { placements, errors, line, column }] of solutions) {
    const lettering = errors.length === 0 ? letteringOf(placements) : undefined;
    const message =
      '"solution" should put the four pieces in the four squares, with no X. The built-in solution is used.';
    if (lettering) letterings.set(owner, lettering);
    else if (warnings.length <= mostWarnings) warnings.push({ line, column, message });
  }
  return letterings;
}

function draftOf({ written = '', placements }: FoundSet, source: string): NonNullable<AttemptSet['draft']> {
  const text =
    typeof written === 'string' ? written : source.slice(written[0], Math.min(written[1], written[0] + 50_000));
  return { text: text.trimEnd(), placements };
}

function withOwnNames(
  found: readonly FoundSet[],
  letterings: ReadonlyMap<string | undefined, Lettering>,
  source: string,
): AttemptSet[] {
  const fullName = ({ owner, name }: FoundSet): string | undefined =>
    owner && name ? `${owner}: ${name}` : (owner ?? name);
  const taken = new Set(found.map(fullName));
  const uses = new Map<string, number>();
  return found.map((set, index) => {
    const { owner, placements, errors } = set;
    const wanted = fullName(set) ?? (found.length === 1 ? 'attempt' : `attempt_${index + 1}`);
    let [name, use] = [wanted, uses.get(wanted) ?? 0];
    if (use++ > 0) for (name = `${wanted}-${use}`; taken.has(name);) name = `${wanted}-${++use}`;
    uses.set(wanted, use);
    const lettering = owner === undefined ? undefined : letterings.get(owner);
    return {
      name,
      placements: errors.length > 0 ? [] : placements,
      errors,
      ...(lettering && { lettering }),
      ...(errors.length > 0 && { draft: draftOf(set, source) }),
    };
  });
}

/**
 * Reads a student's Python file or notebook, a pasted list, JSON, CSV or plain lines, and tells which from the content.
 * No code is run. A mistyped set comes back with its errors; a file with no sets throws an `InputError`.
 *
 *     const { sets, lettering } = readAttempts('Piece A, Top left');
 */
export function readAttempts(input: Uint8Array | string): AttemptFile {
  refuseOver(input.length, jigsawAttemptsLimits.bytes, 'an attempt file');
  const source = sourceOf(input);
  const { sets, drawn = [], warnings: found } = findSets(source);
  const warnings = found.slice(0, mostWarnings);
  if (sets.length === 0) {
    const message = `${source.trim() ? 'no attempt was found' : 'this is empty'}. Write one as [['Piece A', 'Top left']], or as lines such as "Piece A, Top left".`;
    throw new InputError([...warnings, { message }]);
  }
  const letterings = letteringsOf(sets, warnings);
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    sets: withOwnNames(sets, letterings, source),
    lettering: letterings.get(undefined) ?? builtInLettering,
    drawn,
    warnings,
  };
}

function namesOf(sets: readonly AttemptSet[]): string {
  const names = sets.slice(0, 50).map(({ name }) => (/^\w{1,60}$/.test(name) ? name : quote(name)));
  return listOf(sets.length > 50 ? [...names, `${withCommas(sets.length - 50)} more`] : names);
}

/** The set of a name; else the one that the file passes to `draw_attempt`; else its only one. Otherwise an `InputError` lists them. */
export function chooseSet({ sets, drawn }: AttemptFile, name?: string): AttemptSet {
  if (name === undefined) {
    const candidates = drawn.length === 1 ? sets.filter((set) => set.name === drawn[0]) : sets;
    if (candidates.length === 1) return candidates[0];
    throw new InputError(
      `there are ${withCommas(sets.length)} sets: ${namesOf(sets)}. Choose one with --set, or draw them all with --all.`,
    );
  }
  const alike = sets.filter((set) => squeeze(set.name) === squeeze(name));
  const chosen = sets.find((set) => set.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (chosen) return chosen;
  const suggestion = didYouMean(
    name,
    sets.map((set) => set.name),
  );
  throw new InputError(`there is no set ${quote(name)}.${suggestion} The sets are ${namesOf(sets)}.`);
}
