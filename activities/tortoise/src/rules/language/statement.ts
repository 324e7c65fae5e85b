import { countOf, listOf } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import { tortoiseLimits } from '../limits.ts';
import { readColour } from './colour.ts';
import { findVariable, isOperator, ValueReader } from './expression.ts';
import { type Expression, Fault, type Scope, type Span, type Statement, type Variable } from './syntax.ts';
import { codeTokens, spanOf, textOf, type Token } from './tokens.ts';
import { commandGuides, commandNames, functionGuides, joiningWords, type WordGuide } from './words.ts';

type Usage = Pick<WordGuide, 'takes' | 'example'>;

/** A line counts as one step for each this many tokens (a function is three), so that the limit on steps bounds the time too. */
const tokensPerStep = 20;
const variablesPerStep = 20;
const noValues: readonly Expression[] = [];

/** Parses one line, or throws a `Fault`. A blank line or a comment gives undefined. */
export function parseStatement(line: string, scope: Scope): Statement | undefined {
  const tokens = codeTokens(line);
  if (tokens.length === 0) return undefined;
  const [head] = tokens;
  if (tokens.length > tortoiseLimits.tokens) {
    const limit = `the limit of ${tortoiseLimits.tokens} words, numbers and signs`;
    throw new Fault(head, `this line is past ${limit}. Split it up with "set".`);
  }
  const reader = new ValueReader(tokens, scope);
  const { column, length } = spanOf(tokens);
  const cost = Math.ceil(tokens.reduce((sum, { key }) => sum + (functionGuides.has(key) ? 3 : 1), 0) / tokensPerStep);

  const procedure = scope.procedures.get(head.key);
  if (procedure) {
    const takes = procedure.parameters;
    const values = readValues(reader, { takes, example: [procedure.name, ...takes.map(() => 10)].join(' ') });
    const setUp = Math.floor(procedure.locals.length / variablesPerStep);
    return { command: 'call', values, column, length, cost: cost + setUp, procedure };
  }

  const command = commandNames.get(head.key);
  if (!command) throw unknownCommand(tokens, scope);
  const guide = commandGuides[command];
  const common = { values: noValues, column, length, cost };
  switch (command) {
    case 'to':
      return { command, ...common };
    case 'color':
    case 'fill':
    case 'background':
      return { command, ...common, ...readColourChoice(reader, guide, line) };
    case 'label':
      return { command, ...common, ...readLabel(reader, guide) };
    case 'set': {
      const variable = readTarget(reader, guide.example);
      if (reader.skip('=')) throw new Fault(tokens[2], `"set" needs no "=". Write it as in "${guide.example}".`);
      return { command, ...common, variable, values: readValues(reader, { ...guide, takes: ['value'] }) };
    }
    case 'repeat': {
      if (!reader.peek()) throw missing(reader, guide, 0);
      const values = [reader.expression()];
      const variable = reader.skip('as') ? readTarget(reader, 'repeat 4 as side') : undefined;
      refuseLeftovers(reader, guide);
      return { command, ...common, values, variable };
    }
    default:
      if (command === 'else' && reader.skip('if'))
        return { command: 'else if', ...common, values: readValues(reader, commandGuides.if) };
      return { command, values: readValues(reader, guide), column, length, cost };
  }
}

/** The rest of a line. A lone value may be any expression; of several, each is an argument. */
function readValues(reader: ValueReader, usage: Usage): readonly Expression[] {
  const values = usage.takes.map((_, given) => {
    const token = reader.peek();
    if (!token) throw missing(reader, usage, given);
    if (usage.takes.length === 1) return reader.expression();
    if (given > 0 && !reader.startsArgument() && (isOperator(token) || token.key === ','))
      refuseLeftovers(reader, usage);
    return reader.argument();
  });
  refuseLeftovers(reader, usage);
  return values;
}

function missing({ tokens }: ValueReader, { takes, example }: Usage, given: number): Fault {
  const lacking = listOf(takes.slice(given));
  return new Fault(spanOf(tokens), `${quote(tokens[0].typed)} needs its ${lacking}. Write it as in ${quote(example)}.`);
}

function refuseLeftovers(reader: ValueReader, { takes, example }: Usage): void {
  const token = reader.peek();
  if (!token) return;
  const rest = reader.tokens.slice(reader.at);
  const name = quote(reader.tokens[0].typed);
  if (token.key === ',') {
    const advice = takes.length > 1 ? 'Put spaces between values' : 'Write numbers as in 1000 or 2.5';
    throw new Fault(token, `a comma is not expected here. ${advice}.`);
  }
  if (token.key === ')') throw new Fault(token, 'this bracket closes nothing. Remove it, or add "(" before it.');
  if (token.key === '[' || token.key === '{')
    throw new Fault(token, 'a block has no brackets. Put its commands on the next lines, and then "end".');
  if (isOperator(token) && takes.length > 1 && !reader.startsArgument())
    throw new Fault(token, `${name} takes several values, so a calculation needs brackets, as in "(n / 3)".`);
  if (commandNames.has(token.key) || reader.scope.procedures.has(token.key))
    throw new Fault(spanOf(rest), `a line holds one command. Move ${quote(textOf(rest))} to the next line.`);
  const count = takes.length === 0 ? 'no values' : countOf(takes.length, 'value');
  const extra = quote(textOf(rest));
  throw new Fault(spanOf(rest), `${name} takes ${count}, so ${extra} is left over. Write it as in ${quote(example)}.`);
}

/** Whether a token can name a variable. */
export function isName(token: Token | undefined): boolean {
  return token?.kind === 'word' && !joiningWords.has(token.key);
}

function readTarget(reader: ValueReader, example: string): Variable {
  const place: Span = reader.peek() ?? spanOf(reader.tokens);
  const name = reader.tokens[reader.at++];
  if (!isName(name)) throw new Fault(place, `the name of a variable is needed here. Write it as in "${example}".`);
  const variable = findVariable(name, reader.scope);
  if (variable) return variable;
  throw new Fault(name, `this is past the limit of ${tortoiseLimits.variables} variables. Use a name again.`);
}

type ColourParts = Pick<Statement & { command: 'color' }, 'colour' | 'values'>;

function readColourChoice(reader: ValueReader, guide: WordGuide, line: string): ColourParts {
  const [head, ...rest] = reader.tokens;
  if (rest.length === 0) {
    const attempt = /#\w+/.exec(line);
    if (!attempt) throw missing(reader, guide, 0);
    const span = { column: attempt.index + 1, length: attempt[0].length };
    throw new Fault(span, `${quote(attempt[0])} is not a colour. Use 3 or 6 hex digits, as in "#3a7" or "#ff8000".`);
  }
  if (rest.length === 1 && rest[0].key === 'none') return { colour: 'none', values: noValues };
  if (reader.skip('rgb')) {
    const usage = { takes: ['red', 'green', 'blue'], example: `${head.key} rgb 255 128 0` };
    return { colour: 'rgb', values: readValues(reader, usage) };
  }
  if (reader.skip('hsl')) {
    const usage = { takes: ['hue', 'saturation', 'lightness'], example: `${head.key} hsl 200 80 50` };
    return { colour: 'hsl', values: readValues(reader, usage) };
  }
  return { colour: readColour(rest), values: noValues };
}

/** Quoted text, or a number, or plain words where the first of them is no variable. */
function readLabel(reader: ValueReader, guide: WordGuide): { text: string | undefined; values: readonly Expression[] } {
  const rest = reader.tokens.slice(1);
  const first = reader.peek();
  let text: string;
  if (first?.kind === 'text') {
    if (!/^(["“”].*["“”]|['‘’].*['‘’])$/s.test(first.typed))
      throw new Fault(first, 'this text is never closed. Add a quotation mark at its end.');
    reader.at++;
    refuseLeftovers(reader, guide);
    text = first.typed.slice(1, -1);
  } else if (first?.kind === 'word' && !findVariable(first, reader.scope) && !functionGuides.has(first.key)) {
    text = textOf(rest);
  } else {
    return { text: undefined, values: readValues(reader, guide) };
  }
  if (text.length <= tortoiseLimits.label) return { text, values: noValues };
  throw new Fault(spanOf(rest), `a label may have ${tortoiseLimits.label} characters. Split this one.`);
}

/** What other turtles call our commands. */
const foreignWords = new Map(
  Object.entries({
    circle: 'arc 50 360',
    pensize: 'width 2',
    pencolor: 'color red',
    write: 'label "Hello"',
    print: 'label "Hello"',
    make: 'set size 50',
    def: 'to square size',
    for: 'repeat 4 as side',
    elif: 'else if size > 10',
    return: 'stop',
    setxy: 'goto 10 -5',
    begin_fill: 'fill gold',
  }),
);

function unknownCommand(tokens: readonly Token[], { procedures, speller }: Scope): Fault {
  const [head, second] = tokens;
  if (/^\p{C}/u.test(head.typed))
    return new Fault(head, 'there is an invisible control character here. Remove it, or type the line again.');
  if (head.kind !== 'word')
    return new Fault(head, `${quote(head.typed)} is not a command. Start with one, such as "move", or with "#".`);
  const [, word = '', digits] = /^(\D+)(\d+)$/.exec(head.key) ?? [];
  const foreign = foreignWords.get(head.key);
  let advice: string;
  if (second?.key === '=') advice = ` To set a variable, write ${quote(`set ${head.typed} 10`)}.`;
  else if (commandNames.has(word)) advice = ` Did you mean ${quote(`${word} ${digits}`)}?`;
  else if (foreign) advice = ` Tortoise writes this as in: ${foreign}`;
  else advice = speller.suggest(head.key, procedures.keys(), procedures.size, commandNames.keys());
  advice ||= ` Use one such as "move", or define it with ${quote(`to ${head.typed}`)}.`;
  return new Fault(head, `unknown command ${quote(head.typed)}.${advice}`);
}
