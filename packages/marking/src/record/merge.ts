// Merging is commutative, associative and idempotent: copies may meet in any order, and any number of times.
import type { ClassRecord, Entry, Turned, Version } from './types.ts';

/** A class with nobody in it. */
export const emptyRecord: ClassRecord = { ids: [], settings: [], versions: [], files: [], results: [], entries: [] };

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** JSON that does not depend on the order of keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

/** It gives `own` itself if nothing is new, so that what is stored or worked out from it is left alone. */
function union<Item>(
  own: readonly Item[],
  others: readonly Item[] | undefined,
  idOf: (item: Item) => string,
  choose: (known: Item, other: Item) => Item = (known) => known,
): readonly Item[] {
  if (others === undefined || others.length === 0 || others === own) return own;
  const items = new Map(own.map((item) => [idOf(item), item]));
  let isChanged = false;
  for (const other of others) {
    const known = items.get(idOf(other));
    const chosen = known === undefined || known === other ? other : choose(known, other);
    isChanged ||= chosen !== known;
    items.set(idOf(other), chosen);
  }
  return isChanged ? [...items.values()].sort((a, b) => compareText(idOf(a), idOf(b))) : own;
}

function later<Item extends Turned>(known: Item, other: Item): Item {
  const textOf = (item: Item): string => canonicalJson({ ...item, since: undefined });
  return (other.turn - known.turn || compareText(textOf(other), textOf(known))) > 0 ? other : known;
}

function mergeVersions(known: Version, other: Version): Version {
  const chosen = later(known, other);
  const since = Math.min(known.since, other.since);
  return chosen.since === since ? chosen : { ...chosen, since };
}

/** All that is in either. Two markers' decisions are both kept, and `classOf` names those that disagree. */
export function mergeRecords(record: ClassRecord, other: Partial<ClassRecord>): ClassRecord {
  const idOf = ({ id }: Turned | Entry): string => id;
  const titles = [record.title, other.title].filter((title) => title !== undefined).sort(compareText);
  const merged: ClassRecord = {
    ...(titles.length > 0 && { title: titles[0] }),
    ids: union(record.ids, other.ids, (id) => id),
    settings: union(record.settings, other.settings, idOf, later),
    versions: union(record.versions, other.versions, idOf, mergeVersions),
    files: union(record.files, other.files, ([digest]) => digest),
    results: union(record.results, other.results, idOf, later),
    entries: union(record.entries, other.entries, idOf),
  };
  const fields = Object.keys(merged) as (keyof ClassRecord)[];
  return fields.every((field) => merged[field] === record[field]) ? record : merged;
}
