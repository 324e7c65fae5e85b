// What can be told from a file's text, whether or not it runs.
import { Scanner } from '../attempts/read/scanner.ts';
import type { LineRange } from './types.ts';

/** What the statement of authorship says. A part is undefined if its line is absent or not filled in. */
export interface Author {
  readonly name?: string;
  readonly number?: string;
  /** The first of its lines, if it has any. */
  readonly line?: number;
}

/** This many calls of turtle's with no comment between them is a long stretch. */
const longStretch = 30;
const drawingCall =
  /\b(?:forward|fd|back|backward|bk|left|lt|right|rt|goto|setpos|setposition|setx|sety|setheading|seth|circle|dot|pen(?:up|down|size|color)|p[ud]|up|down|width|color|fillcolor|(?:begin|end)_fill|stamp|write) *\(/;

const lineAt = (source: string, offset: number): number => source.slice(0, offset).split('\n').length;

export function authorOf(source: string): Author {
  const field = (label: string): RegExpExecArray | null =>
    new RegExp(String.raw`^[ \t]*#[# \t]{0,40}Student[ \t]+(?:${label})[ \t.]{0,9}:(.*)`, 'im').exec(source);
  const [name, number] = [field('name'), field('no|number|id')];
  const filledIn = (found: RegExpExecArray | null, needs: RegExp): string | undefined => {
    const text = (found?.[1] ?? '').slice(0, 100).replace(/^[\s#]+|[\s#]+$/g, '');
    return needs.test(text) && !/(?:put|your) .*here|##/i.test(text) ? text : undefined;
  };
  const first = number ?? name;
  return {
    name: filledIn(name, /\p{L}/u),
    number: filledIn(number, /\d/),
    line: first ? lineAt(source, first.index) : undefined,
  };
}

/** The line where a file defines `draw_attempt`, if it does. */
export function definitionLine(source: string): number | undefined {
  const found = /^[ \t]*(?:def[ \t]+draw_attempt[ \t]*\(|draw_attempt[ \t]*=(?!=))/m.exec(source);
  return found ? lineAt(source, found.index) : undefined;
}

/** The top-level modules that a file's import statements name. */
export function importsIn(source: string): { module: string; line: number }[] {
  const imports: { module: string; line: number }[] = [];
  const scanner = new Scanner(source, 'python');
  for (let follows = false; !scanner.isDone && imports.length < 100; scanner.next()) {
    const { kind, text, at, startsLine } = scanner.token;
    if (kind === 'word' && (startsLine || follows) && (text === 'import' || text === 'from')) {
      const names = scanner.ahead(text === 'from' ? /[ \t]+\w+/y : /[ \t]+[\w., \t]+/y)?.[0].split(',', 100) ?? [];
      for (const name of names) imports.push({ module: name.trim().split(/[. \t]/)[0], line: lineAt(source, at) });
    }
    follows = scanner.is(';:');
  }
  return imports.filter(({ module }) => module !== '');
}

export function uncommentedStretches(source: string): LineRange[] {
  const stretches: LineRange[] = [];
  let calls: number[] = [];
  for (const [index, line] of [...source.split('\n'), '#'].entries()) {
    // A colour such as '#ff8000' is no comment, and a function's name says what follows.
    const isExplained = /#|"""|'''|^\s*def /.test(line.slice(0, 500).replace(/(['"])#[\da-f]{3,12}\1/gi, ''));
    if (isExplained) {
      if (calls.length >= longStretch) stretches.push({ from: calls[0], to: calls[calls.length - 1] });
      calls = [];
    } else if (drawingCall.test(line)) calls.push(index + 1);
  }
  return stretches;
}
