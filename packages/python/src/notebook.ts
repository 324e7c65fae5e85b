// A Jupyter notebook as one Python file: its code cells in order, each under a comment that gives its number.
import { InputError } from '@tortile/core';
import type { CellPlace } from './run.ts';

/** A notebook's code. */
export interface NotebookSource {
  readonly text: string;
  /** The line of `text` on which each code cell begins, with its number among the code cells. */
  readonly cells: readonly CellPlace[];
  /** IPython's commands that were passed over, and that might have mattered. */
  readonly skipped: readonly { readonly line: number; readonly command: string }[];
}

/** Commands that only install packages or set the notebook up. */
const harmless =
  /^[!%]?\s*(?:(?:python3? -m )?pip3?|conda|apt|apt-get|matplotlib|config|(?:re)?load_ext|autoreload|reset|clear)\b|\?$|^\?/;

/** Commands that run the Python that follows them. */
const wrapper = /^%%?(?:time|timeit|prun|capture|python3?)\b(?:\s+-[nr]\s*\d+)*\s*/;

/** A shell command, a magic, an assignment from one, a request for help, or a bare `pip install`. */
const command = /^([ \t]*)((?:[\w, ]+=\s*)?[!%].*|\?.*|[\w.]+\?\??[ \t]*|(?:pip3?|conda) install .*)$/;

/** One statement's lines are found by skipping strings and comments, and counting brackets. */
const token =
  /#.*|"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|\\\n|[()[\]{}\n]/g;

/** Where the statement that begins at an offset ends, after its line break. */
function statementEnd(code: string, start: number): number {
  let depth = 0;
  token.lastIndex = start;
  for (let match; (match = token.exec(code));) {
    if (match[0] === '\n' && depth <= 0) return token.lastIndex;
    depth += '([{'.includes(match[0]) ? 1 : ')]}'.includes(match[0]) ? -1 : 0;
  }
  return code.length;
}

const linesIn = (text: string): number => text.split('\n').length - 1;

/** Notes a command that is passed over, on a line of the cell that counts from 0. */
type Skip = (line: number, command: string) => void;

function lineAsPython(typed: string, skip: () => void): string {
  if (wrapper.test(typed)) return typed.replace(wrapper, '') || 'pass';
  const file = /^%run\s+(?:-i\s+)?["']?([^\s"']+\.py)\b/.exec(typed)?.[1];
  if (file) return `exec(compile(open(${JSON.stringify(file)}).read(), ${JSON.stringify(file)}, "exec"))`;
  if (!harmless.test(typed)) skip();
  return `${/^[\w, ]+=/.exec(typed)?.[0].concat(' []') ?? 'pass'}  # ${typed}`;
}

/** A cell that is all one command's, such as `%%bash`. `%%writefile` makes a file, which is often a helper module. */
function commandCell(first: string, body: string, skip: Skip): string {
  const [, append, file] = /^%%(?:write)?file\s+(-a\s+)?["']?([^"']+)/.exec(first) ?? [];
  const comments = body.replace(/^(?=.)/gm, '# ');
  if (!file) skip(0, first);
  const opened = file && `open(${JSON.stringify(file.trim())}, "${append ? 'a' : 'w'}")`;
  return `${opened ? `with ${opened} as _file: _file.write(${JSON.stringify(body)})` : `# ${first}`}\n${comments}`;
}

/** A cell's text, which ends in a line break, as plain Python with as many lines. */
function cellAsPython(typed: string, skip: Skip): string {
  const [, blank, first, body] = /^(\s*)(%%.*)\n([^]*)/.exec(typed) ?? [];
  if (first && !wrapper.test(first)) return blank.replace(/[^\n]/g, '') + commandCell(first, body, skip);
  // IPython takes the first line's indent off every line.
  const indent = /^([ \t]*)\S/m.exec(typed)?.[1];
  const code = first ? `${blank}# ${first}\n${body}` : typed.replace(new RegExp(`^${indent ?? ''}`, 'gm'), '');
  let python = '';
  for (let at = 0, line = 0; at < code.length;) {
    const [whole, space, text] = command.exec(code.slice(at, code.indexOf('\n', at))) ?? [];
    const end = whole ? at + whole.length + 1 : statementEnd(code, at);
    const statement = whole ? `${space}${lineAsPython(text.trim(), () => skip(line, text))}\n` : code.slice(at, end);
    python += statement;
    line += linesIn(statement);
    at = end;
  }
  return python;
}

interface NotebookFile {
  readonly cells?: unknown;
  /** Where the cells are in version 3 of the format. */
  readonly worksheets?: readonly ({ readonly cells?: unknown } | null)[];
  readonly metadata?: { readonly kernelspec?: { readonly language?: unknown } };
}

function codeCellsOf(json: string): string[] {
  const damaged = new InputError('this notebook is damaged or cut off. Save or download it again.');
  let notebook: NotebookFile;
  try {
    notebook = JSON.parse(json) as NotebookFile;
  } catch {
    throw damaged;
  }
  const cells = notebook.cells ?? notebook.worksheets?.[0]?.cells;
  if (!Array.isArray(cells)) throw damaged;
  const language = notebook.metadata?.kernelspec?.language;
  if (typeof language === 'string' && !/python/i.test(language)) {
    throw new InputError('this notebook is not in Python. Give one that is.');
  }
  return (cells as ({ cell_type?: unknown; source?: unknown; input?: unknown } | null)[])
    .filter((cell) => cell?.cell_type === 'code')
    .map((cell) => [cell?.source ?? cell?.input].flat().filter((part) => typeof part === 'string'))
    .map((parts) => `${parts.join('').replace(/\r\n?/g, '\n').trimEnd()}\n`);
}

/** Whether a text is a notebook, whatever its file is called. No useful Python file begins like this. */
export function isNotebook(text: string): boolean {
  return /^\s*\{\s*"(?:cells|metadata|nbformat|nbformat_minor|worksheets)"\s*:/.test(text);
}

/** The code of a notebook's JSON. */
export function readNotebook(json: string): NotebookSource {
  const typed = codeCellsOf(json);
  const cells: CellPlace[] = [];
  const skipped: { line: number; command: string }[] = [];
  // In a notebook this is a builtin.
  let text = typed.some((code) => /(?<![\w.])display\(/.test(code)) ? 'from IPython.display import display\n' : '';
  let lines = linesIn(text);
  for (const [index, code] of typed.entries()) {
    const start = lines + 2;
    cells.push({ number: index + 1, line: start });
    text += `# %% cell ${index + 1}\n${cellAsPython(code, (at, command) => skipped.push({ line: start + at, command }))}\n`;
    lines += linesIn(code) + 2;
  }
  return { text, cells, skipped };
}

/** The cell that holds a line of a notebook's code, and the line within it. */
export function cellAt({ cells }: NotebookSource, line: number): CellPlace | undefined {
  const cell = cells.findLast((each) => each.line <= line);
  return cell && { number: cell.number, line: line - cell.line + 1 };
}
