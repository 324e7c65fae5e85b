<script lang="ts">
  import { lineNumbers } from '@codemirror/view';
  import { toSavedDocument } from '@tortile/engine';
  import { classicErrors, tortoise, tortoiseClassic, tortoiseLimits } from '@tortile/tortoise';
  import { countLines, linesRun } from '@tortile/tortoise/editor';
  import { Button, Editor, route, Toolbar, ToolPage, ToolScene } from '../../kit/index.ts';
  import CodeEditor from '../../parts/studio/CodeEditor.svelte';
  import { highlighting } from '../../parts/tortoise/highlighting.ts';
  import ProgramFiles from '../../parts/tortoise/ProgramFiles.svelte';

  const editor = new Editor(tortoiseClassic);
  const extensions = [lineNumbers(), highlighting];
  const { source, line } = $derived(editor.document);
  const status = $derived(tortoiseClassic.status?.(editor.document, undefined));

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
  <div class={['board', { stepping: !editor.ui?.isChoosingBox }]}><ToolScene {editor} isMain scrolls /></div>
  {#snippet below()}
    <Toolbar label="Run the program">
      <Button icon="undo" label="Left 30" onclick={() => editor.command('left')} />
      <Button icon="redo" label="Right 30" onclick={() => editor.command('right')} />
      <Button icon="again" label="Restart" onclick={() => editor.command('restart')} />
      <Button icon="back" label="Back" onclick={() => editor.command('back')} />
      <Button icon="next" label="Next" primary onclick={() => editor.command('next')} />
      <Button icon="play" label="Run all" onclick={() => editor.command('all')} />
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
