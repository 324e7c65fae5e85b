<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { checkAttempt, jigsawAttempts, solutionOf } from '@tortile/jigsaw';
  import { untrack } from 'svelte';
  import { attempt, Button, downloadPicture, onFileGiven, Toolbar, ToolPage, ToolScene } from '../../kit/index.ts';
  import SetBox from './SetBox.svelte';
  import Side from './Side.svelte';
  import { isProgram, Workbench } from './workbench.svelte.ts';

  const bench = new Workbench();
  const { editor } = bench;
  const verdict = $derived(checkAttempt(editor.document.placements, editor.document.lettering, bench.chosen?.set.name));
  const standing = $derived(
    `${isProgram(bench.file) ? 'The list: ' : ''}${jigsawAttempts.status?.(editor.document, undefined)}`,
  );
  /** The file that the person has just given, and so wants run. */
  let given: object | undefined = $state.raw();
  const picture = (): Scene => jigsawAttempts.picture(editor.document);

  function save(format: 'png' | 'svg'): void {
    void attempt(() => downloadPicture(picture(), bench.fileName, format, { scale: 1 }));
  }

  function open(files: readonly File[]): void {
    void attempt(async () => (given = await bench.open(files)));
  }

  $effect(() => onFileGiven((_, files) => open(files)));
  $effect.pre(() => {
    void editor.opened;
    untrack(() => bench.reopen());
  });
</script>

<ToolPage
  {editor}
  {picture}
  status={
    bench.error
      ? 'The list has a mistake.'
      : editor.ui && editor.remark
        ? editor.remark
        : `${editor.remark} ${standing}`
  }
  sideWidth="360px"
  phoneHeight={isProgram(bench.file) ? 'auto' : 'min(84vw, 80dvh)'}
>
  {#if isProgram(bench.file)}
    {const file = $derived(bench.file)}
    <div class="on-phone"><SetBox {bench} /></div>
    {#await import('./OwnDrawing.svelte') then { default: OwnDrawing }}
      {#key `${editor.opened} ${given === file}`}
        <OwnDrawing {file} placements={editor.document.placements} isAsked={given === file}>
          <ToolScene {editor} isMain />
        </OwnDrawing>
      {/key}
    {:catch}
      <ToolScene {editor} isMain />
    {/await}
  {:else}
    <ToolScene {editor} isMain />
  {/if}
  {#snippet below()}
    <Toolbar label="The attempt">
      <Button icon="close" label="Missing" onclick={() => editor.command('missing')} />
      <Button icon="again" label="Clear" onclick={() => bench.show([])} />
      <Button icon="tick" label="Solve" onclick={() => bench.show(solutionOf(editor.document.lettering))} />
      <Button icon="download" label="PNG" onclick={() => save('png')} />
      <Button icon="download" label="SVG" onclick={() => save('svg')} />
    </Toolbar>
  {/snippet}
  {#snippet side()}<Side {bench} {verdict} onfiles={open} />{/snippet}
  {#snippet help()}
    <p>
      An attempt lists pieces (A to D) and their places: one of the four squares, or <code>In box</code>. Later pieces
      cover earlier ones, and <code>'X'</code> marks a piece as missing.
    </p>
    <p>
      Choose one of the course’s 34 sets, type or paste a list, or drop a Python, JSON or CSV file on the page. The
      reference draws the list with Tortile’s own picture. A file’s own <code>solution</code> decides which letter is
      which piece.
    </p>
    <p>
      A Python file that defines <code>draw_attempt</code> is also run, in a sandbox on this device. You see its drawing
      of the list on show. <b>Check my work</b> opens it in the Python studio, with every check that a marker makes.
    </p>
    <p>
      Drag a piece, or press it and then press a place. The tray holds the pieces that are not in the list, and its
      slots pick up covered pieces too. A right click or a long press marks a piece as missing.
    </p>
    <p>
      With the keyboard, the arrow keys move and <kbd>Enter</kbd> picks up or puts down. With a piece in hand,
      <kbd>X</kbd> marks it as missing, <kbd>Delete</kbd> takes it out, and <kbd>Esc</kbd> lets go.
    </p>
    <p class="muted small">The sets are from the 2016 assignment of IFB104, Queensland University of Technology.</p>
  {/snippet}
</ToolPage>

<style>
  /* On a phone the side follows both pictures, which is far from the first. */
  .on-phone {
    padding: 0 4px 8px;
  }

  @media (min-width: 761px) {
    .on-phone {
      display: none;
    }
  }
</style>
