import { toSavedDocument } from '@tortile/engine';
import { type PythonDocument, pythonStudio } from '@tortile/python-studio';
import { route } from '../../kit/index.ts';

let isCheckWanted = false;

/** Opens a program that has an assignment in the Python studio, as a new entry. */
export function openTask(document: PythonDocument, { check = false }: { check?: boolean } = {}): void {
  isCheckWanted = check;
  route.open(pythonStudio.id, toSavedDocument(pythonStudio, document));
}

/** Whether the person asked for a check as they opened the studio, once. */
export function takeWantedCheck(): boolean {
  const isWanted = isCheckWanted;
  isCheckWanted = false;
  return isWanted;
}
