import type { Scene } from '@tortile/core';
import type { GenericSchema } from 'valibot';
import type { CommandButton, Migration, Surface } from './activity.ts';
import type { Input } from './input.ts';

/** All that a tool's view depends on besides its document. A bare `Surface` is a frame at rest. */
export interface ToolFrame<Ui = unknown, Output = unknown> extends Surface {
  /** What is not in the document, such as a drag. It starts undefined. */
  readonly ui?: Ui;
  /** The latest that `run` has given. After a fault, it is that of the last document that ran. */
  readonly output?: Output;
  /** The id under the keyboard cursor, and the one under the mouse. */
  readonly cursor?: string;
  readonly hover?: string;
  /** How far the latest edit's animation has got, from 0 to 1; 1 unless given. */
  readonly progress?: number;
}

/** What an input means to a tool. A field that is left out stays as it is, and `ui: undefined` clears the `ui`. */
export interface ToolIntent<Document, Ui = unknown> {
  readonly document?: Document;
  readonly ui?: Ui;
  /** Moves the keyboard cursor to this id. */
  readonly cursor?: string;
  /** A sentence for the status line. */
  readonly say?: string;
  /** Takes the frame's `progress` from 0 to 1 over this many milliseconds. */
  readonly animate?: number;
}

/** Tells a run how far to go before it next yields. Its values change from slice to slice. */
export interface Pace {
  /** The milliseconds that the run has been on show, for work that animates. It is `Infinity` with reduced motion. */
  readonly elapsed: number;
  /** Whether a drag changed the document, so that a rough result is wanted at once. */
  readonly isDragged: boolean;
  /** Whether this slice may go on. */
  hasTime(): boolean;
}

/** A text field beside the scene, which sends a `command` input with what is typed. */
export interface CommandField {
  readonly command: string;
  readonly label: string;
  readonly value: string;
  /** Makes it a box of several lines. */
  readonly rows?: number;
}

/** Something that is edited, not played: a versioned document and a pure view of it. */
export interface Tool<Document, Ui = unknown, Output = unknown> {
  /** Names the tool in files and links, and never changes. */
  readonly id: string;
  readonly schema: GenericSchema<unknown, Document>;
  /** Every change to the shape of the document, oldest first. Only ever add to it. */
  readonly migrations?: readonly Migration<unknown>[];
  /** The document that a first visit shows. */
  readonly initial: Document;
  view(document: Document, frame: ToolFrame<Ui, Output>): Scene;
  /** Undefined leaves the input to the page, where arrow keys move the cursor and Enter presses. */
  edit?(document: Document, input: Input, frame: ToolFrame<Ui, Output>): ToolIntent<Document, Ui> | undefined;
  /**
   * Slow work, in slices. It yields what it has so far, as plain data, whenever `pace.hasTime()` is false, and returns
   * the result. It starts again when the document changes, and may be dropped at any yield. An `InputError` is a fault
   * in the document.
   */
  run?(document: Document, pace: Pace): Iterator<Output, Output>;
  /** All of the document that `run` depends on. An edit that leaves it alone leaves the run going. */
  runKey?(document: Document): string;
  /** One sentence for the status line, which is also spoken. */
  status?(document: Document, output: Output | undefined): string;
  /** The tool's own buttons and fields. */
  buttons?(document: Document, ui: Ui | undefined): readonly CommandButton[];
  fields?(document: Document): readonly CommandField[];
}
