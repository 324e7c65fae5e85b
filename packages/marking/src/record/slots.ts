// Each thing that can be decided is a slot. An entry replaces those that its marker saw there, and the rest stand.
import { canonicalJson, compareText } from './merge.ts';
import type { ClassChange, Entry, StudentChange, StudentEntry } from './types.ts';

type AnyChange = ClassChange | StudentChange;
type OfKind<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

export function isAboutStudent(entry: Entry): entry is StudentEntry {
  return 'version' in entry;
}

function slotOf(change: AnyChange): string {
  return 'of' in change ? `${change.kind} ${change.of}` : change.kind;
}

/** The decisions about one student, or about the class. */
export class Slots {
  /** Oldest first. */
  readonly history: readonly Entry[];
  private readonly standing: Map<string, Entry[]> = new Map();

  constructor(entries: readonly Entry[]) {
    this.history = entries.toSorted((a, b) => a.at - b.at || compareText(a.id, b.id));
    const replaced = new Set(entries.flatMap(({ replaces }) => replaces));
    for (const entry of this.history) {
      // Setting the key for a replaced entry too keeps each slot in the order of its first decision.
      const rivals = this.standing.get(slotOf(entry)) ?? [];
      this.standing.set(slotOf(entry), replaced.has(entry.id) ? rivals : [...rivals, entry]);
    }
  }

  /** The entries that a change would replace. */
  inPlaceOf(change: AnyChange): readonly Entry[] {
    return this.standing.get(slotOf(change)) ?? [];
  }

  /** The entry that counts in each slot: the latest of those that stand. */
  counting(): Entry[] {
    return [...this.standing.values()].flatMap((rivals) => rivals.slice(-1));
  }

  /** Those of one kind that count. */
  all<Kind extends Entry['kind']>(kind: Kind): OfKind<Kind>[] {
    return this.counting().filter((entry): entry is OfKind<Kind> => entry.kind === kind);
  }

  /** For each slot whose standing entries differ, those entries. */
  disputes(): Entry[][] {
    const differ = (rivals: readonly Entry[]): boolean =>
      rivals.length > 1 &&
      !['marker', 'confirm'].includes(rivals[0].kind) &&
      new Set(rivals.map(({ value }) => canonicalJson(value))).size > 1;
    return [...this.standing.values()].filter(differ);
  }
}
