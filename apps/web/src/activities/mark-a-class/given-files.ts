// What may be dropped on an open class, besides work.
import { countOf, mostSaveBytes } from '@tortile/engine';
import {
  classOf,
  type ClassState,
  ColumnNeeded,
  describeOtherClass,
  type Export,
  fillGradebook,
  isCopy,
  isSavedClass,
  mostGradebookBytes,
  openRecord,
  readCopy,
} from '@tortile/marking';
import { readJson } from '@tortile/read';
import { ask, download, notify, openSavedFile, readFile } from '../../kit/index.ts';
import { sentFile } from '../../parts/marking/sent-file.ts';
import type { ClassEditor } from './class-editor.svelte.ts';

/** Merges another marker's copy of the open class. Any other saved file opens by itself. */
export async function mergeCopy(editor: ClassEditor, file: File): Promise<void> {
  const isOpen = editor.record.versions.length > 0;
  if (!isOpen && !(await isSavedClass(sentFile(file)))) return openSavedFile(file);
  const { json, copy } = await readFile(file, { what: 'a saved file', mostBytes: mostSaveBytes }, (bytes) => {
    const json = readJson(bytes);
    if (!isCopy(json)) return {};
    const whole = 'document' in Object(json) ? openRecord(json) : undefined;
    return whole && (!isOpen || describeOtherClass(editor.record, whole)) ? { json } : { copy: readCopy(editor, json) };
  });
  // What was dropped with a class joins it, and so must wait until it is open.
  if (!copy) return json ? editor.autosave.receive({ json }) : openSavedFile(file);
  const before = editor.record.entries.length;
  editor.add(copy);
  const { conflicts } = classOf(editor.record);
  const left = conflicts.length > 0 ? ` Markers disagree in ${countOf(conflicts.length, 'place')}.` : '';
  notify(`Merged ${countOf(editor.record.entries.length - before, 'new decision')} into this class.${left}`);
}

/** The saved classes that were given by themselves. One in a folder may be anybody's. */
export async function copiesAmong(files: readonly File[]): Promise<File[]> {
  const copies: File[] = [];
  for (const file of files) if (!file.webkitRelativePath && (await isSavedClass(sentFile(file)))) copies.push(file);
  return copies;
}

/** Gives back a gradebook that Canvas or Moodle exported, filled in. */
export async function fillExported(marked: ClassState, file: File): Promise<void> {
  const kind = { what: 'a gradebook', mostBytes: mostGradebookBytes };
  const filled = await readFile(file, kind, async (bytes): Promise<Export | undefined> => {
    try {
      return fillGradebook(marked, bytes);
    } catch (error) {
      if (!(error instanceof ColumnNeeded)) throw error;
      const column = await ask('Which column?', 'Choose the column that takes these marks.', error.columns);
      return column === undefined ? undefined : fillGradebook(marked, bytes, { column });
    }
  });
  if (!filled) return;
  if (
    filled.notes.length > 0 &&
    (await ask('Before you import it', filled.notes.join(' '), ['Download'])) === undefined
  )
    return;
  download(filled.name, filled.content, 'text/csv');
}
