// The files of a program, from the person's device.
import { InputError } from '@tortile/core';
import { mostProgramBytes, sourceOf } from '@tortile/python';
import { studioLimits } from '@tortile/python-studio';
import { refuseOver } from '@tortile/read';
import { readFile } from '../../kit/index.ts';

type Contents = Record<string, Uint8Array | string>;

const kind = { what: 'a file of a program', mostBytes: studioLimits.pictureBytes, advice: 'Use a smaller file.' };

function refuseMany(count: number): void {
  if (count > 2 * studioLimits.files)
    throw new InputError(`these are ${count} files, too many for one program. Give only those that it uses.`);
}

/** A file's name and content. A notebook opens as one Python file, of its code cells. */
async function readOne(file: File): Promise<[string, Contents[string]]> {
  if (!/\.ipynb$/i.test(file.name)) return [file.name, await readFile(file, kind, (bytes) => bytes)];
  const notebook = { what: 'a notebook', mostBytes: mostProgramBytes(file.name) };
  return [file.name.replace(/\w+$/, 'py'), await readFile(file, notebook, sourceOf)];
}

/** What a zip holds, without the folders that all of it is in. */
async function unzip(zip: File): Promise<Contents> {
  const { unpack } = await import('@tortile/read/submissions');
  const read = async (): Promise<Uint8Array> => new Uint8Array(await zip.arrayBuffer());
  const { files, unread } = await unpack([{ file: zip.name, path: [zip.name], size: zip.size, read }]);
  if (unread.length > 0) throw new InputError(unread.map(({ file, message }) => ({ file, message })));
  refuseMany(files.length);
  const isShared = (depth: number): boolean =>
    files.every(({ path }) => path.length > depth + 1 && path[depth] === files[0].path[depth]);
  let depth = 0;
  while (files.length > 0 && isShared(depth)) depth++;
  const contents: [string, Contents[string]][] = [];
  for (const file of files) {
    refuseOver(file.size, kind.mostBytes, `${file.file}, as ${kind.what},`, kind.advice);
    contents.push(await readOne(new File([(await file.read()) as BlobPart], file.path.slice(depth).join('/'))));
  }
  return Object.fromEntries(contents);
}

/** The contents of some files, by name. */
export async function readAll(files: readonly File[]): Promise<Contents> {
  refuseMany(files.length);
  const read = async (file: File): Promise<Contents> =>
    /\.zip$/i.test(file.name) ? unzip(file) : Object.fromEntries([await readOne(file)]);
  return Object.fromEntries((await Promise.all(files.map(read))).flatMap((contents) => Object.entries(contents)));
}
