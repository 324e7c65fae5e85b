import { basename, resolve } from 'node:path';
import { InputError } from '@tortile/core';
import {
  additionOf,
  type Arrival,
  arrivalsOf,
  type Assignment,
  candidatesOf,
  classOf,
  type ClassRecord,
  type ClassState,
  describeMismatch,
  describeOtherClass,
  emptyRecord,
  encodingOf,
  type Enrolment,
  fromStoredFiles,
  Marker,
  mergeRecords,
  readCopy,
  rosterOf,
  runStudent,
  schemeOf,
  type Setting,
  settingFor,
  settingOf,
  stillToRun,
  toStoredFiles,
} from '@tortile/marking';
import { mostSourceBytes, sourceOf } from '@tortile/python';
import { terminalLine } from '@tortile/read';
import { keepEncoding, readInput } from '../input.ts';
import { runBatch } from '../python/batch.ts';
import { runOptionsOf } from '../python/options.ts';
import { readExtraFiles } from '../python/programs.ts';
import { withSandbox } from '../python/sandbox.ts';
import { reportFailure, tell, warn } from '../terminal.ts';
import { ReportFolder } from './folder.ts';
import { type Copy, readCopies, readWork } from './intake.ts';
import { loadAssignment, type LoadedAssignment } from './load.ts';
import type { MarkFlags } from './options.ts';
import { printClass } from './print.ts';
import { checkSendingBack, sendBack } from './send-back.ts';

declare const TORTILE_VERSION: string;

/** The record is one JSON text, and Node's longest is 512 MB. */
const mostProgramBytes = 200_000_000;

/** What the flags say, and else what the class was marked with: a late student must not meet other conditions. */
async function settle(
  { assignment: read, name }: LoadedAssignment,
  flags: MarkFlags,
  earlier: Setting,
): Promise<{ assignment: Assignment; setting: Setting }> {
  const kind = { what: 'a template', mostBytes: mostSourceBytes };
  const template =
    flags.template === undefined ? earlier.template : await readInput(flags.template, kind, (bytes) => sourceOf(bytes));
  const assignment =
    template === undefined ? read : { ...read, template, templateName: read.templateName ?? 'template.py' };
  const given = toStoredFiles({ ...fromStoredFiles(earlier.given ?? []), ...(await readExtraFiles(flags.with ?? [])) });
  const python = runOptionsOf(flags).python ?? earlier.python;
  return { assignment, setting: settingFor(assignment, { name, template, python, given }) };
}

function withCopies(record: ClassRecord, copies: readonly Copy[]): { record: ClassRecord; versions: string[] } {
  const versions: string[] = [];
  for (const { file, json } of copies) {
    try {
      const copy = readCopy({ record }, json);
      record = mergeRecords(record, copy);
      versions.push(...(copy.versions ?? []).map(({ id }) => id));
      versions.push(...(copy.entries ?? []).flatMap((entry) => ('version' in entry ? entry.version : [])));
    } catch (error) {
      throw error instanceof InputError ? error.inFile(file) : error;
    }
  }
  return { record, versions };
}

function withWork(
  record: ClassRecord,
  added: ClassRecord,
  arrivals: readonly Arrival[],
  flags: MarkFlags,
): ClassRecord {
  const reason = flags.sameClass ? undefined : describeOtherClass(record, added, arrivals.length);
  if (!reason) return mergeRecords(record, added);
  const message = `this holds another class: ${reason}. Give -o a new folder, or add --same-class to merge the two.`;
  throw new InputError({ file: flags.output, message });
}

function keepFinished(folder: ReportFolder): void {
  try {
    const { students } = folder.writeClass();
    const kept = `${students.filter(({ isRun }) => isRun).length} of ${students.length}`;
    tell(`Stopped. ${kept} students are run, and kept in ${terminalLine(folder.path)}. Run it again for the rest.`);
  } catch (error) {
    reportFailure(error);
  }
}

export async function mark(
  source: Parameters<typeof loadAssignment>[0],
  allPaths: readonly string[],
  flags: MarkFlags,
): Promise<void> {
  checkSendingBack(flags);
  const loaded = await loadAssignment(source);
  const folder = flags.output === undefined ? undefined : new ReportFolder(flags.output, allPaths);
  const isResumed = allPaths.length === 0;
  if (isResumed && !folder?.record.versions.length)
    throw new InputError('give the submissions to mark, or -o and a folder that holds a class.');
  const copies = await readCopies(allPaths);
  const paths = allPaths.filter((path) => !copies.some(({ file }) => file === path));
  // A class of the first release's decisions needs its students, and any other copy may bring the class's settings.
  const isWhole = ({ json }: Copy): boolean => 'document' in Object(json);
  const before = withCopies(folder?.record ?? emptyRecord, copies.filter(isWhole));
  const { assignment, setting } = await settle(loaded, flags, settingOf(before.record));

  const own = [...loaded.paths, ...[flags.template, flags.gradebook].filter((file) => file !== undefined)];
  keepEncoding(encodingOf(before.record));
  const { submissions, given } = await readWork(paths, flags, own, assignment, schemeOf(before.record));
  const mismatch = describeMismatch(assignment, submissions, loaded.name);
  if (mismatch) warn(mismatch);
  const candidates = candidatesOf(submissions, { ...fromStoredFiles(setting.given ?? []), ...given });
  const arrivals = await arrivalsOf(candidates, { given: setting.given, mostBytes: mostProgramBytes });
  if (!isResumed && arrivals.length + copies.length === 0) return printClass(classOf(emptyRecord), [], flags);
  const title = paths.length === 1 ? basename(resolve(paths[0])) : assignment.rubric.title;
  const grown = withWork(before.record, additionOf(before.record, setting, arrivals, title), arrivals, flags);
  const after = withCopies(
    grown,
    copies.filter((copy) => !isWhole(copy)),
  );
  let { record } = after;

  const hasOneOf = (ids: readonly string[]): ((student: Enrolment) => boolean) => {
    const wanted = new Set(ids);
    return ({ versions }) => versions.some(({ id }) => wanted.has(id));
  };
  const sent = arrivals.map(({ id }) => id);
  const [isSent, pending] = [hasOneOf(sent), new Set(stillToRun(record))];
  const toRun = rosterOf(record).filter((student) => isSent(student) || pending.has(student));
  const stop = (): void => folder && keepFinished(folder);
  folder?.begin(record);
  process.once('exit', stop);
  await withSandbox((sandbox) => {
    const options = { ...runOptionsOf(flags), python: setting.python, seconds: flags.studentTimeLimit };
    const marker = new Marker(sandbox, assignment, options);
    return runBatch(toRun, {
      verb: 'Marking',
      atOnce: marker.atOnce,
      async work(student) {
        const result = await runStudent(marker, after.record, student, TORTILE_VERSION);
        if (result && folder) await folder.addResult(result, student.key);
        else if (result) record = mergeRecords(record, { results: [result] });
      },
      // Whatever a student sent gives a row, so this is a mistake in the assignment or in where the report goes.
      failed(_student, error) {
        throw loaded.locate(error);
      },
    });
  }).finally(() => process.off('exit', stop));

  const state: ClassState = folder ? folder.writeClass() : classOf(record);
  const isGiven = hasOneOf([...sent, ...before.versions, ...after.versions]);
  const students = state.students.filter((student) => isResumed || isGiven(student));
  await folder?.writeTheRest();
  if (flags.for !== 'autolab') await printClass(state, students, flags);
  await sendBack(state, students, flags);
}
