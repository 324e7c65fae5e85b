import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** Reports the line under the mouse, or the line that the cursor was moved to, until the next edit. */
export function pointing(onpoint: (line: number | undefined) => void): Extension {
  return [
    EditorView.domEventObservers({
      mousemove({ clientY }, view) {
        const height = clientY - view.documentTop;
        const { from, bottom } = view.lineBlockAtHeight(height);
        onpoint(height <= bottom ? view.state.doc.lineAt(from).number : undefined);
      },
      mouseleave: () => onpoint(undefined),
      blur: () => onpoint(undefined),
    }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged) onpoint(undefined);
      else if (selectionSet) onpoint(state.doc.lineAt(state.selection.main.head).number);
    }),
  ];
}
