// A program's files, to and from the person's device.
import { InputError } from '@tortile/core';
import { mentionsOf } from '@tortile/python';
import { documentOf, isPython, programOf, type PythonDocument, studioLimits, withFiles } from '@tortile/python-studio';
import { mostProgramBytes, sourceOf } from '@tortile/python';
import { refuseOver } from '@tortile/read';
import { strToU8, zipSync } from 'fflate';
import { download, type Editor, notify, openSavedFile, readFile } from '../../kit/index.ts';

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

/** Whether the open program imports a module that it does not have. */
function lacks({ files }: PythonDocument, name: string): boolean {
  return (
    /\.py$/.test(name) && files.every((file) => file.name !== name) && files.some(({ text }) => mentionsOf(text)(name))
  );
}

/** Opens a program as a new entry. Pictures, data and missing modules join the open one. */
export async function openFiles(editor: Editor<PythonDocument>, files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  if (files.length === 1 && /\.json$/i.test(files[0].name)) return openSavedFile(files[0]);
  const contents = await readAll(files);
  const names = Object.keys(contents);
  const helps = names.length > 0 && names.every((name) => !isPython(name) || lacks(editor.document, name));
  if (!helps) return editor.open(documentOf(contents));
  const before = editor.document;
  const after = withFiles(before, contents);
  editor.document = after;
  const run = (): void => (editor.document === after ? editor.change(before) : editor.open(before));
  notify(`Added ${names.join(', ')} to this program.`, { label: 'Undo', run });
}

/** The text is saved as UTF-8, so a line that declares another encoding is changed to say so. */
function inUtf8(text: string): string {
  return text.replace(/^((?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');
}

/** Saves a lone file as it is, and several as a zip. */
export function saveFiles(document: PythonDocument): void {
  const files = document.files.map(({ name, text }) => ({ name, text: isPython(name) ? inUtf8(text) : text }));
  if (files.length + document.pictures.length === 1) {
    const name = files[0].name === 'main.py' && document.name.trim() ? `${document.name.trim()}.py` : files[0].name;
    return download(name, files[0].text, 'application/octet-stream');
  }
  const entries = Object.entries(programOf({ ...document, files }).files).map(
    ([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  download(`${document.name.trim() || 'program'}.zip`, zip, 'application/zip');
}
