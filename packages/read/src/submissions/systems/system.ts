import { InputError } from '@tortile/core';
import { decodeText } from '../../decode.ts';
import type { Place, SentFile } from '../files.ts';

/** A learning system whose downloads are read. */
export type SystemName = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | 'Gradescope';

/** What a learning system says in the name of a file or folder. */
export interface Label {
  /** Tells the students apart. It is the system's id of the student, or else the name of a group. */
  readonly id: string;
  readonly name?: string;
  readonly number?: string;
  readonly group?: string;
  readonly isAnonymous?: boolean;
  readonly late?: boolean;
  /** Such as `2024-09-24T21:26`, in the download's own time zone. */
  readonly handedIn?: string;
  /** A later upload sorts after an earlier. It is Canvas's id of the attachment. */
  readonly upload?: string;
  /** The name that the student gave the file, where it follows the system's. */
  readonly own?: string;
  /** Whether this is the system's note of an upload, and not a file of the student's. */
  readonly isReceipt?: boolean;
}

/** A place with a system's name in its path. */
export interface Labelled extends Label {
  readonly place: Place;
  /** Which name of the path it is. */
  readonly depth: number;
}

export interface System {
  readonly name: SystemName;
  labelOf(name: string): Label | undefined;
  /** Of the names that look like this system's, those that it could have made. */
  genuine?(all: readonly Labelled[], places: readonly Place[]): readonly Labelled[];
  /** Adds what only the whole download, or the system's own files in it, can tell. */
  complete?(all: readonly Labelled[], places: readonly Place[]): Promise<Labelled[]>;
}

export function groupsOf(pattern: RegExp, name: string): Partial<Record<string, string>> | undefined {
  return pattern.exec(name)?.groups;
}

/** The text of one of a system's own files. It is empty if that cannot be read: the paths still tell students apart. */
export async function textOf(place: Place | SentFile, mostBytes: number): Promise<string> {
  try {
    return 'read' in place && place.size <= mostBytes ? decodeText(await place.read()) : '';
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}
