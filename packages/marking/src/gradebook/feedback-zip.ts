import { fileName } from '@tortile/read/escape';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { ClassState, ClassStudent } from '../record/state.ts';
import { byOwnToken, type Export, exportOf, idIn, noteOn, type Row, rowsOf, type System } from './rows.ts';

/** Canvas gives feedback the name of the file that it answers, such as `stars.py`. */
const canvasHeading = '<!-- This is your feedback, as a web page. To read it, end its name with .html. -->\n';

/** Both systems split a name at its underscores, and Canvas takes the first two numbers. */
function wordOf(name: string): string {
  const word = fileName(name.replace(/[_.]/g, '-'));
  return /^\p{L}/u.test(word) ? word : `student-${word}`;
}

function pathOf(system: System | 'plain', row: Row): string | undefined {
  if (system === 'plain') return row.isAdded ? undefined : `${fileName(row.student.marked.folder)}.html`;
  const id = idIn(system, row);
  if (id === undefined) return undefined;
  if (system === 'moodle') return `${wordOf(row.name)}_${id}_assignsubmission_file_/feedback.html`;
  // A class of the first release kept the attachment's id only in the file's name.
  const inName = row.origin ? undefined : new RegExp(`_${id}_(\\d+)_`).exec(row.student.marked.file)?.[1];
  const attachment = row.origin?.attachmentId ?? inName;
  return attachment && `${wordOf(row.name)}_${id}_${attachment}_feedback.html`;
}

/** Each student's page in one zip, named so that a system's bulk upload matches it to them. */
export async function feedbackZip(
  state: ClassState,
  system: System | 'plain',
  pageOf: (student: ClassStudent) => string | Promise<string>,
  onProgress?: (done: number, all: number) => void | Promise<void>,
): Promise<Export<Uint8Array<ArrayBuffer>>> {
  const rows = rowsOf(state).filter(({ student }) => student.isRun);
  const own = new Set(system === 'plain' ? rows : byOwnToken(rows, (row) => idIn(system, row)).values());
  const paths = byOwnToken([...own], (row) => pathOf(system, row));
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [index, [path, { student }]] of [...paths].entries()) {
    const entry = Object.assign(new ZipDeflate(path), { mtime: '2000-01-01T00:00' });
    zip.add(entry);
    entry.push(strToU8((system === 'canvas' ? canvasHeading : '') + (await pageOf(student))), true);
    await onProgress?.(index + 1, paths.size);
  }
  zip.end();
  const content = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (content.set(chunk, at), at + chunk.length), 0);
  const sent = new Set(paths.values());
  const left = system === 'plain' ? [] : rows.filter((row) => !sent.has(row));
  const notes = noteOn('The download gives no way to match these, so send their feedback by hand', left);
  return exportOf(state, system === 'plain' ? 'feedback.zip' : `${system}-feedback.zip`, content, notes);
}
