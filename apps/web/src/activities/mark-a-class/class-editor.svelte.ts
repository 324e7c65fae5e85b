import { countOf, toSavedDocument } from '@tortile/engine';
import { classOf, type ClassRecord, type ClassStore, markAClass, mergeRecords, studentAlone } from '@tortile/marking';
import { Editor, type Shareable } from '../../kit/index.ts';

const shownKey = 'tortile-class-shown';

function progressOf(record: ClassRecord): string | undefined {
  const { students } = classOf(record);
  const done = students.filter(({ isComplete }) => isComplete).length;
  return students.length > 0 ? `${done} of ${countOf(students.length, 'student')} marked` : undefined;
}

/** It is the tab's own, so that two tabs can show two students. A browser that refuses only forgets the place. */
function withTabStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A class in the library. Two tabs may mark it at once, and their work is merged. */
export class ClassEditor extends Editor<ClassRecord> implements ClassStore {
  /** The key of the student on show. */
  shown: string | undefined = $state();

  constructor() {
    super(markAClass, { progress: progressOf, merge: mergeRecords });
  }

  get record(): ClassRecord {
    return this.workspace.document;
  }

  subscribe(listener: (record: ClassRecord) => void): () => void {
    listener(this.record);
    return this.workspace.on('change', () => listener(this.record));
  }

  add(part: Partial<ClassRecord>): void {
    const merged = mergeRecords(this.record, part);
    if (merged !== this.record) this.document = merged;
  }

  show(key: string | undefined): void {
    this.shown = key;
    withTabStorage((storage) => storage.setItem(`${shownKey}:${this.record.ids[0]}`, key ?? ''));
  }

  override adopt(record: ClassRecord): void {
    const isSameClass = record.ids.some((id) => this.record.ids.includes(id));
    super.adopt(record);
    if (!isSameClass)
      this.shown = withTabStorage((storage) => storage.getItem(`${shownKey}:${record.ids[0]}`)) || undefined;
  }

  /** On a student's page, a link is to that student and nobody else. */
  override shareable(): Shareable[] {
    const marked = classOf(this.record);
    const student = this.shown === undefined ? undefined : marked.student(this.shown);
    if (!student) {
      const note = 'The link holds every student’s name, work and marks, and the assignment. Give it only to a marker.';
      return [{ name: 'The whole class', stored: this.stored(), ...(marked.students.length > 0 && { note }) }];
    }
    const { name } = student.marked;
    const note = `The link holds the work and marks of ${name}, and nothing of anyone else.`;
    return [{ name, stored: toSavedDocument(markAClass, studentAlone(marked, student)), note }];
  }
}
