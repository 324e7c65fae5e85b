import { InputError, type Problem } from '@tortile/core';
import { countOf } from '@tortile/engine';
import {
  type Assignment,
  Cancelled,
  type Draft,
  type Form,
  formOf,
  fromStoredFiles,
  Marker,
  type Path,
  type Review,
  reviewAssignment,
  type Rubric,
  setAnAssignment,
  type StoredFiles,
  teachersChecks,
  toStoredFiles,
  withValue,
} from '@tortile/marking';
import { type Program, sourceOf } from '@tortile/python';
import { Editor, notify } from '../../kit/index.ts';
import { loadAssignment } from '../../parts/marking/assignments.ts';
import { python } from '../../parts/python/loader.svelte.ts';

/** What one version of the draft made of its model and its starter. */
export interface Trial extends Review {
  readonly files: StoredFiles;
  readonly rubric: Rubric;
}

/** The text of a file, or nothing if it is not text. */
function textOf(bytes: Uint8Array | undefined): string | undefined {
  try {
    return bytes && (bytes.length === 0 ? '' : sourceOf(bytes));
  } catch {
    return undefined;
  }
}

function progressOf({ files }: Draft): string | undefined {
  const form = formOf(textOf(Object.values(fromStoredFiles(files.slice(0, 1)))[0]) ?? '');
  return form && countOf(form.criteria.flatMap(({ checks }) => checks).length, 'check');
}

/** The page's state around its draft: the form, its mistakes, and its last trial. */
export class Desk {
  readonly editor: Editor<Draft> = new Editor(setAnAssignment, { progress: progressOf });
  readonly stored: StoredFiles = $derived(this.editor.document.files);
  readonly files: Readonly<Record<string, Uint8Array>> = $derived(fromStoredFiles(this.stored));
  readonly main: string = $derived(this.stored.at(0)?.[0] ?? '');
  readonly yaml: string = $derived(this.textOf(this.main) ?? '');
  readonly form: Form | undefined = $derived(formOf(this.yaml));
  /** As it was last read with no mistake. */
  rubric: Rubric | undefined = $state.raw();
  problems: readonly Problem[] = $state.raw([]);
  trial: Trial | undefined = $state.raw();
  isTrying: boolean = $state(false);
  private isCancelled: boolean = false;

  /** The model, with every file that it might use. */
  get model(): Program | undefined {
    const main = this.form?.model;
    if (main === undefined || !(main in this.files)) return undefined;
    const files = Object.entries(this.files).filter(([name]) => name !== this.main && name !== teachersChecks);
    return { main, files: Object.fromEntries(files) };
  }

  /** The last trial, unless the draft has changed since. */
  get freshTrial(): Trial | undefined {
    return this.trial?.files === this.stored ? this.trial : undefined;
  }

  textOf(name: string): string | undefined {
    return textOf(this.files[name]);
  }

  /** Changes or adds files. */
  write(contents: Program['files']): void {
    const files = [...new Map([...this.stored, ...toStoredFiles(contents)])];
    const yaml = contents[this.main];
    const title = typeof yaml === 'string' ? formOf(yaml)?.title : undefined;
    this.editor.change({ files, ...(title !== undefined && { title }) });
  }

  edit(change: (yaml: string) => string): void {
    this.write({ [this.main]: change(this.yaml) });
  }

  /** Sets one key of the assignment file, or takes it out. */
  set(path: Path, value: unknown): void {
    this.edit((yaml) => withValue(yaml, path, value));
  }

  /** Takes something away, and offers to bring it back. */
  undoably(message: string, remove: () => void): void {
    const { editor } = this;
    const before = editor.document;
    remove();
    const after = editor.document;
    notify(message, {
      label: 'Undo',
      run: () => (editor.document === after ? editor.change(before) : editor.open(before)),
    });
  }

  /** Reads the draft, and does some work with it. Its mistakes are listed, and then this gives nothing. */
  async withAssignment<Value>(work: (assignment: Assignment) => Value | Promise<Value>): Promise<Value | undefined> {
    const { stored } = this;
    try {
      const assignment = await loadAssignment(this.files, this.main);
      if (stored === this.stored) Object.assign(this, { rubric: assignment.rubric, problems: [] });
      return await work(assignment);
    } catch (error) {
      if (!(error instanceof InputError) || error.problems.every(({ file }) => file === undefined)) throw error;
      if (stored === this.stored) this.problems = error.problems;
      return undefined;
    }
  }

  /** Marks the model and the starter. */
  async tryOut(): Promise<void> {
    const { stored: files } = this;
    const { opened } = this.editor;
    const isCancelled = (): boolean => this.isCancelled || opened !== this.editor.opened;
    Object.assign(this, { isTrying: true, isCancelled: false, trial: undefined });
    try {
      await this.withAssignment(async (assignment) => {
        const review = await reviewAssignment(new Marker(await python.sandbox(), assignment, { isCancelled }));
        if (!isCancelled()) this.trial = { ...review, files, rubric: assignment.rubric };
      });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      this.isTrying = false;
    }
  }

  cancel(): void {
    this.isCancelled = true;
  }
}
