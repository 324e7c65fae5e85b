import { toSavedDocument } from '@tortile/engine';
import { markAClass, type StoredFiles } from '@tortile/marking';
import { route } from '../../kit/index.ts';

let wanted: StoredFiles | undefined;

/** Opens Mark a class with no class yet, and an assignment chosen. The first file is the assignment itself. */
export function openClassFor(assignment: StoredFiles): void {
  wanted = assignment;
  route.open(markAClass.id, toSavedDocument(markAClass, markAClass.initial));
}

/** The assignment that Mark a class was opened for, once. */
export function takeWantedAssignment(): StoredFiles | undefined {
  const assignment = wanted;
  wanted = undefined;
  return assignment;
}
