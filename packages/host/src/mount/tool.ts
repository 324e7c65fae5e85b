import {
  capitalised,
  type CommandField,
  openDocument,
  type SavedDocument,
  type Tool,
  toSavedDocument,
  type Workspace,
} from '@tortile/engine';
import { create } from '../elements.ts';
import { ToolHost, type ToolHostOptions } from '../tool-host.ts';
import { type BarButton, Panel, type PanelOptions, part } from './panel.ts';

/** How a tool is mounted. Everything is optional. */
export interface MountToolOptions<Document> extends PanelOptions, ToolHostOptions {
  /** Fields that replace those of the tool's initial document. */
  readonly document?: Partial<Document>;
  /** A saved document to open. */
  readonly save?: unknown;
}

/** A tool in a page. */
export interface MountedTool<Document, Ui = unknown, Output = unknown> {
  /** Sends commands, and pauses or stops the run. */
  readonly workspace: Workspace<Document, Ui, Output>;
  readonly document: Document;
  readonly output: Output | undefined;
  /** Listens for `save`, `change` and the workspace's other events. */
  readonly on: Workspace<Document, Ui, Output>['on'];
  /** Replaces some of the document's fields. Throws an `InputError` if that would not be a document. */
  change(fields: Partial<Document>): void;
  save(): SavedDocument;
  /** Opens a saved document. A bad one throws an `InputError`, and leaves the tool as it was. */
  load(save: unknown): void;
  unmount(): void;
}

function buttonsOf<Document, Ui, Output>(workspace: Workspace<Document, Ui, Output>): BarButton[] {
  const { tool, document, ui, runState, fault } = workspace;
  const own = (tool.buttons?.(document, ui) ?? []).map(({ command, ...button }): BarButton => ({
    ...button,
    run: () => workspace.command(command),
  }));
  if (runState === 'running') return [...own, { label: 'Stop', run: () => workspace.stop() }];
  return tool.run ? [...own, { label: 'Run', isDisabled: fault !== undefined, run: () => workspace.restart() }] : own;
}

/** Adds the tool's text fields. Returns a function that updates them. */
function addFields(
  panel: Panel,
  send: (command: string, value: string) => void,
): (fields: readonly CommandField[]) => void {
  const box = part('div', 'fields');
  const inputs = new Map<string, HTMLInputElement | HTMLTextAreaElement>();
  function add({ command, label, rows }: CommandField): HTMLInputElement | HTMLTextAreaElement {
    const attributes = { spellcheck: 'false', autocapitalize: 'none' };
    const input = rows ? create('textarea', '', { ...attributes, rows: `${rows}` }) : create('input', '', attributes);
    input.oninput = () => send(command, input.value);
    box.appendChild(create('label')).append(label, input);
    inputs.set(command, input);
    panel.stage.before(box);
    return input;
  }
  return (fields) => {
    for (const field of fields) {
      const input = inputs.get(field.command) ?? add(field);
      if (input.value !== field.value) input.value = field.value;
    }
  };
}

export function mountTool<Document, Ui, Output>(
  tool: Tool<Document, Ui, Output>,
  parent: Element,
  settings: MountToolOptions<Document>,
): MountedTool<Document, Ui, Output> {
  const changed = (document: Document, fields: Partial<Document> | undefined): Document =>
    fields ? openDocument(tool, toSavedDocument(tool, { ...document, ...fields })) : document;
  const first = changed(
    settings.save === undefined ? tool.initial : openDocument(tool, settings.save),
    settings.document,
  );
  const panel = new Panel(parent, settings);
  const host = new ToolHost(tool, panel.look, settings);
  const { workspace } = host;
  const detach = host.attach(panel.boardSpace, { keysFrom: panel.root });
  const showFields = addFields(panel, (command, value) => workspace.command(command, value));

  panel.onlook = (look) => host.setLook(look);
  panel.refocus = () => host.focus();
  host.on('draw', () => {
    // A screen reader would never catch up with the figures of a run.
    panel.root.querySelector('[role=status]')?.setAttribute('aria-busy', `${workspace.runState === 'running'}`);
    panel.showStatus(capitalised(workspace.status), workspace.remark);
    panel.showButtons(buttonsOf(workspace));
    showFields(tool.fields?.(workspace.document) ?? []);
  });
  workspace.adopt(first);

  return {
    workspace,
    get document() {
      return workspace.document;
    },
    get output() {
      return workspace.output;
    },
    on: (name, listener) => workspace.on(name, listener),
    change: (fields) => workspace.edit(changed(workspace.document, fields)),
    save: () => workspace.save(),
    load: (save) => workspace.adopt(openDocument(tool, save)),
    unmount() {
      detach();
      host.close();
      panel.close();
    },
  };
}
