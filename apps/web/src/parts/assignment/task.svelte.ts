import {
  type Assignment,
  Cancelled,
  type LackingFunction,
  lackingFunctions,
  Marker,
  type Marking,
  readHandout,
} from '@tortile/marking';
import { programOf, type PythonDocument } from '@tortile/python-studio';
import { loadAssignment } from '../marking/assignments.ts';
import { checkSets } from '../marking/check-sets.ts';
import { python } from '../python/loader.svelte.ts';

/** What came of checking one version of a program. */
export interface Checked {
  readonly document: PythonDocument;
  readonly marking: Marking;
  readonly lacking: readonly LackingFunction[];
}

/** An assignment that a student is doing, and the last check of their work. */
export class Task {
  readonly assignment: Assignment;
  /** How many of its checks only the teacher has. */
  readonly withheld: number;
  checked: Checked | undefined = $state.raw();
  isChecking: boolean = $state(false);
  private marker: Marker | undefined;
  private isCancelled: boolean = false;

  private constructor(assignment: Assignment, withheld: number) {
    this.assignment = assignment;
    this.withheld = withheld;
  }

  /** Reads a document's `assignment`, and runs nothing. */
  static async of(stored: NonNullable<PythonDocument['assignment']>): Promise<Task> {
    if (typeof stored === 'string') return new Task(await loadAssignment(stored), 0);
    const { assignment, withheld } = await readHandout(stored, checkSets);
    return new Task(assignment, withheld);
  }

  async check(document: PythonDocument): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    this.isCancelled = false;
    try {
      const program = programOf(document);
      this.marker ??= new Marker(await python.sandbox(), this.assignment, { isCancelled: () => this.isCancelled });
      const marking = await this.marker.mark(program, this.checked?.marking);
      this.checked = { document, marking, lacking: lackingFunctions(program, this.assignment.defines) };
    } catch (error) {
      // A marker keeps a failure to prepare its checks.
      this.marker = undefined;
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      this.isChecking = false;
    }
  }

  cancel(): void {
    this.isCancelled = true;
  }
}
