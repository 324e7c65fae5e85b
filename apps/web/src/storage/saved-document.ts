import type { Scene } from '@tortile/core';
import { openDocument, type Surface, type Tool, toSavedDocument } from '@tortile/engine';
import type { Work } from './autosave.svelte.ts';
import { titleOf } from './upgrades.ts';

/** How a tool's documents look in the library. A document's title is its own `name` or `title`. */
export interface DocumentOptions<Document> {
  /** A line under the title, such as "12 cards". */
  progress?(document: Document): string | undefined;
  /** The tool's own view unless given. */
  thumbnail?(document: Document, surface: Surface): Scene;
  /** Joins the edits that two tabs made at once. Without it, the later tab goes on in a copy. */
  readonly merge?: (document: Document, other: Document) => Document;
}

/** What keeping needs from a tool's page. */
export interface DocumentHolder<Document> {
  readonly document: Document;
  readonly view: unknown;
  /** Puts another document on the page. */
  adopt(document: Document, view?: unknown): void;
}

/** How a tool's document is stored, and opened again. */
export function savedDocument<Document>(
  tool: Tool<Document>,
  holder: DocumentHolder<Document>,
  options: DocumentOptions<Document> = {},
): Work {
  const { merge } = options;
  const thumbnailOf = (document: Document) => (surface: Surface) =>
    options.thumbnail?.(document, surface) ?? tool.view(document, surface);
  return {
    id: tool.id,
    isGame: false,
    prepare(json) {
      const document = openDocument(tool, json);
      return { show: (view) => holder.adopt(document, view), thumbnail: thumbnailOf(document) };
    },
    begin: () => holder.adopt(tool.initial),
    snapshot() {
      const { document, view } = holder;
      const stored = toSavedDocument(tool, document);
      const title = titleOf(document);
      return {
        base: document,
        summary: { stage: 'document', progress: options.progress?.(document), ...(title !== undefined && { title }) },
        view,
        head: () => stored,
        stored: () => stored,
        mergedWith: merge && ((json): object => toSavedDocument(tool, merge(document, openDocument(tool, json)))),
        thumbnail: thumbnailOf(document),
      };
    },
  };
}
