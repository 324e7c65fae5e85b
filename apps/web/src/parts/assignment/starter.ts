import type { Assignment, Handout } from '@tortile/marking';
import { documentOf, type PythonDocument } from '@tortile/python-studio';

/** What a student begins with: the starter and the shared files. `task` is a handout, or a built-in assignment's name. */
export function starterDocument(assignment: Assignment, task: Handout | string): PythonDocument {
  const { template = '', templateName = 'main.py', given, rubric } = assignment;
  const main = templateName.replace(/\.ipynb$/i, '.py');
  return { ...documentOf({ ...given, [main]: template }, main), name: rubric.title.slice(0, 80), assignment: task };
}
