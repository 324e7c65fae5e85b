import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { parseColour } from '@tortile/core';
import { decorateLines } from '../studio/code/decorating.ts';
import { swatchAt } from '../studio/code/swatch.ts';

const roles = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'cm-role-keyword' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'cm-role-command' },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: 'cm-role-procedure',
  },
  { tag: tags.number, class: 'cm-role-number' },
  { tag: tags.string, class: 'cm-role-text' },
  { tag: tags.comment, class: 'cm-role-comment' },
]);

const swatches = decorateLines(({ text, from }) =>
  [...text.matchAll(/(["'])(#[\da-f]{3,6}|[a-z][a-z \d]{2,22})\1/gi)].flatMap((match) => {
    const colour = parseColour(match[2]);
    return colour?.length === 7 ? swatchAt(from + match.index, colour) : [];
  }),
);

/** Tab indents where a line's code has not begun, or some text is selected. Elsewhere it moves the focus on. */
function isInIndent({ state }: EditorView): boolean {
  const { head, empty } = state.selection.main;
  return !empty || state.sliceDoc(state.doc.lineAt(head).from, head).trim() === '';
}

/** Python's highlighting and indentation. New lines follow a file that is indented with tabs. */
export function pythonEditing(text: string): Extension {
  return [
    pythonLanguage,
    syntaxHighlighting(roles),
    swatches,
    indentUnit.of(/^\t/m.test(text) ? '\t' : '    '),
    // As wide as Python takes a tab to be, in a file that mixes them with spaces.
    EditorState.tabSize.of(/^ {4}/m.test(text) ? 8 : 4),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    Prec.high(keymap.of(closeBracketsKeymap)),
    Prec.low(
      keymap.of([
        {
          key: 'Tab',
          run: (view) => isInIndent(view) && indentMore(view),
          shift: (view) => isInIndent(view) && indentLess(view),
        },
      ]),
    ),
  ];
}
