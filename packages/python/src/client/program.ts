import { InputError } from '@tortile/core';
import {
  declaredEncoding,
  decodeText,
  describeEncoding,
  encodingNamed,
  refuseOver,
  toUnicode,
} from '@tortile/read/decode';
import { isCourseLibrary } from '../libraries.ts';
import { cellAt, isNotebook, type NotebookSource, readNotebook } from '../notebook.ts';
import { type CellPlace, type Frame, mostSourceBytes, type Program, type PythonError, type RunResult } from '../run.ts';
import type { PackedFile } from '../runtime/messages.ts';
import { mostProgramBytes } from '../source.ts';

function binaryOf(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return binary;
}

function packAsItIs(content: string | Uint8Array): PackedFile {
  return typeof content === 'string' ? { text: content.replace(/^\ufeff/, '') } : { base64: btoa(binaryOf(content)) };
}

const textOf = (file: PackedFile): string => ('text' in file ? file.text : atob(file.base64));

/** A program, made ready for the realm. */
export class PackedProgram {
  readonly main: string;
  readonly files: Record<string, PackedFile> = Object.create(null);
  /** Why the main file cannot run. */
  readonly fault: PythonError | undefined;
  /** The encodings that were guessed, by path. */
  readonly #guesses = new Map<string, string>();
  #notebook: NotebookSource | undefined;

  constructor({ main, files, encoding }: Program) {
    const chosen = encoding && encodingNamed(encoding);
    if (encoding && !chosen) throw new InputError(`"${encoding}" is not an encoding, such as windows-1251 or gbk.`);
    if (!Object.hasOwn(files, main)) throw new InputError(`the program's files do not include its main file, ${main}.`);
    this.main = main;
    for (const [path, content] of Object.entries(files)) {
      if (path.split('/').some((part) => ['', '.', '..'].includes(part))) {
        throw new InputError(`"${path}" is not a plain relative path, such as "pictures/sun.gif".`);
      }
      try {
        this.files[path] = this.#isSource(path) ? this.#packSource(path, content, chosen) : packAsItIs(content);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // A helper that cannot be read matters only if it is imported.
        if (path !== main) this.files[path] = { text: `raise ImportError(${JSON.stringify(error.message)})` };
        else this.fault = { type: 'InputError', message: error.message, file: main, line: null, stack: [] };
      }
    }
    this.#recodeData(files, chosen);
  }

  /**
   * A plain `open` reads the encoding of its author's system, and here that is UTF-8. So the text files that a program
   * names are recoded, unless it shows that it deals with encodings itself.
   */
  #recodeData(files: Program['files'], chosen: string | undefined): void {
    const data = Object.entries(files).filter(([path]) => path !== this.main && /\.(?:txt|csv|tsv)$/i.test(path));
    if (data.length === 0) return;
    const code = Object.entries(this.files)
      .filter(([path]) => this.#isSource(path))
      .map(([, file]) => textOf(file))
      .join('\n');
    if (/\bencoding\s*=|\bcodecs\b|\.decode\(|["']rb["']|["'](?:cp|windows-)\d+["']/.test(code)) return;
    for (const [path, content] of data) {
      if (typeof content === 'string' || !code.includes(path.replace(/.*\//, ''))) continue;
      const { bytes, guess } = toUnicode(content, chosen);
      if (bytes !== content) this.files[path] = packAsItIs(bytes);
      if (guess) this.#guesses.set(path, guess);
    }
  }

  #isSource(path: string): boolean {
    return path === this.main || /\.py$/i.test(path);
  }

  #packSource(path: string, content: string | Uint8Array, chosen: string | undefined): PackedFile {
    const most = mostProgramBytes(path);
    if (content.length > most)
      throw new InputError(`a Python file may be at most ${most / 1e6} MB, and this is larger.`);
    // Python itself reads an encoding that a file declares.
    if (typeof content !== 'string' && declaredEncoding(content)) return packAsItIs(content);
    const { bytes, guess } = typeof content === 'string' ? {} : toUnicode(content, chosen);
    const text = bytes ? decodeText(bytes) : (content as string).replace(/^\ufeff/, '');
    if (guess) this.#guesses.set(path, guess);
    const code = path === this.main && isNotebook(text) ? (this.#notebook = readNotebook(text)).text : text;
    refuseOver(code.length, mostSourceBytes, "a program's code");
    return { text: code };
  }

  /** Adds what the realm does not know to a run's result: how the files were read, and a notebook's cells. */
  explain(result: RunResult): RunResult {
    const isImported = (path: string): boolean =>
      result.imports.some(({ module }) => path.split('/').some((part) => part === module || part === `${module}.py`));
    const guesses = [...this.#guesses]
      .filter(([file]) => file === this.main || !this.#isSource(file) || isImported(file))
      .map(([file, guess]) => ({ file, message: `it is not Unicode, and was read as ${describeEncoding(guess)}.` }));
    const warnings = [...guesses, ...result.warnings];
    const notebook = this.#notebook;
    if (!notebook) return { ...result, warnings };

    const cellOf = ({ file, line }: { file?: string; line?: number | null }): CellPlace | undefined =>
      file === this.main && line ? cellAt(notebook, line) : undefined;
    const inCell = <Place extends Frame | PythonError>(place: Place): Place => {
      const cell = cellOf(place);
      return cell ? { ...place, cell } : place;
    };
    const skipped = notebook.skipped.map(({ line, command }) => ({
      file: this.main,
      line,
      message: `${JSON.stringify(command.slice(0, 60))} is a command of the notebook's, and was not run.`,
    }));
    const located = (error: PythonError): PythonError => inCell({ ...error, stack: error.stack.map(inCell) });
    return {
      ...result,
      error: result.error && located(result.error),
      errors: result.errors.map(located),
      warnings: [...skipped, ...warnings].map((warning) => {
        const cell = cellOf(warning);
        return cell
          ? { file: this.main, message: `cell ${cell.number}, line ${cell.line}: ${warning.message}` }
          : warning;
      }),
    };
  }

  /** The files that the realm gets as UTF-8, whatever they declare. */
  get decoded(): string[] {
    return Object.keys(this.files).filter((path) => 'text' in this.files[path]);
  }

  get libraries(): string[] {
    const helpers = Object.entries(this.files).filter(([name]) => name !== this.main && this.#isSource(name));
    return helpers.flatMap(([name, file]) => (isCourseLibrary({ name, text: textOf(file) }) ? name : []));
  }
}
