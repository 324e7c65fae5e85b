import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { indentOnInput, indentService } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import type { Program } from '@tortile/tortoise';
import { completionsAt, indentChange } from '@tortile/tortoise/editor';
import { completionFrom, type Offer } from '../../parts/studio/code/completion.ts';

function complete({ state, pos, explicit }: CompletionContext, program: Program): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const found = completionsAt(program, line.number, line.text.slice(0, pos - line.from));
  if (!found) return null;
  const from = line.from + found.from;
  const typed = state.sliceDoc(from, pos).toLowerCase();
  // A finished word needs no list, which would take the Enter that was meant for a new line.
  if (!explicit && (typed === '' || found.suggestions.some(({ word }) => word === typed))) return null;
  const options = found.suggestions
    .filter(({ word }) => word.startsWith(typed))
    .map(({ word, takes = [], does, colour }): Offer => {
      return { label: word, apply: takes.length > 0 ? `${word} ` : word, detail: takes.join(' '), info: does, colour };
    });
  return { from, options, filter: false, getMatch: () => [0, typed.length] };
}

/** Offers commands, procedures, variables and colours. */
export function completion(program: () => Program): Extension {
  return completionFrom((context) => complete(context, program()));
}

/** Indents the lines of a block, and takes `end` and `else` back out as they are typed. */
export const indentation: Extension = [
  indentService.of((context, pos) => {
    const line = context.lineAt(pos, 1);
    let above = context.simulatedBreak === pos ? context.lineAt(pos, -1) : { text: '', from: line.from };
    while (above.text.trim() === '' && above.from > 0) above = context.state.doc.lineAt(above.from - 1);
    const indent = context.countColumn(above.text, Math.max(0, above.text.search(/\S/)));
    return Math.max(0, indent + context.unit * indentChange(above.text, line.text));
  }),
  indentOnInput(),
  EditorState.languageData.of(() => [{ indentOnInput: /^\s*(end|else)\w?$/i, commentTokens: { line: '#' } }]),
];
