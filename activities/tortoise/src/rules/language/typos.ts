// One misspelt "to", or one misspelt name in a definition, makes many good lines look wrong. Each likely typo is mended
// on trial, and is reported alone if that cures other lines.
import { nearest, quote } from '@tortile/read';
import { Fault, type Program, type ProgramError } from './syntax.ts';
import { codeTokens, type Token } from './tokens.ts';
import { outlineWords } from './words.ts';

/** How many characters may be parsed again, and how many errors are looked into. */
const mostReparsed = 1_000_000;
const mostSuspects = 50;

const foreignWords = new Map(
  Object.entries({ def: 'to', make: 'set', elif: 'else if', for: 'repeat', begin_fill: 'fill', end_fill: 'end' }),
);

interface Mending {
  readonly token: Token;
  readonly replacement: string;
  /** What to report if it helps. */
  readonly error: ProgramError;
}

function tokenOf(lines: readonly string[], { line, column }: ProgramError): Token | undefined {
  return codeTokens(lines[line - 1]).find((token) => token.column === column && token.kind === 'word');
}

/** Words that may be a misspelt `to`, `repeat`, `end`, `set`, `as` and so on, or one that lacks the space after it. */
function* keywordMendings({ errors }: Program, lines: readonly string[]): Generator<Mending> {
  for (const error of errors.slice(0, mostSuspects)) {
    const token = tokenOf(lines, error);
    if (!token || outlineWords.has(token.key)) continue;
    const isCommand = error.message.startsWith('unknown command');
    const foreign = isCommand && foreignWords.get(token.key);
    if (foreign) yield { token, replacement: foreign, error };
    for (const word of isCommand ? outlineWords : ['as']) {
      const joined = token.key.startsWith(word) && `${word} ${token.typed.slice(word.length)}`;
      for (const replacement of [!/\d/.test(token.key) && nearest(token.key, [word]), joined]) {
        if (!replacement) continue;
        const message = `unknown ${isCommand ? 'command' : 'word'} ${quote(token.typed)}. Did you mean ${quote(replacement)}?`;
        yield { token, replacement, error: new Fault(token, message).at(error.line - 1) };
      }
    }
  }
}

/** Names that are written once, and resemble an unknown one that is written on several lines. */
function* nameMendings({ errors, procedures, globals }: Program, lines: readonly string[]): Generator<Mending> {
  const unknown = errors.slice(0, mostSuspects).filter(({ message }) => /^unknown (command|name)/.test(message));
  const words = unknown.flatMap((error) => tokenOf(lines, error)?.key ?? []);
  const repeated = new Set(words.filter((word, at) => words.indexOf(word) < at));
  if (repeated.size === 0) return;
  const defined = new Set([...globals, ...[...procedures.values()].flatMap(({ name, locals }) => [name, ...locals])]);
  const places = new Map<string, { token: Token; index: number } | undefined>();
  lines.forEach((line, index) => {
    for (const token of codeTokens(line))
      if (defined.has(token.key)) places.set(token.key, places.has(token.key) ? undefined : { token, index });
  });
  const unused = [...places.keys()].filter((name) => places.get(name)).slice(0, mostSuspects);
  for (const word of repeated) {
    const place = places.get(nearest(word, unused) ?? '');
    if (!place) continue;
    const message = `${quote(place.token.typed)} is never used, but other lines need ${quote(word)}. Did you mean that?`;
    yield { token: place.token, replacement: word, error: new Fault(place.token, message).at(place.index) };
  }
}

/** The program's errors without those that only follow from a typo elsewhere. They are in no order. */
export function errorsByCause(program: Program, parse: (source: string) => Program): readonly ProgramError[] {
  let trials = Math.floor(mostReparsed / program.source.length);
  if (program.errors.length < 2 || trials === 0) return program.errors;
  const typos = new Map<number, ProgramError>();
  const rest = ({ errors }: Program, mended?: number): ProgramError[] =>
    errors.filter(({ line }) => line !== mended && !typos.has(line));
  let lines = program.source.split('\n');
  let best = program;
  trials = Math.min(trials, 2 * mostSuspects);
  for (const mendings of [keywordMendings, nameMendings]) {
    for (const { token, replacement, error } of [...mendings(best, lines)]) {
      if (typos.has(error.line) || trials-- <= 0) continue;
      const text = lines[error.line - 1];
      const from = token.column - 1;
      const mended = lines.with(error.line - 1, text.slice(0, from) + replacement + text.slice(from + token.length));
      const trial = parse(mended.join('\n'));
      if (rest(trial, error.line).length >= rest(best, error.line).length) continue;
      typos.set(error.line, error);
      lines = mended;
      best = trial;
    }
  }
  return [...typos.values(), ...rest(best)];
}
