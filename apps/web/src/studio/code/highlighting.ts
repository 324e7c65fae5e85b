import type { Extension, Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { highlightLine } from '@tortile/tortoise/editor';

/** A small square of a colour. */
export function swatchElement(colour: string): HTMLElement {
  const element = document.createElement('span');
  element.className = 'cm-swatch';
  element.style.background = colour;
  return element;
}

class Swatch extends WidgetType {
  readonly colour: string;

  constructor(colour: string) {
    super();
    this.colour = colour;
  }

  override eq(other: Swatch): boolean {
    return other.colour === this.colour;
  }

  toDOM(): HTMLElement {
    return swatchElement(this.colour);
  }
}

function decorate({ state, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const line = state.doc.lineAt(at);
    // The rest of a wrapped line hangs under its start, so that blocks keep their shape.
    const hang = Math.min(16, Math.max(0, line.text.search(/[^ ]/))) + 2;
    const style = `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch`;
    ranges.push(Decoration.line({ attributes: { style } }).range(line.from));
    for (const { from, to, role, colour } of highlightLine(line.text)) {
      if (colour) ranges.push(Decoration.widget({ widget: new Swatch(colour), side: -1 }).range(line.from + from));
      ranges.push(Decoration.mark({ class: `cm-role-${role}` }).range(line.from + from, line.from + to));
    }
    at = line.to + 1;
  }
  return Decoration.set(ranges, true);
}

/** Colours the lines in view with the language's own tokeniser, and puts a swatch before each colour. */
export const highlighting: Extension = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate): void {
      if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
