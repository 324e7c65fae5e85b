import { imageSize, InputError, type Size } from '@tortile/core';
import { decodeText } from '@tortile/read/decode';
import { mostSourceBytes, type Program, type PythonError } from '../run.ts';
import type { PackedFile } from '../runtime/messages.ts';

/** A picture among a program's files. */
export interface Picture extends Size {
  readonly source: string;
}

function binaryOf(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return binary;
}

/** Python itself reads an encoding that is declared in a comment on one of the first two lines. */
function declaresEncoding(bytes: Uint8Array): boolean {
  return /^(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)[-\w.]+/i.test(binaryOf(bytes.subarray(0, 300)));
}

function pack(content: string | Uint8Array, isSource: boolean): PackedFile {
  if (typeof content === 'string') return { text: content.replace(/^\ufeff/, '') };
  return isSource && !declaresEncoding(content) ? { text: decodeText(content) } : { base64: btoa(binaryOf(content)) };
}

/** A program, made ready for the realm. */
export class PackedProgram {
  readonly main: string;
  readonly files: Record<string, PackedFile> = Object.create(null);
  /** Why the main file cannot run. */
  readonly fault: PythonError | undefined;
  readonly #pictures = new Map<string, Picture | undefined>();

  constructor({ main, files }: Program) {
    if (!Object.hasOwn(files, main)) throw new InputError(`the program's files do not include its main file, ${main}.`);
    this.main = main;
    for (const [path, content] of Object.entries(files)) {
      if (path.split('/').some((part) => ['', '.', '..'].includes(part))) {
        throw new InputError(`"${path}" is not a plain relative path, such as "pictures/sun.gif".`);
      }
      const isSource = path === main || /\.py$/i.test(path);
      try {
        if (isSource && content.length > mostSourceBytes) {
          throw new InputError(`a Python file may be at most ${mostSourceBytes / 1e6} MB, and this is larger.`);
        }
        this.files[path] = pack(content, isSource);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // A helper that cannot be read matters only if it is imported.
        if (path !== main) this.files[path] = { text: `raise ImportError(${JSON.stringify(error.message)})` };
        else this.fault = { type: 'InputError', message: error.message, file: main, line: null, stack: [] };
      }
    }
  }

  /** The files that the realm gets as UTF-8, whatever they declare. */
  get decoded(): string[] {
    return Object.keys(this.files).filter((path) => 'text' in this.files[path]);
  }

  /** The GIF or PNG at a path, if it is one that can be drawn. */
  picture(path: string): Picture | undefined {
    if (!this.#pictures.has(path)) this.#pictures.set(path, pictureOf(this.files[path]));
    return this.#pictures.get(path);
  }
}

function pictureOf(file: PackedFile | undefined): Picture | undefined {
  if (!file || !('base64' in file)) return undefined;
  const source = `data:image/${file.base64.startsWith('R0lG') ? 'gif' : 'png'};base64,${file.base64}`;
  try {
    return { source, ...imageSize(source) };
  } catch {
    return undefined;
  }
}
