import { InputError } from '@tortile/core';
import { withCommas } from '@tortile/engine/rules';
import { decodeText, refuseOver } from '@tortile/read';
import { tortoiseLimits } from '../limits.ts';
import { countLines, forEachLine } from './lines.ts';
import { Outline } from './outline.ts';
import { Speller } from './speller.ts';
import { parseStatement } from './statement.ts';
import { Fault, type Program, type ProgramError, type Scope, type Statement } from './syntax.ts';
import { errorsByCause } from './typos.ts';

/** A generated program has few different lines, so this many are remembered and not parsed again. */
const mostRemembered = 20_000;

/**
 * Parses a program's text, or a file's bytes, and lists every syntax error in it.
 * It throws an `InputError` only for what is not text, or is too large.
 *
 *     parseProgram('color gren').errors[0].message; // unknown colour "gren". Did you mean "green"?
 */
export function parseProgram(input: string | Uint8Array): Program {
  refuseOver(input.length, tortoiseLimits.bytes, 'a Tortoise program');
  const program = parseText(decodeText(input));
  return { ...program, errors: inOrder(errorsByCause(program, parseText)) };
}

function parseText(source: string): Program {
  const lineCount = countLines(source);
  if (lineCount > tortoiseLimits.lines)
    throw new InputError(`a program may have ${withCommas(tortoiseLimits.lines)} lines. Shorten it with "repeat".`);

  const outline = new Outline(source, lineCount);
  const { partners, procedures, scopeAfter } = outline;
  const globals = [...outline.globals];
  const statements = new Array<Statement | undefined>(lineCount);
  const errors: ProgramError[] = [];
  const remembered = new Map<string, Statement>();
  let scope: Scope = { procedures, globals, within: undefined, speller: new Speller() };
  forEachLine(source, (line, index) => {
    if (errors.length > tortoiseLimits.errors) return;
    try {
      const known = remembered.get(line);
      const statement = (statements[index] = known ?? parseStatement(line, scope));
      if (statement && !known && remembered.size < mostRemembered) remembered.set(line, statement);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      errors.push(fault.at(index));
    }
    if (!scopeAfter.has(index)) return;
    scope = { ...scope, within: scopeAfter.get(index) };
    remembered.clear();
  });
  return { source, statements, partners, procedures, globals, errors: [...errors, ...outline.errors] };
}

function inOrder(found: readonly ProgramError[]): ProgramError[] {
  const errors = found.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const most = tortoiseLimits.errors;
  if (errors.length <= most) return errors;
  const message = `there are more errors from here on. Fix the first ${withCommas(most)}, or check that this is a Tortoise program.`;
  return [...errors.slice(0, most), { ...errors[most], message }];
}
