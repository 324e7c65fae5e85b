// The checks that need no picture.
import { listOf } from '@tortile/engine/rules';
import { authorOf, type Finding } from '@tortile/marking';
import type { Value } from '@tortile/python';
import { didYouMean, quote } from '@tortile/read';
import { type Attempt, attemptPlaces, pieceLetters, type Placement, placeNames } from '../../attempts/attempt.ts';
import { solutionProblems } from '../../attempts/check.ts';
import type { Literal } from '../../attempts/read/python.ts';
import { holds, type Template } from '../template.ts';
import { type Fault, resultOf } from './result.ts';

/** A program's variables by name. */
export type Variables = ReadonlyMap<string, Partial<Omit<Literal, 'value'>> & { readonly value: Value }>;

export function checkAuthorship(source: string): Finding {
  const { name, number, line = 1 } = authorOf(source);
  const empty = [...(number ? [] : ['"Student no:"']), ...(name ? [] : ['"Student name:"'])];
  const text = `The comment ${empty.length === 1 ? 'line' : 'lines'} ${listOf(empty)} must be filled in.`;
  return resultOf(empty.length > 0 ? [{ text, line }] : [], 'The statement of authorship has a name and a number.');
}

export function checkImports(imports: readonly { module: string; line: number }[], template: Template): Finding {
  // It changes how Python 2 reads the file, and brings no code.
  const others = imports.filter(({ module }) => module !== '__future__' && !template.imports.includes(module));
  const names = [...new Set(others.map(({ module }) => module))].slice(0, 10);
  const text = `It imports ${listOf(names)}. The template imports only ${listOf(template.imports)}.`;
  return resultOf(
    others.length > 0 ? [{ text, line: others[0].line }] : [],
    `It imports nothing but ${listOf(template.imports, 'or')}.`,
  );
}

export function checkDataSets(variables: Variables, { sets }: Template): Finding {
  const faultOf = (names: readonly string[], state: string): Fault[] => {
    const some = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
    const text = `${listOf(some)} ${names.length === 1 ? 'is' : 'are'} ${state}.`;
    return names.length > 0 ? [{ text, line: variables.get(names[0])?.line }] : [];
  };
  const wrong = sets
    .filter(({ name, placements }) => !holds(variables.get(name)?.value, placements))
    .map(({ name }) => name);
  const changed = wrong.filter((name) => variables.has(name));
  const absent = wrong.filter((name) => !variables.has(name));
  return resultOf(
    [...faultOf(changed, 'changed'), ...faultOf(absent, 'not in the file')],
    `All ${sets.length} lists are the template's.`,
  );
}

/** One entry of a solution, or what is wrong with it. The program is given it as it is, so the spelling must be exact. */
function placementOf(entry: Value): Placement | string {
  if (!Array.isArray(entry) || entry.length < 2 || entry.length > 3 || entry.some((part) => typeof part !== 'string'))
    return "Each entry must be a list such as ['Piece A', 'Top left'].";
  const [pieceText, placeText, mark] = entry as string[];
  const misspelt = (text: string, choices: readonly string[]): string =>
    `${quote(text)} is not spelt as in the data sets.${didYouMean(text, choices, Infinity)}`;
  const [pieces, places] = [
    pieceLetters.map((letter) => `Piece ${letter}`),
    attemptPlaces.map((place) => placeNames[place]),
  ];
  if (!pieces.includes(pieceText)) return misspelt(pieceText, pieces);
  if (!places.includes(placeText)) return misspelt(placeText, places);
  if (mark !== undefined && mark !== 'X') return `${quote(mark)} is one item too many.`;
  return {
    piece: pieceLetters[pieces.indexOf(pieceText)],
    place: attemptPlaces[places.indexOf(placeText)],
    missing: mark === 'X',
  };
}

/** The check, and the solution if it passes. */
export function checkSolution(variables: Variables): { result: Finding; solution?: Attempt } {
  const { value, line } = variables.get('solution') ?? {};
  const entries = Array.isArray(value) ? (value as Value[]).slice(0, 100).map(placementOf) : [];
  const solution = entries.filter((entry) => typeof entry !== 'string');
  let problems = [...new Set(entries.filter((entry) => typeof entry === 'string'))];
  if (value === undefined) problems = ['The file has no list named "solution".'];
  else if (entries.length === 0) problems = ['"solution" must list the four pieces, each with its square.'];
  else if (problems.length === 0) problems = solutionProblems(solution);
  const result = resultOf(
    problems.map((text) => ({ text, line })),
    'It puts the four pieces in the four squares.',
  );
  return { result: { ...result, line }, solution: result.passed ? solution : undefined };
}
