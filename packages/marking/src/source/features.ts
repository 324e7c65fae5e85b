// Where a program uses something that a course may ban.
import { importsIn } from '@tortile/python';
import { lineIn, type Statement } from './statements.ts';

type Finder = (statements: readonly Statement[]) => number[];

const word = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const start = String.raw`(?<![\p{L}\p{N}_.])`;
const end = String.raw`(?![\p{L}\p{N}_])`;
const keywords = 'for while break continue lambda class global nonlocal try yield del with if import assert'.split(' ');

function matching(pattern: string): Finder {
  const expression = new RegExp(pattern, 'gu');
  return (statements) =>
    statements.flatMap((each) => [...each.code.matchAll(expression)].map(({ index }) => lineIn(each, index)));
}

/** Each pair of brackets, and the code that is directly inside it. */
function* bracketsIn(statement: Statement): Iterable<{ line: number; bracket: string; inside: string }> {
  const open: { at: number; bracket: string; inside: string }[] = [];
  for (let at = 0; at < statement.code.length; at++) {
    const character = statement.code[at];
    if ('([{'.includes(character)) open.push({ at, bracket: character, inside: '' });
    else if (')]}'.includes(character)) {
      const pair = open.pop();
      if (pair) yield { ...pair, line: lineIn(statement, pair.at) };
      if (open.length > 0) open[open.length - 1].inside += '0';
    } else if (open.length > 0) open[open.length - 1].inside += character;
  }
}

function inBrackets(test: (bracket: string, inside: string) => boolean): Finder {
  return (statements) =>
    statements.flatMap((each) =>
      [...bracketsIn(each)].filter(({ bracket, inside }) => test(bracket, inside)).map(({ line }) => line),
    );
}

/** The calls that lead back to the function that makes them. One in a `lambda` is made later, as by a timer. */
function recursiveCalls(statements: readonly Statement[]): number[] {
  const calls: { from: string; to: string; line: number }[] = [];
  const blocks: { indent: number; name?: string }[] = [];
  const head = new RegExp(String.raw`^(?:async\s+)?(def|class)\s+(${word})`, 'u');
  const call = new RegExp(String.raw`${start}(self\.)?(${word})\s*\(`, 'gu');
  for (const statement of statements) {
    const { indent, code } = statement;
    while (blocks.length > 0 && blocks[blocks.length - 1].indent >= indent) blocks.pop();
    const [opening = '', kind, name] = head.exec(code) ?? [];
    const isMethod = blocks.length > 0 && blocks[blocks.length - 1].name === undefined;
    if (kind) blocks.push({ indent, name: kind === 'class' ? undefined : `${isMethod ? 'self.' : ''}${name}` });
    const from = blocks.at(-1)?.name;
    const later = code.search(/\b(?:after|ontimer|onkey\w*|onclick|bind|command)\b[^]*\blambda\b|$/);
    for (const { 1: self = '', 2: to, index } of code.slice(0, later).matchAll(call))
      if (from && index >= opening.length) calls.push({ from, to: self + to, line: lineIn(statement, index) });
  }
  const callees = new Map<string, Set<string>>();
  for (const { from, to } of calls) callees.set(from, (callees.get(from) ?? new Set<string>()).add(to));
  const reached = new Map<string, Set<string>>();
  for (const name of callees.keys()) {
    const found = new Set([name]);
    for (const each of found) for (const next of callees.get(each) ?? []) found.add(next);
    reached.set(name, found);
  }
  return calls.filter(({ from, to }) => reached.get(to)?.has(from)).map(({ line }) => line);
}

const either =
  (...finders: Finder[]): Finder =>
  (statements) =>
    finders.flatMap((find) => find(statements));
const isDictionary = (inside: string): boolean => inside.trim() === '' || /:(?!=)|^\s*\*\*/.test(inside);

/** The features that have names of their own. */
export const features: Readonly<Record<string, Finder>> = {
  sets: either(
    matching(String.raw`(?<!def\s+)${start}(?:frozen)?set\s*\(`),
    inBrackets((bracket, inside) => bracket === '{' && !isDictionary(inside)),
  ),
  dictionaries: either(
    matching(String.raw`${start}(?:collections\.)?(?:dict|defaultdict|OrderedDict|Counter)\s*[(.]`),
    inBrackets((bracket, inside) => bracket === '{' && isDictionary(inside)),
  ),
  recursion: recursiveCalls,
  loops: matching(`${start}(?:for|while)${end}`),
  comprehensions: inBrackets((_, inside) => /\bfor\b/.test(inside)),
  classes: matching(`^class${end}`),
};

/** The lines that use a feature, a keyword, a module, or a function or method that the program does not define. */
export function linesUsing(name: string, source: string, statements: readonly Statement[]): number[] {
  if (Object.hasOwn(features, name)) return features[name](statements);
  if (keywords.includes(name)) return matching(`${start}${name}${end}`)(statements);
  const imports = importsIn(source).filter(({ module }) => module === name);
  const isOwn = matching(String.raw`^(?:def|class)\s+${name}${end}`)(statements).length > 0;
  const calls = isOwn ? [] : matching(String.raw`(?<![\p{L}\p{N}_])${name}\s*\(`)(statements);
  return [...imports.map(({ line }) => line), ...calls];
}
