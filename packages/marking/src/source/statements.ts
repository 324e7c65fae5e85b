// A program's statements, from its text. This knows strings, comments and brackets but no grammar, so any Python can be
// read, also one that does not run.
import { replaceText } from '@tortile/python';

/** One logical line. */
export interface Statement {
  readonly line: number;
  readonly indent: number;
  /** Without comments, and with `""` for each string. Its line breaks are kept. */
  readonly code: string;
  /** Equal for statements that differ only in spaces, comments, quotes and a last comma. */
  readonly key: string;
}

const closed = /^(?:"""|'''|["'])|(?:"""|'''|["'])$/g;

export function statementsOf(source: string): Statement[] {
  const strings: string[] = [];
  const text = replaceText(source.replace(/\r\n?/g, '\n'), (found) => {
    if (found.startsWith('#')) return '';
    strings.push(found.replace(closed, ''));
    return `"${'\\\n'.repeat(found.split('\n').length - 1)}"`;
  });
  const statements: Statement[] = [];
  let open = { line: 1, code: '', depth: 0 };
  let stringsUsed = 0;
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    const depth = open.depth + line.replace(/[^([{]/g, '').length - line.replace(/[^)\]}]/g, '').length;
    open = { line: open.line, code: open.code + line, depth };
    if ((depth > 0 || line.endsWith('\\')) && index < lines.length - 1) {
      open.code = `${open.code.replace(/\\$/, '')}\n`;
      continue;
    }
    const code = open.code.trim();
    const indent = open.code.slice(0, open.code.search(/\S|$/)).replaceAll('\t', '        ').length;
    const key = code
      .replace(/\s+/g, '')
      .replace(/,(?=[\]}])/g, '')
      .replace(/""/g, () => JSON.stringify(strings[stringsUsed++]));
    if (code !== '') statements.push({ line: open.line, indent, code, key });
    open = { line: index + 2, code: '', depth: 0 };
  }
  return statements;
}

/** The line of a place in a statement's code. */
export function lineIn({ line, code }: Statement, offset: number): number {
  return line + code.slice(0, offset).split('\n').length - 1;
}
