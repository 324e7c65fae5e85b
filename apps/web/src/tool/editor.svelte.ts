import type { Scene } from '@tortile/core';
import { type SavedDocument, type Tool, toSavedDocument } from '@tortile/engine';
import type { Host, Shareable } from '../shell/host.ts';
import { look } from '../shell/look.svelte.ts';
import { Autosave } from '../storage/autosave.svelte.ts';
import { type DocumentOptions, savedDocument } from '../storage/saved-document.ts';

/** A tool's document on a page. Replace `document` whole, with plain data, and it is saved. */
export class Editor<Document> implements Host {
  readonly id: string;
  readonly tool: Tool<Document>;
  readonly autosave: Autosave;
  /** Counts the documents that came from storage, a link or a file. Fields with state of their own can `{#key}` on it. */
  opened: number = $state(0);
  private current: Document;

  constructor(tool: Tool<Document>, options: DocumentOptions<Document> = {}) {
    this.id = tool.id;
    this.tool = tool;
    this.current = $state.raw(tool.initial);
    this.autosave = new Autosave(savedDocument(tool, this, options));
  }

  get document(): Document {
    return this.current;
  }

  set document(document: Document) {
    this.current = document;
    this.autosave.save();
  }

  /** Replaces some of the document's fields. */
  change(fields: Partial<Document>): void {
    this.document = { ...this.current, ...fields };
  }

  /** Opens a document as a new entry in the library. An example is listed there only once it has been changed. */
  open(document: Document, { isExample = false }: { isExample?: boolean } = {}): void {
    this.autosave.addEntry(() => this.adopt(document), { isUntouched: isExample });
  }

  /** Takes over a document from the library, a link or a file. */
  adopt(document: Document): void {
    this.current = document;
    this.opened++;
  }

  stored(): SavedDocument {
    return toSavedDocument(this.tool, this.current);
  }

  isWorthKeeping(): boolean {
    return JSON.stringify(this.current) !== JSON.stringify(this.tool.initial);
  }

  shareable(): Shareable[] {
    return [{ name: 'This page', stored: this.stored() }];
  }

  picture(): Scene {
    return this.tool.view(this.current, { width: 1000, height: 700, theme: look.theme });
  }
}
