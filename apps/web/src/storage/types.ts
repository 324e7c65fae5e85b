import type { Achievement, Measure, Status } from '@tortile/engine';
import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';

/** How far some work has got. A game is `new` until its first move. */
export type Stage = 'new' | 'playing' | 'finished' | 'document';

/** What a list shows of a game or a document, worked out from its contents. */
export interface Summary {
  readonly stage: Stage;
  /** A document's own name, or the name that a person gave a game. */
  readonly title?: string;
  /** What a game is of, such as a jigsaw's picture. */
  readonly subject?: string;
  readonly level?: string;
  /** The status line. */
  readonly progress?: string;
}

/** One game or document in the library, without its contents. Times are milliseconds since 1970. */
export interface Entry extends Summary {
  readonly key: string;
  /** The id of its game or tool. */
  readonly activity: string;
  /** New with each move or edit. A tab writes only over the revision that it last saw. */
  readonly revision: string;
  readonly created: number;
  /** The last move or edit. */
  readonly updated: number;
  /** A page starts on the entry that it opened last. */
  readonly opened: number;
  /** When its thumbnail was drawn. */
  readonly pictured?: number;
  readonly deleted?: number;
  /** Set on what a page shows unasked, until someone works on it. It is not listed, and is dropped when it is left. */
  readonly isUntouched?: boolean;
  /** For a word list: whether the word games use it. */
  readonly isInUse?: boolean;
  /** For a daily game, its day, as YYYY-MM-DD. */
  readonly day?: string;
  /** For a copy, the key of the first entry of its line. They share one result. */
  readonly original?: string;
  /** A hash of the link or the file that it came from. */
  readonly source?: string;
  /** The fields of a save that change during a game, other than its actions. */
  readonly extras?: { readonly helped?: boolean; readonly time?: number };
  /** What a reload brings back and a file does not hold, such as the zoom. */
  readonly view?: unknown;
}

/** How a game first ended. It outlives the game's entry. */
export interface Result {
  /** The key of the game's entry. */
  readonly key: string;
  readonly activity: string;
  readonly level: string;
  /** Missing from the best results that were kept before every result was. */
  readonly ending?: Status['ending'];
  /** The day that it ended on, where the player was, as YYYY-MM-DD. */
  readonly date: string;
  readonly time: number;
  /** For a daily game, the day that it was set for. */
  readonly day?: string;
  readonly achievement?: Achievement;
  readonly measures?: readonly Measure[];
  /** Whether it may be a record. A game that was helped may not. */
  readonly counts: boolean;
}

/** The stores of the database. All are keyed by the entry's key. */
export interface Stores extends DBSchema {
  entries: { key: string; value: Entry };
  /** A document as it was first stored, or a save without its actions. */
  heads: { key: string; value: object };
  /** One record a move, so that an autosave only appends. */
  actions: { key: [key: string, number: number]; value: unknown };
  /** The fields of a document that have changed since its head, so that an edit leaves large fields alone. */
  fields: { key: [key: string, name: string]; value: { name: string; value: unknown } };
  /** Pictures as data URLs. */
  thumbnails: { key: string; value: string };
  results: { key: string; value: Result };
}

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Stores,
  StoreNames<Stores>[],
  Mode
>;

/** A transaction of either mode, for code that only reads. */
export type Reading = Transaction<'readonly' | 'readwrite'>;
