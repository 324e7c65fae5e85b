import { InputError } from '@tortile/core';
import {
  type Attempt,
  type JigsawAttemptsDocument,
  type AttemptFile,
  type AttemptSet,
  builtInLettering,
  courseAttempts,
  type HeldPiece,
  jigsawAttempts,
  type Lettering,
  jigsawAttemptsLimits,
  readAttempts,
} from '@tortile/jigsaw';
import { chooseMain, sourceOf } from '@tortile/python';
import { describeError, Editor, notify, openSavedFile, readFile } from '../../kit/index.ts';

/** Sets to choose from: the course's, a file's, or those that were typed. */
export interface Shelf extends Pick<AttemptFile, 'sets' | 'lettering'> {
  readonly id: 'course' | 'file' | 'text';
  readonly title: string;
}

type SourceFile = NonNullable<JigsawAttemptsDocument['file']>;

const course: Shelf = {
  id: 'course',
  title: 'The course’s sets',
  sets: courseAttempts.map((set) => ({ ...set, errors: [] })),
  lettering: builtInLettering,
};
const kind = { what: 'an attempt file', mostBytes: jigsawAttemptsLimits.bytes };

const isSolution = ({ name }: AttemptSet): boolean => name.toLowerCase() === 'solution';

/** Whether a file draws its own jigsaw. */
export const isProgram = (file: SourceFile | undefined): file is SourceFile =>
  /^[ \t]*def[ \t]+draw_attempt\b/m.test(file?.text ?? '');

function firstToShow({ sets, drawn }: AttemptFile): AttemptSet {
  return sets.find(({ name }) => name === drawn.at(-1)) ?? sets.find((set) => !isSolution(set)) ?? sets[0];
}

function describeAll(problems: AttemptFile['warnings'], file?: string): string {
  const error = new InputError(problems.slice(0, 4));
  return problems.length === 0 ? '' : describeError(file === undefined ? error : error.inFile(file));
}

/** A program may have its lists in a helper, or none yet. The course's then stand in. */
function listsOf(file: SourceFile): AttemptFile {
  try {
    return readAttempts(file.text);
  } catch (error) {
    if (!isProgram(file)) throw error;
    return { ...course, drawn: ['attempt_28'], warnings: [] };
  }
}

/** A mistyped set shows as it was written, ready to mend, beside what can be read of it. */
function fieldsOf(
  { placements, draft, lettering: own }: AttemptSet,
  lettering: Lettering,
): Partial<JigsawAttemptsDocument> {
  return jigsawAttempts.fieldsFor(draft?.placements ?? placements, own ?? lettering, draft?.text);
}

function remarksOn(file: AttemptFile, shown?: AttemptSet): AttemptFile['warnings'] {
  return [...file.sets.flatMap((set) => (set === shown ? [] : set.errors)), ...file.warnings];
}

/** The page's state around its document: the sets on offer, and what is wrong with the text. */
export class Workbench {
  readonly editor: Editor<JigsawAttemptsDocument, HeldPiece> = new Editor(jigsawAttempts);
  readonly file: SourceFile | undefined = $derived(this.editor.document.file);
  private readonly text: string = $derived(this.editor.document.text);
  /** Typed text with several sets. It stays on offer while one of them is on show. */
  private typed: Shelf | undefined = $state.raw();
  /** The last text that a button or the Set box gave. It is nobody's work. */
  private lastShown: string | undefined;

  private readonly lists: AttemptFile | undefined = $derived.by(() => {
    try {
      return this.file && listsOf(this.file);
    } catch {
      // Only a damaged document has a file that cannot be read.
      return undefined;
    }
  });

  readonly shelves: readonly Shelf[] = $derived([
    ...(this.typed ? [this.typed] : []),
    ...(this.file && this.lists ? [{ ...this.lists, id: 'file', title: this.file.name } as const] : []),
    course,
  ]);

  /** The set that the list came from, even after an edit. */
  readonly chosen: { shelf: Shelf; set: AttemptSet; isEdited: boolean } | undefined = $derived.by(() => {
    const { origin } = this.editor.document;
    const shelf = this.shelves.find(({ id }) => id === origin?.shelf);
    const set = shelf?.sets.find(({ name }) => name === origin?.set);
    return shelf && set && { shelf, set, isEdited: fieldsOf(set, shelf.lettering).text !== this.text };
  });

  private readonly reading: { error: string; warning: string } = $derived.by(() => {
    try {
      const read = readAttempts(this.text.trim() ? this.text : '[]');
      const set = firstToShow(read);
      return { error: describeAll(set.errors), warning: describeAll(remarksOn(read, set)) };
    } catch (error) {
      return { error: describeError(error), warning: '' };
    }
  });

  get error(): string {
    return this.reading.error;
  }

  get warning(): string {
    const isOfFile = this.lists && this.chosen?.shelf.id === 'file';
    return this.reading.warning || (isOfFile ? describeAll(remarksOn(this.lists), this.file?.name) : '');
  }

  /** What a picture of the list is saved as. */
  get fileName(): string {
    return this.chosen ? `${this.chosen.set.name}${this.chosen.isEdited ? '-edited' : ''}` : 'attempt';
  }

  /** Starts afresh on a document from storage, a link or a file. */
  reopen(): void {
    this.typed = undefined;
    this.readTyped(this.editor.document.text);
  }

  show(placements: Attempt): void {
    this.replace(jigsawAttempts.fieldsFor(placements, this.editor.document.lettering));
  }

  choose({ id, lettering }: Shelf, set: AttemptSet): void {
    this.replace({ ...fieldsOf(set, lettering), origin: { shelf: id, set: set.name } });
  }

  type(text: string): void {
    this.editor.workspace.clearUi();
    if (text.length <= jigsawAttemptsLimits.bytes) this.editor.change({ ...this.readTyped(text), text });
  }

  /** Opens a file as a new entry, and gives it. Of several, the others are the helpers of the one that draws a jigsaw. */
  async open(files: readonly File[]): Promise<SourceFile | undefined> {
    const texts: SourceFile[] = [];
    for (const file of files.filter(({ type }) => files.length === 1 || !type.startsWith('image/')).slice(0, 20))
      texts.push({ name: file.name.replace(/\.ipynb$/i, '.py'), text: await readFile(file, kind, sourceOf) });
    const main = chooseMain(texts.filter(isProgram))?.main ?? texts.at(0);
    if (!main || /^\s*\{\s*"format": ?"tortile-/.test(main.text)) return void (await openSavedFile(files[0]));
    try {
      const lists = listsOf(main);
      const set = firstToShow(lists);
      const file = { ...main, helpers: texts.filter((other) => other !== main) };
      const origin = { shelf: 'file', set: set.name } as const;
      this.editor.open({
        ...this.editor.document,
        ...fieldsOf(set, lists.lettering),
        title: main.name.slice(0, 60),
        file,
        origin,
      });
      return file;
    } catch (error) {
      throw error instanceof InputError ? error.inFile(main.name) : error;
    }
  }

  /** Replaces the list. One that a person has typed or changed can be had back. */
  private replace(fields: Partial<JigsawAttemptsDocument>): void {
    const { text, placements, lettering, origin } = this.editor.document;
    const opened = this.editor.opened;
    const isOwnWork =
      (this.chosen?.isEdited ?? text !== jigsawAttempts.initial.text) &&
      placements.length + Number(this.error !== '') > 0;
    this.editor.workspace.clearUi();
    this.editor.change(fields);
    const undo = (): unknown =>
      opened === this.editor.opened && this.editor.change({ text, placements, lettering, origin });
    if (isOwnWork && text !== fields.text && text !== this.lastShown)
      notify('Your list was replaced.', { label: 'Undo', run: undo });
    this.lastShown = fields.text;
  }

  /** The fields that a text gives, unless it has errors: then the last good picture stays. */
  private readTyped(text: string): Partial<JigsawAttemptsDocument> {
    try {
      const file = readAttempts(text.trim() ? text : '[]');
      const set = firstToShow(file);
      const hasSeveral = file.sets.filter((other) => !isSolution(other)).length > 1;
      if (hasSeveral) this.typed = { ...file, id: 'text', title: 'Your text' };
      return {
        ...(set.errors.length === 0 && fieldsOf(set, file.lettering)),
        ...(hasSeveral && { origin: { shelf: 'text', set: set.name } }),
      };
    } catch {
      // `reading` shows the error.
      return {};
    }
  }
}
