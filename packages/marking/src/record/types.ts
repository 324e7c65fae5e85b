// A class as it is stored: sets that only grow, so that any two copies merge. All of it is plain JSON.
import type { Identity } from '../download/index.ts';
import type { Marking } from '../marks/results.ts';
import type { Rubric } from '../marks/rubric.ts';

/** Files by name, in base64. */
export type StoredFiles = readonly (readonly [name: string, content: string])[];

/** What a class is marked by. */
export interface Setting {
  /** A built-in assignment's name, or a teacher's own files, the first of which is the assignment itself. */
  readonly assignment?: string | StoredFiles;
  readonly rubric: Rubric;
  /** The text of a template that replaces the assignment's. */
  readonly template?: string;
  readonly python?: 2 | 3;
  /** Files that every program sees, beside the assignment's own. */
  readonly given?: StoredFiles;
  /** The text that students started from, which makes no two alike. */
  readonly starter?: string;
  /** Whether students were asked to draw the model's picture. */
  readonly hasModelPicture?: boolean;
}

/** Something that may be given again. A `turn` counts additions in place of a clock, so the same input gives the same record. */
export interface Turned {
  /** A digest of what it holds. */
  readonly id: string;
  /** When it was last given. */
  readonly turn: number;
}

/** A setting, as a record holds it. The one with the latest turn counts. */
export interface StoredSetting extends Setting, Turned {}

/** A program whose files are among the record's. */
export interface StoredProgram {
  readonly main: string;
  readonly files: readonly (readonly [name: string, digest: string])[];
  readonly encoding?: string;
  /** The first release kept only the main file's text, so its results stand and it is not run again. */
  readonly isPartial?: boolean;
}

/** What someone handed in once. */
export interface Version extends Turned {
  /** The turn in which it first came. */
  readonly since: number;
  readonly identity: Identity;
  /** About the download. */
  readonly warnings: readonly string[];
  /** The program, or the reason that there is none. */
  readonly program: StoredProgram | string;
  /** Changes with the work, and not with who sent it or when. */
  readonly digest: string;
}

/** What came of running a version. A later run of the version takes its place. */
export interface Result extends Turned {
  /** The version's id. */
  readonly id: string;
  /** The id of the setting that it was run under. */
  readonly setting: string;
  /** The release of the command that ran it. */
  readonly release?: string;
  readonly marking: Marking;
}

/** A comment that many students may get. */
export interface BankComment {
  readonly text: string;
  /** The marks that it costs. */
  readonly deduction: number;
  /** The criterion that they come off; the total unless given. */
  readonly criterion?: string;
}

/** What late work costs. */
export interface LateRule {
  /** Of the full marks. */
  readonly percent: number;
  readonly per: 'once' | 'day';
  /** The most that it can cost, in percent. */
  readonly most?: number;
  /** Such as `2024-09-24T17:00`, for downloads that say when work came. It ends in `Z` if their times do. */
  readonly due?: string;
}

/** Someone who shares a submission with its sender. They need not be in the download. */
export interface Member {
  readonly name: string;
  readonly number?: string | null;
  readonly downloadId?: string | null;
  /** If they are in the class, the id of one of their versions. */
  readonly version?: string;
}

/** A comment on a line of the main file. */
export interface LineNote {
  readonly line: number;
  readonly text: string;
}

/** A decision about the class. `of` is a comment's or a check's id. Null takes a value away. */
export type ClassChange =
  | { readonly kind: 'bank'; readonly of: string; readonly value: BankComment | null }
  | { readonly kind: 'waive'; readonly of: string; readonly value: boolean }
  | { readonly kind: 'lateRule'; readonly value: LateRule | null };

/** A decision about one student. `of` is the id of a criterion, a check, a comment of the bank or a note. */
export type StudentChange =
  | { readonly kind: 'mark'; readonly of: string; readonly value: number | null }
  | { readonly kind: 'verdict'; readonly of: string; readonly value: boolean | null }
  | { readonly kind: 'comment'; readonly value: string }
  | { readonly kind: 'apply'; readonly of: string; readonly value: boolean }
  | { readonly kind: 'note'; readonly of: string; readonly value: LineNote | null }
  /** In place of what the download says. 0 excuses them. */
  | { readonly kind: 'daysLate'; readonly value: number | null }
  | { readonly kind: 'members'; readonly value: readonly Member[] }
  /** Who is to mark them. */
  | { readonly kind: 'marker'; readonly value: string | null }
  /** What was decided about an earlier version stands for this one, whose digest is the value. */
  | { readonly kind: 'confirm'; readonly value: string };

/** What a marker asks for. `student` is a key. */
export type Change = ClassChange | (StudentChange & { readonly student: string });

/** Who decided, when, and in place of what. */
export interface Signature {
  readonly id: string;
  readonly by: string;
  /** Milliseconds since 1970; 0 if it is not known. */
  readonly at: number;
  /** The entries that its marker could see in its place. Two that do not replace each other may be in conflict. */
  readonly replaces: readonly string[];
}

/** A decision about a student is tied to the version that was on show, so it cannot pass to anyone else. */
export type StudentEntry = StudentChange & Signature & { readonly version: string; readonly saw: string };

/** A decision, as a record holds it. */
export type Entry = (ClassChange & Signature) | StudentEntry;

/** A class. Each large part has a field of its own, so that a new mark does not store the rest again. */
export interface ClassRecord {
  readonly title?: string;
  /** Its own id, and those of the records that were merged into it. */
  readonly ids: readonly string[];
  readonly settings: readonly StoredSetting[];
  readonly versions: readonly Version[];
  /** By digest, so a file that many share is held once. */
  readonly files: StoredFiles;
  readonly results: readonly Result[];
  readonly entries: readonly Entry[];
}

/** Where a view reads a class and adds to it. It is a Svelte store, so `$store` is the record. */
export interface ClassStore {
  readonly record: ClassRecord;
  /** Calls back at once, and after each change from here or from another tab. Gives the way to stop. */
  subscribe(listener: (record: ClassRecord) => void): () => void;
  /** Merges something in, and keeps it. */
  add(part: Partial<ClassRecord>): void;
}
