// Adding work to a class, and running what is new.
import { InputError } from '@tortile/core';
import type { Assignment } from '../assignment/assignment.ts';
import type { Candidate } from '../class/candidates.ts';
import { digestOf } from '../run/digest.ts';
import type { Marker } from '../run/marker.ts';
import { unmarked } from '../run/marking.ts';
import { programIn, toStoredFiles } from './files.ts';
import { canonicalJson, emptyRecord, mergeRecords } from './merge.ts';
import { signsOf } from './people.ts';
import { type Enrolment, rosterOf, settingOf } from './roster.ts';
import type { ClassRecord, Result, Setting, StoredFiles, StoredProgram, Version } from './types.ts';

/** What someone has handed in, before it has a place in a class. */
export interface Arrival extends Omit<Version, 'turn' | 'since'> {
  /** By digest. */
  readonly files: StoredFiles;
}

/** A program whose files are in base64. */
export interface EncodedProgram extends Omit<StoredProgram, 'files'> {
  readonly files: StoredFiles;
}

/** Someone's work, named by what it holds. `given` has the digests of the files that are the teacher's. */
export function arrivalOf(
  { identity, warnings }: Pick<Candidate, 'identity' | 'warnings'>,
  sent: EncodedProgram | string,
  given?: ReadonlySet<string>,
): Arrival {
  const named = typeof sent === 'string' ? [] : sent.files.map(([name, file]) => [name, digestOf(file), file] as const);
  // Canvas renames a file that is sent again, and it is the same work.
  const own = named.flatMap(([, each]) => (given?.has(each) ? [] : [each]));
  const digest = digestOf(typeof sent === 'string' ? sent : own.sort().join());
  const files = named.map(([name, each]) => [name, each] as const);
  const program =
    typeof sent === 'string' ? sent : { main: sent.main, files, encoding: sent.encoding, isPartial: sent.isPartial };
  const id = digestOf(canonicalJson([identity.key, signsOf(identity), program]));
  return { id, digest, identity, warnings, program, files: named.map(([, each, file]) => [each, file]) };
}

/** Reads each candidate's files. `given` are the teacher's. Past `mostBytes` in all, it throws an `InputError`. */
export async function arrivalsOf(
  candidates: readonly Candidate[],
  { given = [], mostBytes = Infinity }: Pick<Setting, 'given'> & { readonly mostBytes?: number } = {},
): Promise<Arrival[]> {
  const teachers = new Set(given.map(([, file]) => digestOf(file)));
  const arrivals: Arrival[] = [];
  const held = new Map<string, string>();
  let bytes = 0;
  for (const candidate of candidates) {
    const sent = await candidate.load();
    const arrival = arrivalOf(
      candidate,
      typeof sent === 'string' ? sent : { ...sent, files: toStoredFiles(sent.files) },
      teachers,
    );
    for (const [digest, file] of arrival.files.filter(([each]) => !held.has(each))) {
      held.set(digest, file);
      bytes += 0.75 * file.length;
    }
    if (bytes > mostBytes) {
      const most = `${mostBytes / 1_000_000} MB`;
      throw new InputError(`this has over ${most} of programs and their files. Mark it in parts.`);
    }
    arrivals.push({ ...arrival, files: arrival.files.map(([digest, file]) => [digest, held.get(digest) ?? file]) });
  }
  return arrivals;
}

/** The setting of an assignment that has been read. A built-in one has a `name`, and its files are not stored. */
export function settingFor(
  { main, files, rubric, template: starter, checks }: Assignment,
  { name, template, python, given }: Pick<Setting, 'template' | 'python' | 'given'> & { readonly name?: string } = {},
): Setting {
  const hasModelPicture = checks.some(({ definition }) => definition.includes('"likeModel":"picture"'));
  const assignment = name ?? toStoredFiles({ [main]: files[main], ...files });
  const extras = { ...(given?.length && { given }), ...(hasModelPicture && { hasModelPicture }) };
  return { assignment, rubric, template, python, starter, ...extras };
}

/** What to add to a class, so that it holds some work and is marked by a setting. What it holds already is left alone. */
export function additionOf(
  record: ClassRecord,
  setting: Setting,
  arrivals: readonly Arrival[],
  title?: string,
): ClassRecord {
  const turn = 1 + [...record.settings, ...record.versions].reduce((last, each) => Math.max(last, each.turn), 0);
  const stored = JSON.parse(canonicalJson({ ...setting, id: undefined, turn: undefined })) as Setting;
  const id = digestOf(JSON.stringify(stored));
  const latest = new Set(rosterOf(record).map(({ version }) => version.id));
  const news = arrivals.filter((arrival) => !latest.has(arrival.id));
  const isFirst = record.ids.length === 0;
  return mergeRecords(emptyRecord, {
    title: record.title ?? title,
    ids: isFirst ? [digestOf([setting.rubric.title, ...arrivals.map((arrival) => arrival.id)].join())] : [],
    settings: settingOf(record).id === id ? [] : [{ ...stored, id, turn }],
    versions: news.map(({ files: _, ...version }) => ({ ...version, turn, since: turn })),
    files: arrivals.flatMap(({ files }) => files),
  });
}

/** The students whose latest work has not been run under the class's setting, or was lost by the machine. */
export function stillToRun(record: ClassRecord): Enrolment[] {
  const isLost = ({ marked }: Enrolment): boolean =>
    Object.values(marked.checks).some((check) =>
      [check, ...(check.cases ?? [])].some((each) => each.cause === 'machine'),
    );
  return rosterOf(record).filter((student) => !student.isRun || isLost(student));
}

/**
 * Runs those of a student's checks that have changed. It gives nothing if the record's result still holds. Results of
 * another `release` are made again.
 */
export async function runStudent(
  marker: Pick<Marker, 'mark'>,
  record: ClassRecord,
  { version, result, isRun }: Enrolment,
  release?: string,
): Promise<Result | undefined> {
  const setting = settingOf(record);
  const program = programIn(record, version);
  const isUsable = release === undefined || (result?.release ?? release) === release;
  // What was found from all of a student's files is not replaced by what some of them give.
  if (typeof version.program === 'string' ? isRun : typeof program === 'string' || version.program.isPartial)
    return undefined;
  const marking =
    typeof program === 'string'
      ? unmarked(setting.rubric, program)
      : await marker.mark(program, isUsable ? result?.marking : undefined);
  if (isRun && marking === result?.marking) return undefined;
  const turn = Math.max(setting.turn, (result?.turn ?? 0) + 1);
  return { id: version.id, turn, setting: setting.id, ...(release !== undefined && { release }), marking };
}
