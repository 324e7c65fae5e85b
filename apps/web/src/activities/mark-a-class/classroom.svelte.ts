import { InputError } from '@tortile/core';
import {
  additionOf,
  arrivalsOf,
  type Assignment,
  Cancelled,
  candidatesOf,
  describeDownload,
  describeMismatch,
  describeOtherClass,
  emptyRecord,
  encodingOf,
  findSubmissions,
  fromStoredFiles,
  markAClass,
  Marker,
  runStudent,
  schemeOf,
  type Setting,
  settingFor,
  settingOf,
  splitOffCopies,
  stillToRun,
  type Submission,
  toStoredFiles,
} from '@tortile/marking';
import { describeEncoding } from '@tortile/read/decode';
import { findStudents, isProgram, type Scheme, type SentFile, stemOf, unpack } from '@tortile/read/submissions';
import pMap from 'p-map';
import { ask, notify } from '../../kit/index.ts';
import { sentFile } from '../../parts/marking/sent-file.ts';
import { python } from '../../parts/python/loader.svelte.ts';
import { ClassEditor } from './class-editor.svelte.ts';
import { assignmentOf, type Settings } from './settings.ts';

/** A document may hold 100 MB, and the results need room too. */
const mostProgramBytes = 40_000_000;

type Chosen = Omit<Setting, 'rubric'>;

async function read(chosen: Chosen): Promise<{ assignment: Assignment; setting: Setting; name?: string }> {
  const assignment = await assignmentOf(chosen);
  const name = typeof chosen.assignment === 'string' ? chosen.assignment : undefined;
  return { assignment, name, setting: settingFor(assignment, { ...chosen, name }) };
}

async function submissionsIn(
  sent: readonly SentFile[],
  wanted: Assignment,
  known?: Scheme,
  encoding?: string,
): Promise<{ submissions: Submission[]; notes: string[]; guess?: { file: string; encoding: string } }> {
  const found = await unpack(sent, { encoding });
  if (found.files.length === 0 && found.unread.length > 0)
    throw new InputError(found.unread.slice(0, 3).map(({ file, message }) => ({ file, message })));
  if (!found.files.some(({ file }) => isProgram(file)))
    throw new InputError(
      'there is no Python file here. Choose the zip of the class’s submissions, or their .py files.',
    );
  python.prepare();
  const all = await findSubmissions(await findStudents(found, known), { ...wanted, encoding });
  const { submissions, copies } = await splitOffCopies(all);
  const notes = [
    ...(submissions.length > 1 ? [describeDownload(submissions)] : []),
    ...copies.slice(0, 1).map((file) => `${file} is a copy of a class. To merge it, drop it by itself.`),
  ];
  return { submissions, notes, guess: found.guesses?.at(0) };
}

/** The page's state around its class: the reading and the running that are under way. */
export class Classroom {
  readonly editor: ClassEditor = new ClassEditor();
  /** It changes for each run, so that a run which has been replaced can tell. */
  private run: { readonly entry: string | undefined } | undefined = $state.raw();
  private lastRead: { readonly entry: string | undefined; readonly notes: string } | undefined = $state.raw();
  isReading: boolean = $state(false);

  /** How the work that was just added to the open class was read. */
  get notes(): string {
    return this.lastRead?.entry === this.editor.autosave.key ? (this.lastRead?.notes ?? '') : '';
  }

  get isMarking(): boolean {
    return this.run !== undefined && this.run.entry === this.editor.autosave.key;
  }

  /** Merges work into the open class, or starts one with the `settings`. Then it runs what is new. */
  async add(files: readonly File[], { given, encoding: wanted, ...settings }: Settings): Promise<void> {
    const { editor } = this;
    const entry = editor.autosave.key;
    const isOpen = editor.record.versions.length > 0;
    const chosen = isOpen ? this.chosen() : { ...settings, given: toStoredFiles(given) };
    const { assignment, setting, name } = await read(chosen);
    const encoding = isOpen ? encodingOf(editor.record) : wanted;
    const sent = files.map(sentFile);
    this.isReading = true;
    try {
      const { submissions, notes, guess } = await submissionsIn(sent, assignment, schemeOf(editor.record), encoding);
      const mismatch = describeMismatch(assignment, submissions, name);
      if (mismatch && (await ask('Another assignment?', mismatch, ['Go back', 'Mark it anyway'])) !== 'Mark it anyway')
        return;
      const candidates = candidatesOf(submissions, fromStoredFiles(setting.given ?? []));
      const arrivals = await arrivalsOf(candidates, { given: setting.given, mostBytes: mostProgramBytes });
      const isThisClass = isOpen && entry === editor.autosave.key;
      const reason = describeOtherClass(editor.record, additionOf(editor.record, setting, arrivals), arrivals.length);
      const choices = ['Mark it as another', 'Add it to this class'] as const;
      const [another, same] = choices;
      const question = `This does not look like work for the open class: ${reason}.`;
      const answer = !isThisClass ? another : reason ? await ask('Another class?', question, choices) : same;
      const title = sent.every(({ path }) => path[0] === sent[0].path[0]) ? stemOf(sent[0].path[0]) : 'A class';
      if (answer === same) editor.add(additionOf(editor.record, setting, arrivals));
      else if (answer === another) editor.open(additionOf(emptyRecord, setting, arrivals, title.slice(0, 60)));
      else return;
      this.lastRead = { entry: editor.autosave.key, notes: notes.join(' ') };
      if (guess)
        notify(
          `The names in ${guess.file} are not Unicode, and were read as ${describeEncoding(guess.encoding)}. Options has others.`,
          { label: 'Start again', run: () => this.startAnother() },
        );
    } finally {
      this.isReading = false;
    }
    await this.mark();
  }

  /** Marks the open class by a teacher's assignment as it now is. Only the checks that have changed are run. */
  async changeAssignment(source: Settings['assignment']): Promise<void> {
    const { record } = this.editor;
    const { setting } = await read({ ...settingOf(record), assignment: source, template: undefined });
    const reason = describeOtherClass(record, additionOf(record, setting, []));
    if (reason) throw new InputError(`this does not fit the open class: ${reason}. Choose "Another class" first.`);
    this.editor.add(additionOf(this.editor.record, setting, []));
    await this.mark();
  }

  /** Runs the students who are still to run. Each result is kept as it comes. */
  async mark(): Promise<void> {
    const { editor } = this;
    const run = (this.run = { entry: editor.autosave.key });
    const isCancelled = (): boolean => this.run !== run || editor.autosave.key !== run.entry;
    try {
      const { assignment, setting } = await read(this.chosen());
      const marker = new Marker(await python.sandbox(), assignment, { python: setting.python, isCancelled });
      if (isCancelled()) return;
      editor.add(additionOf(editor.record, setting, []));
      const { record } = editor;
      const runOne = async (student: Parameters<typeof runStudent>[2]): Promise<void> => {
        const result = await runStudent(marker, record, student);
        if (result && editor.autosave.key === run.entry) editor.add({ results: [result] });
      };
      await pMap(stillToRun(record), runOne, { concurrency: marker.atOnce });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      if (this.run === run) this.run = undefined;
    }
  }

  /** Goes back to the first page. The open class stays in the library. */
  startAnother(): void {
    this.editor.open(markAClass.initial, { isExample: true });
  }

  cancel(): void {
    this.run = undefined;
  }

  private chosen(): Chosen {
    const setting = settingOf(this.editor.record);
    if (setting.assignment !== undefined) return setting;
    throw new InputError('this is one student’s link, without the assignment. Choose "Another class" first.');
  }
}
