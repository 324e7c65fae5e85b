/** A file of a download, on a disk, in a page or inside a zip. Its bytes are read only when they are wanted. */
export interface SentFile {
  /** Its name in messages, such as `class.zip/ann/jigsaw.py`. */
  readonly file: string;
  /** The folder or zip that a person gave, and the folders and zips down to the file. A file given alone is one name. */
  readonly path: readonly string[];
  readonly size: number;
  /** Throws an `InputError` if it cannot be read. Check `size` first. */
  read(): Promise<Uint8Array>;
  /** Reads a part. With it, a large zip need not be held in memory. */
  readPart?(offset: number, length: number): Promise<Uint8Array>;
}

const clutter = /^(?:\.|~\$|__MACOSX$|__pycache__$|venv$|node_modules$|thumbs\.db$|desktop\.ini$)|\.pyc$/i;

/** Whether a file or folder was made by a system or an editor, and not by its owner. */
export function isClutter(name: string): boolean {
  return clutter.test(name);
}

/** Whether a name is that of a zip. */
export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Whether a name is that of a Python file. */
export function isProgram(name: string): boolean {
  return /\.pyw?$/i.test(name);
}

/** A name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.[^./]*$/, '');
}

/** Orders names as people do, with `v2` before `v10`. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;
