import { InputError, type Problem } from '@tortile/core';
import { didYouMean, quote } from '@tortile/read';
import * as v from 'valibot';
import { type Document, isAlias, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';

/** The way to a value: keys and indexes. */
export type Path = readonly (string | number)[];

const mostProblems = 10;

/** YAML's own words for the commonest slips say nothing of how to mend them. */
const hints: Readonly<Partial<Record<string, string>>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that has ": " in quotes.',
  TAB_AS_INDENT: 'Indent with spaces.',
  UNEXPECTED_TOKEN: 'If this is Python, put all of it in quotes: "(\'a\', 1)".',
  BAD_DQ_ESCAPE: 'Use single quotes around text that has a backslash.',
};

/** A YAML file, and the mistakes found in it so far. */
export class LocatedYaml {
  readonly value: unknown;
  private readonly file: string;
  private readonly document: Document;
  private readonly lines: LineCounter = new LineCounter();
  private readonly problems: Problem[] = [];

  constructor(text: string, file: string) {
    this.file = file;
    // Text from a web page has these, and to YAML they are letters.
    const line = text.split('\n').findIndex((each) => /^[ -]*(?:\w+:)?[\u00a0\u3000]/.test(each)) + 1;
    if (line > 0)
      throw new InputError({
        file,
        line,
        message: 'this line has a space that is not a plain one. Type its spaces again.',
      });
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
      logLevel: 'error',
    });
    // One slip of syntax leads to many more errors, which would only mislead.
    const [error] = this.document.errors;
    if (error) {
      const message = `${error.message.replace(/\.$/, '')}. ${hints[error.code] ?? ''}`.trim();
      throw new InputError({ ...this.placeAt(error.pos[0]), message });
    }
    try {
      this.value = this.document.toJS({ maxAliasCount: 1000 });
      JSON.stringify(this.value);
    } catch (error) {
      const message = error instanceof TypeError ? 'an alias stands inside its own anchor.' : (error as Error).message;
      throw new InputError({ file, message });
    }
  }

  /** The place of the last key of a path that the file has. */
  placeOf(path: Path): Omit<Problem, 'message'> {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const key of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      if (!isCollection(node) || !node.has(key)) break;
      const pair = isMap(node) ? node.items.find((each) => isScalar(each.key) && each.key.value === key) : undefined;
      node = node.get(key, true);
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return this.placeAt(offset);
  }

  refuse(path: Path, message: string): void {
    this.problems.push({ ...this.placeOf(path), message });
  }

  /** A value as its schema gives it. Otherwise its mistakes are noted, each at `pathOf` its own path. */
  parse<Value>(
    schema: v.GenericSchema<unknown, Value>,
    value: unknown,
    pathOf: (path: Path) => Path,
  ): Value | undefined {
    const result = v.safeParse(schema, value);
    if (result.success) return result.output;
    const isUnknownKey = (issue: v.BaseIssue<unknown>): boolean => issue.expected === 'never';
    const pathIn = (issue: v.BaseIssue<unknown>): Path => (issue.path ?? []).map(({ key }) => key as string | number);
    const misspelt = result.issues.filter(isUnknownKey).map((issue) => pathIn(issue).slice(0, -1).join());
    for (const issue of result.issues) {
      const path = pathIn(issue);
      const name = quote(String(path.findLast((key) => typeof key === 'string') ?? 'the assignment'));
      const isAboutKey = issue.path?.at(-1)?.origin === 'key';
      if (isUnknownKey(issue)) {
        const known = keysAt(schema, path.slice(0, -1));
        const hint = didYouMean(String(path.at(-1)), known) || (known.length > 0 ? ` Use ${known.join(', ')}.` : '');
        this.refuse(pathOf(path), `${name} is not a key here.${hint}`);
      } else if (!isAboutKey) {
        const isOurs = !issue.message.startsWith('Invalid ');
        const words = isOurs
          ? issue.message
          : `should be ${issue.expected ?? 'something else'}, and is ${issue.received}.`;
        this.refuse(pathOf(path), path.length === 0 && issue.kind === 'validation' ? words : `${name} ${words}`);
      } else if (!misspelt.includes(path.slice(0, -1).join())) this.refuse(pathOf(path), `${name} is missing.`);
    }
    return undefined;
  }

  /** Throws the mistakes so far, if there are any, in the file's order. */
  throwProblems(): void {
    const distinct = new Map(this.problems.map((problem) => [`${problem.line} ${problem.message}`, problem]));
    const sorted = [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (sorted.length > 0) throw new InputError(sorted.slice(0, mostProblems));
  }

  private placeAt(offset: number): Omit<Problem, 'message'> {
    const { line, col } = this.lines.linePos(offset);
    return { file: this.file, line, column: col };
  }
}

/** The parts of valibot's schemas that hold others. */
interface Nest {
  readonly entries?: Readonly<Record<string, Nest>>;
  readonly item?: Nest;
  readonly wrapped?: Nest;
}

/** The keys of the object that a schema has at a path. */
export function keysAt(schema: v.GenericSchema | undefined, path: Path = []): string[] {
  const unwrap = (nest: Nest | undefined): Nest | undefined => (nest?.wrapped ? unwrap(nest.wrapped) : nest);
  let nest = unwrap(schema as Nest);
  for (const key of path) nest = unwrap(typeof key === 'number' ? nest?.item : nest?.entries?.[key]);
  return Object.keys(nest?.entries ?? {});
}
