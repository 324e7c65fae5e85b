import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-python';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, hoverTooltip } from '@codemirror/view';
import { colourNames, hexColour } from '@tortile/core';
import { type Guide, guideFor, guidesAfter, type Library, libraryOf } from '@tortile/python-studio';
import { completionFrom, type Offer } from '../../parts/studio/code/completion.ts';

const named = (words: string): Offer[] => words.split(' ').map((label) => ({ label }));
const offersOf = (guides: ReadonlyMap<string, Guide>): Offer[] =>
  [...guides.values()].map(({ name, takes, does }) => ({ label: name, detail: `(${takes})`, info: does }));

const pythonWords = named(
  'for range def while if elif else import from return print input in and or not True False None global break ' +
    'continue class len int float str list abs round min max sum enumerate append turtle random math time colorsys tkinter',
);

/** Imports are at the top. */
const libraryIn = (state: EditorState): Library => libraryOf(state.sliceDoc(0, 5000));

/** What the text between quotes may be, by the function that it is given to. */
function offersInQuotes(call: string): Offer[] {
  if (/(color|dot)$/.test(call))
    return colourNames()
      .filter((name) => name !== 'transparent')
      .map((label) => ({ label, colour: hexColour(label) }));
  if (/shape$|Turtle$/.test(call)) return named('turtle arrow circle square triangle classic');
  return /onkey\w*$/.test(call) ? named('Up Down Left Right space Return Escape') : [];
}

/** The function, as it is written, of the innermost call around a place. */
function callAt(state: EditorState, position: number): string {
  const inner = syntaxTree(state).resolveInner(position, -1);
  for (let node: typeof inner | null = inner; node; node = node.parent) {
    const callee = node.name === 'CallExpression' && node.firstChild;
    if (callee) return state.sliceDoc(callee.from, callee.to);
  }
  return '';
}

function offersAt(context: CompletionContext, from: number): readonly Offer[] {
  const { state, pos } = context;
  const { name } = syntaxTree(state).resolveInner(pos, -1);
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  if (name === 'String' || name === 'FormatString')
    return /["']$/.test(before) ? offersInQuotes(callAt(state, pos)) : [];
  // A name that is being made up would only be hindered.
  if (name === 'Comment' || name === 'Number' || /\b(for|class|as) +$|^\s*def /.test(before)) return [];
  const owner = /(\w*)\.$/.exec(before)?.[1];
  if (owner !== undefined) return offersOf(guidesAfter(owner, libraryIn(state)));
  const own = localCompletionSource(context)?.options ?? [];
  return [...own, ...pythonWords.slice(0, 12), ...offersOf(libraryIn(state).functions), ...pythonWords.slice(12)];
}

function complete(context: CompletionContext): CompletionResult | null {
  const { from, text } = context.matchBefore(/\w*/) ?? { from: context.pos, text: '' };
  const offers = [...new Map(offersAt(context, from).map((offer) => [offer.label, offer])).values()];
  const isAfterDot = context.state.sliceDoc(from - 1, from) === '.';
  // A finished word needs no list, which would take the Enter that was meant for a new line.
  if (!context.explicit && ((text.length < 2 && !isAfterDot) || offers.some(({ label }) => label === text)))
    return null;
  const options = offers.filter(({ label }) => label.toLowerCase().startsWith(text.toLowerCase()));
  return { from, options, filter: false, getMatch: () => [0, text.length] };
}

const helpOnHover = hoverTooltip(({ state }, position) => {
  const word = state.wordAt(position);
  const call = callAt(state, position + 1);
  const guide = word && state.sliceDoc(word.to, word.to + 1) === '(' && guideFor(call, libraryIn(state));
  if (!guide) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'cm-guide', textContent: guide.does });
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});

/** Completion and help for turtle and tkinter. `onguide` hears of the call that the cursor is in. */
export function libraryHelp(onguide: (guide: Guide | undefined) => void): Extension {
  return [
    completionFrom(complete),
    helpOnHover,
    EditorView.updateListener.of(({ state, selectionSet, docChanged }) => {
      if (selectionSet || docChanged) onguide(guideFor(callAt(state, state.selection.main.head), libraryIn(state)));
    }),
  ];
}
