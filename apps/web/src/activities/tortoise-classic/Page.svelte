<script lang="ts">
  import { lineNumbers } from '@codemirror/view';
  import { type Input, toSavedDocument } from '@tortile/engine';
  import {
    type TortoiseClassicDocument,
    classicErrors,
    insertCommand,
    stepClassic,
    tortoise,
    tortoiseClassic,
    tortoiseLimits,
  } from '@tortile/tortoise';
  import { countLines, linesRun, pressKey, runClassic, viewClassic } from '@tortile/tortoise/editor';
  import { Tween } from 'svelte/motion';
  import { Button, Editor, look, route, SceneView, Toolbar, ToolPage } from '../../kit/index.ts';
  import CodeEditor from '../../parts/studio/CodeEditor.svelte';
  import { highlighting } from '../../parts/tortoise/highlighting.ts';
  import ProgramFiles from '../../parts/tortoise/ProgramFiles.svelte';

  const editor = new Editor(tortoiseClassic);
  const progress = new Tween(1);
  const extensions = [lineNumbers(), highlighting];
  let hover: string | undefined = $state();
  let cursor: string | undefined = $state();
  let isChoosingBox = $state(false);

  const { source, line } = $derived(editor.document);
  const lineCount = $derived(countLines(source));
  const status = $derived.by(() => {
    const { error } = runClassic(editor.document);
    if (error) return `Stopped at line ${error.line}: ${error.message}`;
    if (lineCount === 0) return 'Click a box, or turn with the arrows, to start a program.';
    if (line === 0) return `Line 0 of ${lineCount}. Press Enter to run the first line.`;
    return `Line ${line} of ${lineCount}: ${source.split('\n')[line - 1].trim().slice(0, 60) || '(blank)'}`;
  });

  function show(document: TortoiseClassicDocument): void {
    const isOneOn = document.line === line + 1;
    editor.document = document;
    void progress.set(isOneOn && !look.reducedMotion ? 0 : 1, { duration: 0 });
    void progress.set(1, { duration: 180 });
  }

  const step = (lines: number): void => show(stepClassic(editor.document, lines));
  const insert = (command: string): void => show(insertCommand(editor.document, command));

  /** Enter and the side arrows are the course's, so the boxes are reached with ↑ or ↓, and left with Escape. */
  function onkey(key: string): boolean {
    isChoosingBox = key === 'ArrowUp' || key === 'ArrowDown' || (isChoosingBox && key !== 'Escape');
    if (isChoosingBox && cursor) return false;
    const next = key === 'Backspace' ? stepClassic(editor.document, -1) : pressKey(editor.document, key);
    if (next) show(next);
    return next !== undefined;
  }

  function oninput(input: Input): boolean {
    if (input.type === 'key') return onkey(input.key);
    if (input.type !== 'press' || input.id === undefined) return false;
    isChoosingBox &&= input.by === 'keyboard';
    insert(input.id);
    return true;
  }

  const open = (source: string): void => editor.open({ source, line: 0 }, { isExample: source === '' });

  /** After a click on a button, Enter should run the next line, not press that button again. */
  function onclick({ target, detail }: MouseEvent): void {
    if (detail > 0 && (target as Element).closest('main button')?.matches(':focus'))
      document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
  }

  function openInStudio(): void {
    route.open(tortoise.id, toSavedDocument(tortoise, { ...tortoise.initial, name: 'Classic program', source }));
  }
</script>

<svelte:window {onclick} />

<ToolPage {editor} {status} sideWidth="300px" phoneHeight="66dvh">
  <div class={['board', { stepping: !isChoosingBox }]}>
    <SceneView
      isMain
      scrolls
      view={(surface) => viewClassic(editor.document, { ...surface, progress: progress.current, hover })}
      {oninput}
      onhover={(_, id) => (hover = id)}
      oncursor={(id) => (cursor = id)}
    />
  </div>
  {#snippet below()}
    <Toolbar label="Run the program">
      <Button icon="undo" label="Left 30" onclick={() => insert('left 30')} />
      <Button icon="redo" label="Right 30" onclick={() => insert('right 30')} />
      <Button icon="again" label="Restart" onclick={() => step(-line)} />
      <Button icon="back" label="Back" onclick={() => step(-1)} />
      <Button icon="next" label="Next" primary onclick={() => step(1)} />
      <Button icon="play" label="Run all" onclick={() => step(lineCount)} />
    </Toolbar>
  {/snippet}
  {#snippet side()}
    {#key editor.opened}
      <CodeEditor
        {source}
        {extensions}
        errors={classicErrors(source)}
        mostCharacters={tortoiseLimits.document}
        current={linesRun(editor.document)}
        onchange={(source) => (editor.document = { source, line: Math.min(line, countLines(source)) })}
      />
    {/key}
    <div class="row">
      <Button icon="plus" label="New" onclick={() => open('')} />
      <Button label="Open in the studio" style="flex: 1" onclick={openInStudio} />
    </div>
  {/snippet}
  {#snippet menu()}<ProgramFiles name="classic" {source} onopen={open} />{/snippet}
  {#snippet help()}
    <p>
      A program has one command on each line: <code>color red</code>, <code>move 50</code>, <code>left 90</code> or
      <code>right 90</code>. <code>color none</code> lifts the pen, and <code>#</code> starts a comment.
    </p>
    <ul>
      <li>
        <kbd>Enter</kbd> runs the next line, and <kbd>Backspace</kbd> goes back one. The lines so far show in grey.
      </li>
      <li>A box inserts its <code>color</code> or <code>move</code> after the lines already run, and runs it.</li>
      <li><kbd>←</kbd> and <kbd>→</kbd> insert <code>left 30</code> and <code>right 30</code> in the same way.</li>
      <li><kbd>↓</kbd> lets the arrows and <kbd>Enter</kbd> choose a box, until you press <kbd>Esc</kbd>.</li>
      <li>You can also type in the program, and undo an insertion there.</li>
    </ul>
    <p>The <a href="#/tortoise">Tortoise studio</a> adds loops, procedures, fills and a debugger.</p>
  {/snippet}
</ToolPage>

<style>
  .board {
    position: absolute;
    inset: 0;
  }

  /* While Enter runs lines, a ring around a box would say that it presses the box. */
  .stepping :global(.ring) {
    display: none;
  }
</style>
