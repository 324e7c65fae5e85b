// The part of a teacher's checks.py that some of its checks use.
import { type Statement, statementsOf } from '../source/statements.ts';

/** A top-level statement, with its body. */
interface Block {
  /** What it defines, assigns or changes. An import has none. */
  readonly names: readonly string[];
  readonly words: ReadonlySet<string>;
  readonly text: string;
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];

function namesOf(statements: readonly Statement[]): string[] {
  const head = statements.find(({ code }) => !code.startsWith('@'))?.code ?? '';
  const defined = /^(?:async\s+)?(?:def|class)\s+([^\s(:]+)/.exec(head);
  if (defined) return [defined[1]];
  return statements.flatMap(({ code }) => wordsOf(/^[^=:([.]*(?=[=:[.])/.exec(code)?.[0] ?? ''));
}

function blocksOf(source: string): Block[] {
  const lines = source.split(/\r\n?|\n/);
  const groups: Statement[][] = [];
  let previous: Statement | undefined;
  for (const statement of statementsOf(source)) {
    const goesOn =
      statement.indent > 0 || previous?.code.startsWith('@') || /^(?:else|elif|except|finally)\b/.test(statement.code);
    if (goesOn && groups.length > 0) groups[groups.length - 1].push(statement);
    else groups.push([statement]);
    previous = statement;
  }
  return groups.map((statements) => {
    const last = statements[statements.length - 1];
    const text = lines.slice(statements[0].line - 1, last.line + last.code.split('\n').length - 1).join('\n');
    const code = statements.map((statement) => statement.code).join('\n');
    // A name in a string counts only in an f-string's braces.
    const inBraces = (text.match(/\{[^{}\n]*\}/g) ?? []).join(' ');
    return { names: namesOf(statements), words: new Set(wordsOf(`${code} ${inBraces}`)), text };
  });
}

const isImport = ({ text }: Block): boolean => /^(?:import|from)\s/.test(text);

/**
 * The code that some Python reaches in a file, and every word of that code but its imports. The file's other functions
 * and variables, and the comments between them, are left out.
 */
export function reachedIn(source: string, python: string): { text: string; words: ReadonlySet<string> } {
  const blocks = blocksOf(source);
  const words = new Set(wordsOf(python));
  const reached = new Set<Block>();
  // The set grows as it is walked.
  for (const word of words)
    for (const block of blocks.filter((each) => !isImport(each) && each.names.includes(word))) {
      reached.add(block);
      for (const further of block.words) words.add(further);
    }
  const boundBy = ({ text }: Block): string[] => wordsOf(text.replace(/^from\s+\S+/, '').replace(/\bimport\b/, ''));
  const isUsed = (block: Block): boolean =>
    /\*|__future__/.test(block.text) || boundBy(block).some((word) => word !== 'as' && words.has(word));
  const kept = blocks.filter((block) => (isImport(block) ? isUsed(block) : reached.has(block)));
  for (const { text } of kept.filter(isImport))
    for (const [, name, alias] of text.matchAll(/(\w+)\s+as\s+(\w+)/g)) if (words.has(alias)) words.add(name);
  return { text: kept.map(({ text }) => `${text}\n`).join('\n'), words };
}
