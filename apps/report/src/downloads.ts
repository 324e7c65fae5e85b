import { type Decision, type MarkedStudent, marksCsv } from '@tortile/jigsaw/marking';
import { fileName } from '@tortile/read/escape';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { feedbackPage } from './pages.ts';

/** Finds what the marker has decided for a student's key. */
export type DecisionOf = (key: string) => Decision | undefined;

/** Its name is not marks.csv, which the command writes again on each run. */
export function marksFile(students: readonly MarkedStudent[], decisionOf: DecisionOf): File {
  return new File([marksCsv(students, decisionOf)], 'final-marks.csv', { type: 'text/csv' });
}

export function feedbackFile(student: MarkedStudent, decisionOf: DecisionOf): File {
  return new File([feedbackPage(student, decisionOf(student.key))], `${fileName(student.folder)}.html`, {
    type: 'text/html',
  });
}

/** A page for each student, in one zip. */
export async function feedbackZip(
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
    const file = feedbackFile(student, decisionOf);
    const entry = new ZipDeflate(file.name);
    zip.add(entry);
    entry.push(strToU8(await file.text()), true);
    onProgress(index + 1);
  }
  zip.end();
  return new File(chunks, 'feedback.zip', { type: 'application/zip' });
}
