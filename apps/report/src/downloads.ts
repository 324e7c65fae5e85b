import { type DecisionOf, type MarkedStudent, marksCsv, type Rubric } from '@tortile/marking';
import { fileName } from '@tortile/read/escape';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { pageFor } from './pages.ts';

/** Its name is not marks.csv, which the command writes again on each run. */
export function marksFile(rubric: Rubric, students: readonly MarkedStudent[], decisionOf: DecisionOf): File {
  return new File([marksCsv(rubric, students, decisionOf)], 'final-marks.csv', { type: 'text/csv' });
}

export function feedbackFile(rubric: Rubric, student: MarkedStudent, decisionOf: DecisionOf): File {
  return new File([pageFor(rubric, student, decisionOf(student.key))], `${fileName(student.folder)}.html`, {
    type: 'text/html',
  });
}

/** A page for each student, in one zip. */
export async function feedbackZip(
  rubric: Rubric,
  students: readonly MarkedStudent[],
  decisionOf: DecisionOf,
  onProgress: (done: number) => void,
): Promise<File> {
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const [index, student] of students.entries()) {
    const file = feedbackFile(rubric, student, decisionOf);
    const entry = new ZipDeflate(file.name);
    zip.add(entry);
    entry.push(strToU8(await file.text()), true);
    onProgress(index + 1);
  }
  zip.end();
  return new File(chunks, 'feedback.zip', { type: 'application/zip' });
}
