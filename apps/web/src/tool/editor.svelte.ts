import type { InputError, Scene } from '@tortile/core';
import type { RunState, SavedDocument, Tool, Workspace } from '@tortile/engine';
import { ToolHost, type ToolHostOptions } from '@tortile/host';
import { currentLook } from '../scene/current-look.ts';
import type { Host, Shareable } from '../shell/host.ts';
import { look } from '../shell/look.svelte.ts';
import { report } from '../shell/notices.svelte.ts';
import { Autosave } from '../storage/autosave.svelte.ts';
import { type DocumentOptions, savedDocument } from '../storage/saved-document.ts';

/**
 * A tool on a page: its workspace, as state that Svelte follows, and its place in the library. Replace `document` whole,
 * with plain data, and it is saved.
 */
export class Editor<Document, Ui = unknown, Output = unknown> implements Host {
  readonly id: string;
  readonly tool: Tool<Document, Ui, Output>;
  readonly host: ToolHost<Document, Ui, Output>;
  /** Runs the tool. Call its methods, but read the copies of its fields below. */
  readonly workspace: Workspace<Document, Ui, Output>;
  readonly autosave: Autosave;
  /** Counts the documents that came from storage, a link or a file. Fields with state of their own can `{#key}` on it. */
  opened: number = $state(0);

  ui: Ui | undefined = $state.raw();
  output: Output | undefined = $state.raw();
  remark: string = $state('');
  fault: InputError | undefined = $state.raw();
  runState: RunState = $state('done');
  /** What a reload brings back and a file does not hold, such as breakpoints. It is unchecked. */
  view: unknown;
  private current: Document;

  constructor(tool: Tool<Document, Ui, Output>, options: DocumentOptions<Document> & ToolHostOptions = {}) {
    this.id = tool.id;
    this.tool = tool;
    this.current = $state.raw(tool.initial);
    this.host = new ToolHost(tool, currentLook(), options);
    this.workspace = this.host.workspace;
    this.autosave = new Autosave(savedDocument(tool, this, options));

    this.workspace.on('change', () => {
      const { document: current, ui, output, remark, fault, runState } = this.workspace;
      Object.assign(this, { current, ui, output, remark, fault, runState });
    });
    this.workspace.on('save', () => this.autosave.save());
    this.workspace.on('error', report);
  }

  get document(): Document {
    return this.current;
  }

  set document(document: Document) {
    this.workspace.edit(document);
  }

  /** Replaces some of the document's fields. */
  change(fields: Partial<Document>): void {
    this.document = { ...this.workspace.document, ...fields };
  }

  keepView(view: unknown): void {
    this.view = view;
    this.autosave.save();
  }

  /** Sends the tool a `command` input, from a button or a field beside the scene. */
  command(name: string, value?: unknown): boolean {
    return this.workspace.command(name, value);
  }

  /** Opens a document as a new entry in the library. An example is listed there only once it has been changed. */
  open(document: Document, { isExample = false }: { isExample?: boolean } = {}): void {
    this.autosave.addEntry(() => this.adopt(document), { isUntouched: isExample });
  }

  /** Takes over a document from the library, a link or a file. */
  adopt(document: Document, view?: unknown): void {
    this.view = view;
    this.workspace.adopt(document);
    this.opened++;
  }

  stored(): SavedDocument {
    return this.workspace.save();
  }

  shareable(): Shareable[] {
    return [{ name: 'This page', stored: this.stored() }];
  }

  picture(): Scene {
    return this.tool.view(this.current, { width: 1000, height: 700, theme: look.theme });
  }
}
