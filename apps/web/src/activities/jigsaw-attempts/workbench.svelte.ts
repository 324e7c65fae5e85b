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
import { decodeText } from '@tortile/read';
import { describeError, Editor, openSavedFile, readFile } from '../../kit/index.ts';

/** Sets to choose from: the course's, or a file's. */
export interface Shelf extends Pick<AttemptFile, 'sets' | 'lettering'> {
  readonly title: string;
  /** The name of the file, for messages. */
  readonly file?: string;
}

const course: Shelf = {
  title: 'The course’s sets',
  sets: courseAttempts.map((set) => ({ ...set, errors: [] })),
  lettering: builtInLettering,
};

const isSolution = ({ name }: AttemptSet): boolean => name.toLowerCase() === 'solution';

function firstToShow({ sets, drawn }: AttemptFile): AttemptSet {
  return sets.find(({ name }) => name === drawn.at(-1)) ?? sets.find((set) => !isSolution(set)) ?? sets[0];
}

function describeAll(problems: AttemptFile['warnings'], file?: string): string {
  const error = new InputError(problems.slice(0, 4));
  return problems.length === 0 ? '' : describeError(file === undefined ? error : error.inFile(file));
}

/** The page's state around its document: the sets on offer, and what is wrong with the text. */
export class Workbench {
  readonly editor: Editor<JigsawAttemptsDocument, HeldPiece> = new Editor(jigsawAttempts);
  error: string = $state('');
  warning: string = $state('');
  shelves: readonly Shelf[] = $state.raw([course]);
  chosen: AttemptSet | undefined = $state.raw();

  constructor() {
    // Only an edit made in the picture comes with a remark. It writes the text anew.
    this.editor.workspace.on('save', () => this.editor.remark && this.forgetText());
  }

  /** Starts afresh on a document from storage, a link or a file, whose text may have been left with errors. */
  reopen(): void {
    this.forget();
    this.read(this.editor.document.text);
  }

  show(placements: Attempt, lettering: Lettering = this.editor.document.lettering): void {
    this.forget();
    this.editor.change(jigsawAttempts.fieldsFor(placements, lettering));
  }

  choose({ lettering, file }: Shelf, set: AttemptSet): void {
    if (set.errors.length === 0) this.show(set.placements, lettering);
    this.error = describeAll(set.errors, file);
    this.chosen = set;
  }

  type(text: string): void {
    this.forget();
    const found = this.read(text);
    const fields = found && jigsawAttempts.fieldsFor(found.placements, found.lettering);
    if (text.length <= jigsawAttemptsLimits.bytes) this.editor.change({ ...fields, text });
  }

  async open(file: File): Promise<void> {
    const read = await readFile(file, { what: 'an attempt file', mostBytes: jigsawAttemptsLimits.bytes }, (bytes) => {
      const text = decodeText(bytes);
      return /^\s*\{\s*"format": ?"tortile-/.test(text) ? undefined : readAttempts(text);
    });
    if (!read) return openSavedFile(file);
    this.shelves = [{ ...read, title: file.name, file: file.name }, course];
    this.choose(this.shelves[0], firstToShow(read));
    this.warning = describeAll(this.remarksOn(read), file.name);
  }

  private forget(): void {
    this.editor.workspace.clearUi();
    this.forgetText();
  }

  private forgetText(): void {
    this.chosen = undefined;
    this.error = this.warning = '';
  }

  /** A file's warnings, and the errors of the sets that are not on show. */
  private remarksOn(file: AttemptFile): AttemptFile['warnings'] {
    const shown = firstToShow(file);
    return [...file.sets.flatMap((set) => (set === shown ? [] : set.errors)), ...file.warnings];
  }

  private read(text: string): { placements: Attempt; lettering: Lettering } | undefined {
    try {
      const file = readAttempts(text.trim() ? text : '[]');
      const set = firstToShow(file);
      if (file.sets.filter((other) => !isSolution(other)).length > 1) {
        this.shelves = [{ ...file, title: 'Your text' }, course];
        this.chosen = set;
      }
      this.warning = describeAll(this.remarksOn(file));
      this.error = describeAll(set.errors);
      return this.error ? undefined : { placements: set.placements, lettering: file.lettering };
    } catch (error) {
      this.error = describeError(error);
    }
  }
}
