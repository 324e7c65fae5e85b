import type { UserInput } from '../live.ts';
import type { Picks } from '../run.ts';
import type { Step } from '../script.ts';

/** A file on its way into the realm: text, or bytes in base64. */
export type PackedFile = { readonly text: string } | { readonly base64: string };

/** Starts a run. `request` is the JSON of running.py's `Request`. Null seconds is no limit. */
export interface RunCommand {
  readonly type: 'run' | 'live';
  readonly request: string;
  readonly seconds: number | null;
  readonly megabytes: number;
}

/** What a live or a driven run can be told. */
export type LiveCommand =
  | UserInput
  | { readonly type: 'answer'; readonly text: string | null }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  | { readonly type: 'hurry' | 'stop' }
  | { readonly type: 'do'; readonly steps: readonly Step[] }
  | { readonly type: 'call'; readonly seconds?: number; readonly code: string; readonly given?: unknown }
  | { readonly type: 'choose'; readonly among: number; readonly picks: Picks };

/** What the runtime is sent, as JSON. */
export type Command =
  | { readonly type: 'load'; readonly files: Readonly<Record<string, PackedFile>> }
  | RunCommand
  | LiveCommand;
