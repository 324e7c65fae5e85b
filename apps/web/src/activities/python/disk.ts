// A program's files, to and from the person's device.
import { mentionsOf } from '@tortile/python';
import { documentOf, isPython, programOf, type PythonDocument, withFiles } from '@tortile/python-studio';
import { strToU8, zipSync } from 'fflate';
import { download, type Editor, notify, openSavedFile } from '../../kit/index.ts';
import { readAll } from '../../parts/python/read-files.ts';

/** Whether the open program imports a module that it does not have. */
function lacks({ files }: PythonDocument, name: string): boolean {
  return (
    /\.py$/.test(name) && files.every((file) => file.name !== name) && files.some(({ text }) => mentionsOf(text)(name))
  );
}

/** Opens a program as a new entry, for the same assignment. Pictures, data and missing modules join the open one. */
export async function openFiles(editor: Editor<PythonDocument>, files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  if (files.length === 1 && /\.json$/i.test(files[0].name)) return openSavedFile(files[0]);
  const contents = await readAll(files);
  const names = Object.keys(contents);
  const helps = names.length > 0 && names.every((name) => !isPython(name) || lacks(editor.document, name));
  if (!helps) return editor.open({ ...documentOf(contents), assignment: editor.document.assignment });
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
