<!-- A program in CodeMirror, with its mistakes underlined and listed. -->
<script lang="ts">
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, type Extension, type Text, type Transaction } from '@codemirror/state';
  import { EditorView, keymap } from '@codemirror/view';
  import { describeProblem, type Problem } from '@tortile/core';
  import { withCommas } from '@tortile/engine';
  import { untrack } from 'svelte';
  import { notify } from '../../kit/index.ts';
  import { hangingIndent } from './code/decorating.ts';
  import { lineMark } from './code/marked-lines.ts';
  import { theme } from './code/theme.ts';

  /** It covers `length` characters from its column. */
  type Mistake = Problem & { readonly line: number; readonly column: number; readonly length: number };

  interface Props {
    source: string;
    mostCharacters: number;
    /** Whether the errors are listed, besides being underlined. */
    listsErrors?: boolean;
    errors: readonly Mistake[];
    /** The line that the run is at, and the one whose stroke is pointed at. */
    current?: number;
    pointed?: number;
    /** Read once. They include the language and the line numbers. */
    extensions: Extension;
    onchange: (source: string) => void;
  }

  const {
    source,
    mostCharacters,
    listsErrors = true,
    errors,
    current,
    pointed,
    extensions,
    onchange,
  }: Props = $props();
  const [currentMark, pointedMark] = [lineMark('cm-current'), lineMark('cm-pointed')];
  let view: EditorView;

  function rangeOf(doc: Text, { line, column, length }: Mistake): { from: number; to: number } {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from: Math.min(to, from + column - 1), to: Math.min(to, from + column - 1 + length) };
  }

  function isAllowed({ docChanged, newDoc }: Transaction): boolean {
    if (!docChanged) return true;
    const text = newDoc.toString();
    if (text.includes('\0')) notify('That is not plain text, so it was not added.');
    else if (text.length > mostCharacters)
      notify(`A program here may have ${withCommas(mostCharacters)} characters, so that was not added.`);
    else return true;
    return false;
  }

  function mount(parent: HTMLElement): () => void {
    const all = [
      untrack(() => extensions),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      hangingIndent,
      theme,
      currentMark.extension,
      pointedMark.extension,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
      EditorState.changeFilter.of(isAllowed),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== source) onchange(state.doc.toString());
      }),
    ];
    view = new EditorView({ parent, doc: untrack(() => source), extensions: all });
    $effect(() => {
      if (source !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    });
    $effect(() => {
      const { state } = view;
      const found = errors.map((error) => ({ ...rangeOf(state.doc, error), message: error.message }));
      view.dispatch(
        setDiagnostics(
          state,
          found.map((place) => ({ ...place, severity: 'error' })),
        ),
      );
    });
    $effect(() => currentMark.show(view, current));
    $effect(() => pointedMark.show(view, pointed));
    return () => view.destroy();
  }

  /** Selects a stretch of the text, and shows it. */
  export function goTo(error: Mistake): void {
    const { from, to } = rangeOf(view.state.doc, error);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }
</script>

<div class="code" {@attach mount}></div>
{#if listsErrors && errors.length > 0}
  <ul aria-label="Mistakes">
    {#each errors as error, index (index)}
      <li>
        <button type="button" class="quiet" onclick={() => goTo(error)}>
          {describeProblem(error).replace('line', 'Line')}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .code {
    position: relative;
    flex: 1;
    min-height: 160px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--raised);
    font-size: var(--text-small);
  }

  ul {
    flex: none;
    max-height: 132px;
    margin: 0;
    padding: 4px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  button {
    justify-content: start;
    width: 100%;
    min-height: 28px;
    padding: 2px 8px;
    color: var(--bad);
    font-size: var(--text-small);
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }

  @media (max-width: 760px) {
    /* A phone zooms in on any smaller text that is typed in. */
    .code {
      flex: none;
      height: 46dvh;
      font-size: 1rem;
    }

    ul {
      position: sticky;
      bottom: 0;
      max-height: 84px;
    }
  }
</style>
