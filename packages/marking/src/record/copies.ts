// A class as a file.
import { InputError } from '@tortile/core';
import { mostSaveBytes, openDocument, toSavedDocument } from '@tortile/engine';
import type { SentFile } from '@tortile/read/submissions';
import * as v from 'valibot';
import type { Submission } from '../download/index.ts';
import { entriesOfFirstForm, firstDecisionSchema } from './first-decisions.ts';
import { emptyRecord, mergeRecords } from './merge.ts';
import { describeOtherClass } from './other-class.ts';
import type { ClassState } from './state.ts';
import { markAClass } from './tool.ts';
import type { ClassRecord } from './types.ts';

const firstCopySchema = v.object({
  format: v.literal('tortile-marking'),
  decisions: v.array(v.tuple([v.string(), firstDecisionSchema])),
});

/** The text of a `.tortile.json` file, which the web app, the command and its report all open. */
export function saveRecord(record: ClassRecord): string {
  return `${JSON.stringify(toSavedDocument(markAClass, record))}\n`;
}

/** Whether some JSON says that it is a class, or a marker's decisions. */
export function isCopy(json: unknown): boolean {
  const { format, tool } = Object(json) as { format?: unknown; tool?: unknown };
  return format === 'tortile-marking' || (format === 'tortile-document' && tool === markAClass.id);
}

/** Whether a file among students' work is a saved class. Its start tells, since a browser renames a second download. */
export async function isSavedClass(file: SentFile): Promise<boolean> {
  if (!/\.json$/i.test(file.file) || file.size > mostSaveBytes) return false;
  // One that cannot be read is told of in its student's row.
  const bytes = await file.read().catch(() => new Uint8Array());
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  return start.includes('"tortile-document"') && start.includes(`"${markAClass.id}"`);
}

/** A marker's copy that lies in a folder of work is no student. Do not merge it unasked: anyone can put one there. */
export async function splitOffCopies(
  all: readonly Submission[],
): Promise<{ submissions: Submission[]; copies: string[] }> {
  const submissions: Submission[] = [];
  const copies: string[] = [];
  for (const submission of all) {
    const { identity, files } = submission;
    const isLoose = identity.origin?.scheme === 'file' && files.length === 1;
    if (isLoose && (await isSavedClass(files[0]))) copies.push(identity.file);
    else submissions.push(submission);
  }
  return { submissions, copies };
}

/** A saved class of any release. Throws an `InputError` that names the first thing wrong. */
export function openRecord(json: unknown): ClassRecord {
  return mergeRecords(emptyRecord, openDocument(markAClass, json));
}

/** The class in an `index.html` that the first release's command wrote, given the JSON that the page holds. */
export function openFirstReport(json: unknown): ClassRecord {
  const document = { ...Object(json), waiting: [], decisions: [] } as unknown;
  return openRecord({ format: 'tortile-document', version: 1, tool: markAClass.id, document });
}

/** What a marker's copy adds to a class. Throws an `InputError` if it is no copy, or is of another class. */
export function readCopy({ record }: Pick<ClassState, 'record'>, json: unknown): Partial<ClassRecord> {
  if (!isCopy(json)) throw new InputError('this is not a copy of a class. Choose the file that "Save a copy" gave.');
  if ((json as { format: string }).format === 'tortile-marking') {
    const first = v.safeParse(firstCopySchema, json);
    if (!first.success) throw new InputError('this copy of a marking is damaged. Save it again.');
    const decisions = new Map(first.output.decisions);
    const entries = entriesOfFirstForm(record, (key) => decisions.get(key));
    if (entries.length > 0 || decisions.size === 0) return { entries };
    throw new InputError('these marks are for nobody in this class. Add the students’ work first.');
  }
  const copy = openRecord(json);
  const reason = describeOtherClass(record, copy);
  if (reason) throw new InputError(`this copy does not belong to the class here: ${reason}.`);
  return { ...copy, title: record.title ?? copy.title };
}
