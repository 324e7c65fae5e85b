import type { Scene } from '@tortile/core';
import type { Save, SavedDocument } from '@tortile/engine';
import type { Autosave } from '../storage/autosave.svelte.ts';

/** One thing that a link could open. */
export interface Shareable {
  readonly name: string;
  readonly stored: Save | SavedDocument;
  /** Says what the link leaves out. */
  readonly note?: string;
}

/** What the frame of a page needs from the game or the tool in it. */
export interface Host {
  readonly id: string;
  readonly autosave: Autosave;
  /** Everything, as a file holds it. */
  stored(): Save | SavedDocument;
  shareable(): Shareable[];
  picture(): Scene;
}
