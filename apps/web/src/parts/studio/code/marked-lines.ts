import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** A way to pick out one line at a time, with a class. */
export interface LineMark {
  readonly extension: Extension;
  /** Moves the mark, and scrolls the editor (but never the page) to it. */
  show(view: EditorView, line: number | undefined): void;
}

function scrollTo(view: EditorView, position: number): void {
  view.requestMeasure({
    read: () => view.lineBlockAt(position),
    write: ({ top, bottom }) => {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + 12 > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}

export function lineMark(className: string): LineMark {
  const decoration = Decoration.line({ class: className });
  const move = StateEffect.define<number | undefined>();
  const extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(set, { effects, changes }) {
      const effect = effects.find((effect) => effect.is(move));
      if (!effect) return set.map(changes);
      return effect.value === undefined ? Decoration.none : Decoration.set(decoration.range(effect.value));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return {
    extension,
    show(view, line) {
      const { doc } = view.state;
      const position = line && line <= doc.lines ? doc.line(line).from : undefined;
      view.dispatch({ effects: move.of(position) });
      if (position !== undefined) scrollTo(view, position);
    },
  };
}
