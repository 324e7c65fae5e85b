// Between a person's files, the studio's document, and the program that the sandbox runs.
import { InputError } from '@tortile/core';
import { withCommas } from '@tortile/engine/rules';
import { chooseMain, type Program } from '@tortile/python';
import { decodeText, quote } from '@tortile/read';
import { base64 } from 'rfc4648';
import { studioLimits } from './limits.ts';
import type { BinaryFile, PythonDocument, TextFile } from './types.ts';

type Files = Program['files'];

/** Whether a file's name is that of a Python program. */
export const isPython = (name: string): boolean => /\.pyw?$/i.test(name);
const isText = (name: string): boolean => isPython(name) || /\.(txt|csv|tsv|json|dat|cfg|ini|md)$/i.test(name);
const stemOf = (path: string): string => path.replace(/^.*\//, '').replace(/\.\w+$/, '');

/** The bytes of a picture that a document holds. */
export function bytesOf(file: BinaryFile): Uint8Array<ArrayBuffer> {
  return new Uint8Array(base64.parse(file.base64, { loose: true }));
}

/** What the sandbox is given. */
export function programOf({ files, pictures }: PythonDocument): Program {
  return {
    main: files[0].name,
    files: Object.fromEntries<string | Uint8Array>([
      ...files.map(({ name, text }) => [name, text] as const),
      ...pictures.map((picture) => [picture.name, bytesOf(picture)] as const),
    ]),
  };
}

function sorted(given: Files): { files: TextFile[]; pictures: BinaryFile[] } {
  const files: TextFile[] = [];
  const pictures: BinaryFile[] = [];
  for (const [name, content] of Object.entries(given)) {
    const isKeptAsText = typeof content === 'string' || isText(name);
    const [most, unit] = isKeptAsText ? [studioLimits.characters, 'characters'] : [studioLimits.pictureBytes, 'bytes'];
    try {
      if (content.length > most)
        throw new InputError(`this is past the studio's limit of ${withCommas(most)} ${unit}. Use a smaller file.`);
      if (isKeptAsText) files.push({ name, text: content.length > 0 ? decodeText(content) : '' });
      else pictures.push({ name, base64: base64.stringify(content) });
    } catch (error) {
      throw error instanceof InputError ? error.inFile(name) : error;
    }
  }
  return { files, pictures };
}

function checked(document: PythonDocument): PythonDocument {
  if (Math.max(document.files.length, document.pictures.length) <= studioLimits.files) return document;
  const most = studioLimits.files;
  throw new InputError(
    `a program here may have ${most} text files and ${most} pictures. Give only those that it uses.`,
  );
}

/** A document of some files. Unless `main` names the one to run, it is the one that the others help. */
export function documentOf(given: Files, main?: string): PythonDocument {
  const { files, pictures } = sorted(given);
  const first = files.find(({ name }) => name === main) ?? chooseMain(files.filter(({ name }) => isPython(name)))?.main;
  if (!first) throw new InputError('there is no Python program here. Choose a .py file, with any files that it needs.');
  const name = stemOf(first.name).slice(0, 60);
  return checked({ name, files: [first, ...files.filter((file) => file !== first)], pictures, seed: null });
}

/** Adds helper files. One that has the name of another is refused, so that nothing is written over. */
export function withFiles(document: PythonDocument, given: Files): PythonDocument {
  const taken = [...document.files, ...document.pictures].find(({ name }) => Object.hasOwn(given, name));
  if (taken) throw new InputError(`this program has a file called ${quote(taken.name)}. Remove or rename one of them.`);
  const { files, pictures } = sorted(given);
  return checked({ ...document, files: [...document.files, ...files], pictures: [...document.pictures, ...pictures] });
}
