import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import {
  type BlockInfo,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  ViewPlugin,
} from '@codemirror/view';

class Breakpoint extends GutterMarker {
  override elementClass: string = 'cm-breakpoint';
}

const marker = new Breakpoint();
const toggle = StateEffect.define<number>();

/** The markers move with the text, so a breakpoint stays on its line while others are added. */
const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(set, { changes, effects, docChanged, newDoc }) {
    const toggled = effects.filter((effect) => effect.is(toggle));
    if (!docChanged && toggled.length === 0) return set;
    const starts = new Set<number>();
    for (const cursor = set.iter(); cursor.value; cursor.next()) {
      if (changes.touchesRange(cursor.from, cursor.from + 1) !== 'cover')
        starts.add(newDoc.lineAt(changes.mapPos(cursor.from, 1)).from);
    }
    for (const { value } of toggled) if (!starts.delete(value)) starts.add(value);
    return RangeSet.of(
      [...starts].map((start) => marker.range(start)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

function linesOf(state: EditorState): Set<number> {
  const lines = new Set<number>();
  for (const cursor = state.field(markers).iter(); cursor.value; cursor.next())
    lines.add(state.doc.lineAt(cursor.from).number);
  return lines;
}

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(position).from) });
  return true;
}

/** Line numbers that set and clear breakpoints when they are clicked, as F9 does at the cursor. */
export function breakpoints(
  initial: () => readonly number[],
  onchange: (lines: ReadonlySet<number>, state: EditorState) => void,
): Extension {
  return [
    markers.init(({ doc }) => {
      const lines = initial().filter((line) => Number.isInteger(line) && line >= 1 && line <= doc.lines);
      return RangeSet.of(
        lines.map((line) => marker.range(doc.line(line).from)),
        true,
      );
    }),
    ViewPlugin.define(({ state }) => (onchange(linesOf(state), state), {})),
    lineNumbers({ domEventHandlers: { mousedown: (view, { from }: BlockInfo) => toggleAt(view, from) } }),
    keymap.of([{ key: 'F9', run: (view) => toggleAt(view, view.state.selection.main.head) }]),
    EditorView.theme({ '.cm-lineNumbers': { cursor: 'pointer' } }),
    EditorView.updateListener.of(({ state, startState }) => {
      if (state.field(markers) !== startState.field(markers)) onchange(linesOf(state), state);
    }),
  ];
}
