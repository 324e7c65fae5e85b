// A record's versions, sorted into students.
import { memo } from '@tortile/core';
import { fileNames } from '@tortile/read/escape';
import { byName, type Scheme, stemOf } from '@tortile/read/submissions';
import type { Identity, IdentityFlag } from '../download/index.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import type { Marking } from '../marks/results.ts';
import type { Rubric } from '../marks/rubric.ts';
import { unmarked } from '../run/marking.ts';
import { compareText } from './merge.ts';
import { areOtherPeople, cluesOf, isEnrolled, seemOnePerson } from './people.ts';
import type { ClassRecord, Result, StoredSetting, Version } from './types.ts';

/** A student and their work, before any decision. */
export interface Enrolment {
  /** The download's key, with a count if someone else had it first. */
  readonly key: string;
  /** Oldest first. */
  readonly versions: readonly Version[];
  /** The latest, which is the one that is marked. */
  readonly version: Version;
  /** Who they are, and their results. It is the same object until either changes. */
  readonly marked: MarkedStudent;
  /** Whether this version has been run under the class's setting. */
  readonly isRun: boolean;
  /** Their latest result, from which a new run starts. */
  readonly result?: Result;
}

interface Person {
  readonly identity: Identity;
  readonly versions: readonly Version[];
}

const noRubric: Rubric = { title: '', criteria: [], flags: [] };

/** The setting that counts. */
export function settingOf({ settings }: Pick<ClassRecord, 'settings'>): StoredSetting {
  const none = { id: '', turn: -1, rubric: noRubric };
  return settings.reduce((latest, setting) => (setting.turn >= latest.turn ? setting : latest), none);
}

/** The learning system that a class's work came from, if any did. */
export function schemeOf({ versions }: Pick<ClassRecord, 'versions'>): Scheme | undefined {
  return versions.find(({ identity }) => isEnrolled(identity))?.identity.key.split(' ')[0] as Scheme | undefined;
}

/** The encoding that was last chosen for a class's files. Read in another, a name could become another student's. */
export function encodingOf({ versions }: Pick<ClassRecord, 'versions'>): string | undefined {
  return versions
    .toSorted((a, b) => b.turn - a.turn)
    .map(({ program }) => (typeof program === 'string' ? undefined : program.encoding))
    .find(Boolean);
}

/** The learning system's own order if it gives one for all, so that an old download does not undo a new. */
function inOrder(versions: readonly Version[]): Version[] {
  const stampOf = ({ identity: { origin } }: Version): string => origin?.handedIn ?? origin?.attachmentId ?? '';
  const masked = ({ identity: { origin } }: Version): number => Number(origin?.isAnonymous === true);
  const areStamped = versions.every(stampOf);
  return versions.toSorted(
    (a, b) =>
      (areStamped ? byName(stampOf(a), stampOf(b)) || masked(b) - masked(a) : 0) ||
      a.turn - b.turn ||
      compareText(a.id, b.id),
  );
}

function commonNames(versions: readonly Version[], title: string): (name: string) => boolean {
  const common = new Set(['main', 'solution', ...title.toLowerCase().split(/\W+/)]);
  for (const { identity, program } of versions) {
    const stem = typeof program === 'string' ? identity.key : stemOf(program.main);
    if (stem !== identity.key) common.add(stem.toLowerCase());
  }
  return (name) => common.has(name.toLowerCase());
}

function groupVersions(versions: readonly Version[], title: string): Version[][] {
  const isCommon = commonNames(versions, title);
  const byClue = new Map<string, Set<Version[]>>();
  const groups: Version[][] = [];
  for (const version of versions.toSorted((a, b) => a.since - b.since || compareText(a.id, b.id))) {
    const { identity } = version;
    const clues = cluesOf(identity);
    const isTheirs = (group: readonly Version[]): boolean =>
      group.some((other) => seemOnePerson(other.identity, identity, isCommon)) &&
      !group.some((other) => areOtherPeople(other.identity, identity));
    const known = clues.flatMap((clue) => [...(byClue.get(clue) ?? [])]).find(isTheirs);
    const group = known ?? [];
    if (!known) groups.push(group);
    group.push(version);
    for (const clue of clues) byClue.set(clue, (byClue.get(clue) ?? new Set()).add(group));
  }
  return groups;
}

/** What no single download could see: that people who came at different times share a number or an id. */
function flagsAcross(people: readonly Identity[]): (identity: Identity) => IdentityFlag[] {
  const sharers = new Map<string, Identity[]>();
  const tokensOf = ({ key, number }: Identity): string[] => [`key ${key}`, `number ${number ?? `of ${key}`}`];
  for (const identity of people)
    for (const token of tokensOf(identity)) if (!sharers.get(token)?.push(identity)) sharers.set(token, [identity]);
  return (identity) => {
    const [sameKey, sameNumber] = tokensOf(identity).map((token) =>
      (sharers.get(token) ?? []).slice(0, 6).flatMap((other) => (other === identity ? [] : [other.name])),
    );
    if (sameKey.length > 0) {
      const text = `Other work came under the same id or file name, from ${sameKey[0]}. It is taken as someone else’s.`;
      return [{ kind: 'note', text }];
    }
    const isNews = sameNumber.length > 0 && identity.flags.length === 0;
    return isNews ? [{ kind: 'sharedNumber', others: sameNumber.slice(0, 5) }] : [];
  };
}

const renamed = memo((identity: Identity, key: string, folder: string, flags: string): Identity => {
  return { ...identity, key, folder, flags: [...identity.flags, ...(JSON.parse(flags) as IdentityFlag[])] };
});

const peopleOf = memo((all: readonly Version[], title: string): Person[] => {
  const groups = groupVersions(all, title);
  const ordered = groups.map(inOrder);
  const latest = ordered.map((versions) => versions[versions.length - 1].identity);
  const firstNamed = (versions: readonly Version[]): Identity =>
    (versions.find(({ identity }) => !identity.origin?.isAnonymous) ?? versions[0]).identity;
  const folders = fileNames(groups.map((versions) => firstNamed(versions).folder));
  const flagsOf = flagsAcross(latest);
  const uses = new Map<string, number>();
  const people = groups.map(([{ identity: first }], index): Person => {
    const count = (uses.get(first.key) ?? 0) + 1;
    uses.set(first.key, count);
    const key = count === 1 ? first.key : `${first.key} #${count}`;
    const flags = JSON.stringify(flagsOf(latest[index]));
    return { identity: renamed(latest[index], key, folders[index], flags), versions: ordered[index] };
  });
  return people.sort((a, b) => byName(a.identity.folder, b.identity.folder));
});

const pending = memo((rubric: Rubric) => unmarked(rubric, 'This has not been run yet.', 'pending'));

const markedStudent = memo((identity: Identity, marking: Marking, ofDownload: readonly string[]): MarkedStudent => {
  return { ...marking, ...identity, warnings: [...new Set([...ofDownload, ...marking.warnings])] };
});

const enrol = memo((versions: readonly Version[], results: readonly Result[], setting: StoredSetting): Enrolment[] => {
  const resultOf = new Map(results.map((result) => [result.id, result]));
  return peopleOf(versions, setting.rubric.title).map(({ identity, versions: own }) => {
    const version = own[own.length - 1];
    const result = resultOf.get(version.id);
    const marked = markedStudent(identity, result?.marking ?? pending(setting.rubric), version.warnings);
    const latest = own.flatMap(({ id }) => resultOf.get(id) ?? []).at(-1);
    const isPartial = typeof version.program !== 'string' && version.program.isPartial === true;
    const isRun = result !== undefined && (result.setting === setting.id || isPartial);
    return { key: identity.key, versions: own, version, marked, isRun, result: latest };
  });
});

/** The students of a class, in the order of their names in the download. */
export function rosterOf(record: ClassRecord): readonly Enrolment[] {
  return enrol(record.versions, record.results, settingOf(record));
}
