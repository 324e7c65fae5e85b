/** Where a file or a folder is in a download. */
export interface Place {
  /** Its name in messages, such as `class.zip/ann/jigsaw.py`. */
  readonly file: string;
  /** The folder or zip that a person gave, and the folders and zips down to the file. A file given alone is one name. */
  readonly path: readonly string[];
}

/** A file of a download, on a disk, in a page or inside a zip. Its bytes are read only when they are wanted. */
export interface SentFile extends Place {
  readonly size: number;
  /** Throws an `InputError` if it cannot be read. Check `size` first. */
  read(): Promise<Uint8Array>;
  /** Reads a part. With it, a large zip need not be held in memory. */
  readPart?(offset: number, length: number): Promise<Uint8Array>;
}

/** A zip, or a file in a folder, that is refused. */
export interface UnreadFile extends Place {
  readonly message: string;
  /** Whether it is a zip with nothing in it. */
  readonly isEmpty?: boolean;
}

/** Files with every zip replaced by what it holds. */
export interface Unpacked {
  readonly files: readonly SentFile[];
  readonly unread: readonly UnreadFile[];
  /** Folders that may hold nothing to read. A student who has only such a folder still gets a row. */
  readonly folders?: readonly Place[];
  /** Each zip whose names are not Unicode, with the encoding that was guessed for them. */
  readonly guesses?: readonly { readonly file: string; readonly encoding: string }[];
}

const clutter = /^(?:\.|~\$|__MACOSX$|__pycache__$|site-packages$|node_modules$|thumbs\.db$|desktop\.ini$)|\.pyc$/i;

/** Whether a file or folder was made by a system or an editor, and not by its owner. */
export function isClutter(name: string): boolean {
  return clutter.test(name);
}

/** Whether a name is that of a zip. */
export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Whether a name is that of a Python file or a notebook. Browsers and editors may add .txt to it. */
export function isProgram(name: string): boolean {
  return /\.(?:pyw?|ipynb)(?:\.txt)?$/i.test(name);
}

/** A name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.(?:(?:pyw?|ipynb)\.txt|[^./]*)$/i, '');
}

/** Orders names as people do, with `v2` before `v10`. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** The values that share each key, in the order of their first. */
export function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Value[][] {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return [...groups.values()];
}

export const countDistinct = (keys: readonly string[]): number => new Set(keys).size;
