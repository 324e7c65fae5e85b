import { type SourceLine, toSavedDocument } from '@tortile/engine';
import type { Program } from '@tortile/python';
import { documentOf, pythonStudio } from '@tortile/python-studio';
import { route } from '../../kit/index.ts';

let wanted: SourceLine | undefined;

/** Opens a program in the Python studio as a new entry, with the cursor on a line. It is not run. Its seed is the one that marking uses. */
export function openInPythonStudio({ main, files }: Program, place?: { file?: string; line: number }): void {
  const document = { ...documentOf(files, main), seed: 0 };
  wanted = place && { file: place.file ?? main, line: place.line };
  route.open(pythonStudio.id, toSavedDocument(pythonStudio, document));
}

/** The line that the studio was opened for, once. */
export function takeWantedLine(): SourceLine | undefined {
  const line = wanted;
  wanted = undefined;
  return line;
}
