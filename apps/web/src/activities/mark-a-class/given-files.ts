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
  mostGradebookBytes,
  openRecord,
  readCopy,
} from '@tortile/marking';
import { readJson } from '@tortile/read';
import { ask, download, notify, openSavedFile, readFile } from '../../kit/index.ts';
import type { ClassEditor } from './class-editor.svelte.ts';

/** Merges another marker's copy of the open class. Any other saved file opens by itself. */
export async function mergeCopy(editor: ClassEditor, file: File): Promise<void> {
  if (editor.record.versions.length === 0) return openSavedFile(file);
  const copy = await readFile(file, { what: 'a saved file', mostBytes: mostSaveBytes }, (bytes) => {
    const json = readJson(bytes);
    const isOther = (): boolean => 'document' in Object(json) && !!describeOtherClass(editor.record, openRecord(json));
    return isCopy(json) && !isOther() ? readCopy(editor, json) : undefined;
  });
  if (!copy) return openSavedFile(file);
  const before = editor.record.entries.length;
  editor.add(copy);
  const { conflicts } = classOf(editor.record);
  const left = conflicts.length > 0 ? ` Markers disagree in ${countOf(conflicts.length, 'place')}.` : '';
  notify(`Merged ${countOf(editor.record.entries.length - before, 'new decision')} into this class.${left}`);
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
