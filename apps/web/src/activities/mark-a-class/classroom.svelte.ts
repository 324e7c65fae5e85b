import { InputError } from '@tortile/core';
import { countOf } from '@tortile/engine';
import {
  type Assignment,
  assignmentAmong,
  candidatesOf,
  type Decision,
  describeDownload,
  describeMismatch,
  findSubmissions,
  fromStoredFiles,
  fromWaiting,
  markAClass,
  type MarkAClassDocument,
  markClass,
  type MarkedStudent,
  Marker,
  scoreOf,
  toStoredFiles,
  toWaiting,
  versionOf,
} from '@tortile/marking';
import { findStudents, isProgram, type SentFile, stemOf, unpack } from '@tortile/read/submissions';
import { ask, Editor, notify } from '../../kit/index.ts';
import { loadAssignment } from '../../parts/marking/assignments.ts';
import { python } from '../../parts/python/loader.svelte.ts';

/** What a teacher may set before choosing the class. */
export interface Settings extends Pick<MarkAClassDocument, 'template' | 'python'> {
  readonly assignment: NonNullable<MarkAClassDocument['assignment']>;
  readonly encoding?: string;
  readonly given: Readonly<Record<string, Uint8Array>>;
}

function sentFile(file: File): SentFile {
  const name = file.webkitRelativePath || file.name;
  const read = async (blob: Blob): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.arrayBuffer());
    } catch {
      throw new InputError({ file: name, message: 'this cannot be read. For a folder, use "Choose a folder".' });
    }
  };
  return {
    file: name,
    path: name.split('/'),
    size: file.size,
    read: () => read(file),
    readPart: (offset, length) => read(file.slice(offset, offset + length)),
  };
}

/** The assignment that a document or its settings name. */
export async function assignmentOf({
  assignment: source = [],
  template,
}: Pick<MarkAClassDocument, 'assignment' | 'template'>): Promise<Assignment> {
  const assignment = await (typeof source === 'string'
    ? loadAssignment(source)
    : loadAssignment(fromStoredFiles(source), source.at(0)?.[0]));
  return template === undefined ? assignment : { ...assignment, template };
}

/** Reads a teacher's own assignment, and gives the files that it uses, as a document holds them. */
export async function readOwnAssignment(chosen: readonly File[]): Promise<Settings['assignment']> {
  const { files, main } = await assignmentAmong(chosen.map(sentFile));
  const used = (await loadAssignment(files, main)).files;
  return toStoredFiles({ [main]: used[main], ...used });
}

function progressOf({ rubric, students, waiting, decisions }: MarkAClassDocument): string | undefined {
  const decided = new Map(decisions);
  const done = students.filter(
    (student) => rubric && scoreOf(rubric, student, decided.get(student.key)).waiting.length === 0,
  ).length;
  const all = Math.max(students.length, waiting.length);
  return all > 0 ? `${done} of ${countOf(all, 'student')} marked` : undefined;
}

/** The page's state around its document: the marking that is under way. */
export class Classroom {
  readonly editor: Editor<MarkAClassDocument> = new Editor(markAClass, { progress: progressOf });
  /** It changes for each run, so that a run which has been replaced can tell. */
  private run: { readonly waiting: MarkAClassDocument['waiting'] } | undefined = $state.raw();
  isReading: boolean = $state(false);

  get isMarking(): boolean {
    return this.run !== undefined && this.run.waiting === this.editor.document.waiting;
  }

  decisionOf(key: string): Decision | undefined {
    return this.editor.workspace.document.decisions.find(([other]) => other === key)?.[1];
  }

  decide(key: string, decision: Decision): void {
    const others = this.editor.workspace.document.decisions.filter(([other]) => other !== key);
    this.editor.change({ decisions: [...others, [key, decision]] });
  }

  /** Opens a download as a new entry, and marks it. The marker's work on files that have not changed comes along. */
  async open(files: readonly File[], { given, encoding, ...chosen }: Settings): Promise<void> {
    const earlier = this.editor.document;
    const { assignment: source, template, python: version } = earlier.assignment === undefined ? chosen : earlier;
    const settings = { assignment: source, template, python: version };
    const assignment = await assignmentOf(settings);
    const sent = files.map(sentFile);
    this.isReading = true;
    try {
      const found = await unpack(sent, { encoding });
      if (found.files.length === 0 && found.unread.length > 0)
        throw new InputError(found.unread.slice(0, 3).map(({ file, message }) => ({ file, message })));
      if (!found.files.some(({ file }) => isProgram(file)))
        throw new InputError(
          'there is no Python file here. Choose the zip of the class’s submissions, or their .py files.',
        );
      python.prepare();
      const submissions = await findSubmissions(await findStudents(found), { ...assignment, encoding });
      const mismatch = describeMismatch(assignment, submissions, typeof source === 'string' ? source : undefined);
      if (mismatch && (await ask('Another assignment?', mismatch, ['Go back', 'Mark it anyway'])) !== 'Mark it anyway')
        return;
      const waiting = await toWaiting(candidatesOf(submissions, given));
      const title = sent.every(({ path }) => path[0] === sent[0].path[0]) ? stemOf(sent[0].path[0]) : 'A class';
      this.editor.open({
        ...markAClass.initial,
        ...settings,
        rubric: assignment.rubric,
        title: title.slice(0, 60),
        waiting,
      });
      if (submissions.length > 1) notify(describeDownload(submissions));
    } finally {
      this.isReading = false;
    }
    await this.mark(earlier);
  }

  /** Marks the students who are still waiting. What still holds of an `earlier` class comes along. */
  async mark(earlier?: MarkAClassDocument): Promise<void> {
    const { document } = this.editor.workspace;
    const { waiting, students, python: version } = document;
    const decisions = new Map(earlier?.decisions);
    const results = new Map(earlier?.students.map((student) => [student.key, student]));
    const run = (this.run = { waiting });
    const isCancelled = (): boolean => this.run !== run || this.editor.workspace.document.waiting !== waiting;
    const order = new Map(waiting.map(({ identity }, index) => [identity.key, index]));
    const add = (student: MarkedStudent): void => {
      if (isCancelled()) return;
      const all = [...this.editor.workspace.document.students, student].sort(
        (a, b) => (order.get(a.key) ?? 0) - (order.get(b.key) ?? 0),
      );
      const decision = decisions.get(student.key);
      if (decision?.version === versionOf(student) && student.source !== '') this.decide(student.key, decision);
      this.editor.change({ students: all });
    };
    try {
      const left = waiting.filter(({ identity }) => !students.some(({ key }) => key === identity.key));
      const marker = new Marker(await python.sandbox(), await assignmentOf(document), { python: version, isCancelled });
      await markClass(marker, left.map(fromWaiting), add, (key) => results.get(key));
      if (!isCancelled()) this.editor.change({ waiting: [] });
    } finally {
      if (this.run === run) this.run = undefined;
    }
  }

  cancel(): void {
    this.run = undefined;
  }
}
