import type { Problem } from '@tortile/core';
import type { Speller } from './speller.ts';
import type { Action, FunctionName } from './words.ts';

/** A mistake in a program. It covers `length` characters from its column. */
export interface ProgramError extends Problem {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A stretch of one line. Columns count from 1. */
export interface Span {
  readonly column: number;
  readonly length: number;
}

/** A mistake in the line at hand. It is not an `Error`, since it needs no stack and is always caught. */
export class Fault {
  readonly span: Span;
  readonly message: string;

  constructor(span: Span, message: string) {
    this.span = span;
    this.message = message;
  }

  /** The mistake, placed on the line with this index. */
  at(index: number): ProgramError {
    return { line: index + 1, column: this.span.column, length: this.span.length, message: this.message };
  }
}

export interface Variable extends Span {
  readonly operator: 'variable';
  readonly name: string;
  /** Its place among the variables of the main program, or of the call if it is local. */
  readonly slot: number;
  readonly local: boolean;
}

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Operator = '+' | '-' | '*' | '/' | '%' | '^' | Comparison | 'and' | 'or' | 'not' | FunctionName;

export interface Operation extends Span {
  readonly operator: Operator;
  readonly operands: readonly Expression[];
}

export type Expression = number | Variable | Operation;

/** A colour as 0xRRGGBB, `none`, or the way that three values make one. */
export type ColourChoice = number | 'none' | 'rgb' | 'hsl';

interface Common extends Span {
  readonly values: readonly Expression[];
  /** What it counts for against the limit on steps: 1, unless the line is long. */
  readonly cost: number;
}

/** One line. It does not know its place, so lines that read alike can share one. */
export type Statement = Common &
  (
    | { readonly command: Action | 'if' | 'else' | 'else if' | 'while' | 'to' | 'end' }
    | { readonly command: 'color' | 'fill' | 'background'; readonly colour: ColourChoice }
    | { readonly command: 'label'; readonly text: string | undefined }
    | { readonly command: 'set'; readonly variable: Variable }
    | { readonly command: 'repeat'; readonly variable: Variable | undefined }
    | { readonly command: 'call'; readonly procedure: Procedure }
  );

export interface Procedure {
  readonly name: string;
  /** The index of its `to` line. */
  readonly start: number;
  readonly parameters: readonly string[];
  /** Its parameters, then the variables that only it sets. */
  readonly locals: readonly string[];
}

/** What the names on a line can refer to. */
export interface Scope {
  readonly procedures: ReadonlyMap<string, Procedure>;
  readonly globals: readonly string[];
  readonly within: Procedure | undefined;
  readonly speller: Speller;
}

/** A parsed program. It can be run only if it has no errors. */
export interface Program {
  readonly source: string;
  /** Every syntax error, in order. */
  readonly errors: readonly ProgramError[];
  /** One for each line, undefined where the line is blank or a comment. */
  readonly statements: readonly (Statement | undefined)[];
  /** By line index: from a block's first line or an `else` to the next `else` or the `end`, and from `end` to the first line. */
  readonly partners: Int32Array;
  readonly procedures: ReadonlyMap<string, Procedure>;
  readonly globals: readonly string[];
}
