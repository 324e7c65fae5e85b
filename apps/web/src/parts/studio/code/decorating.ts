import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension, Line, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** Decorates each line that is in view. */
export function decorateLines(decorate: (line: Line, state: EditorState) => Range<Decoration>[]): Extension {
  function inView({ state, viewport }: EditorView): DecorationSet {
    const ranges: Range<Decoration>[] = [];
    for (let at = viewport.from; at <= viewport.to;) {
      const line = state.doc.lineAt(at);
      ranges.push(...decorate(line, state));
      at = line.to + 1;
    }
    return Decoration.set(ranges, true);
  }

  return ViewPlugin.define(
    (view) => ({
      decorations: inView(view),
      update({ docChanged, viewportChanged, state, startState }: ViewUpdate): void {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.decorations = inView(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

/** The rest of a wrapped line hangs under its start, so that blocks keep their shape. */
export const hangingIndent: Extension = decorateLines(({ text, from }) => {
  // A browser measures tabs from the hanging edge, which would hide a tab's indentation.
  if (/^ *\t/.test(text)) return [];
  const hang = Math.min(16, Math.max(0, text.search(/[^ ]/))) + 2;
  const style = `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch`;
  return [Decoration.line({ attributes: { style } }).range(from)];
});
