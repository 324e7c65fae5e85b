<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { checkAttempt, jigsawAttempts, solutionOf } from '@tortile/jigsaw';
  import { untrack } from 'svelte';
  import { attempt, Button, downloadPicture, onFileGiven, Toolbar, ToolPage, ToolScene } from '../../kit/index.ts';
  import Side from './Side.svelte';
  import { Workbench } from './workbench.svelte.ts';

  const bench = new Workbench();
  const { editor } = bench;
  const verdict = $derived(checkAttempt(editor.document.placements, editor.document.lettering));
  const standing = $derived(jigsawAttempts.status?.(editor.document, undefined));
  const picture = (): Scene => jigsawAttempts.picture(editor.document);

  function save(format: 'png' | 'svg'): void {
    void attempt(() => downloadPicture(picture(), bench.chosen?.name ?? 'attempt', format, { scale: 1 }));
  }

  $effect(() => onFileGiven((file) => void attempt(() => bench.open(file))));
  $effect.pre(() => {
    void editor.opened;
    untrack(() => bench.reopen());
  });
</script>

<ToolPage
  {editor}
  {picture}
  status={editor.ui && editor.remark ? editor.remark : `${editor.remark} ${standing}`}
  sideWidth="360px"
  phoneHeight="84vw"
>
  <ToolScene {editor} isMain />
  {#snippet below()}
    <Toolbar label="The attempt">
      <Button icon="close" label="Missing" onclick={() => editor.command('missing')} />
      <Button icon="again" label="Clear" onclick={() => bench.show([])} />
      <Button icon="tick" label="Solve" onclick={() => bench.show(solutionOf(editor.document.lettering))} />
      <Button icon="download" label="PNG" onclick={() => save('png')} />
      <Button icon="download" label="SVG" onclick={() => save('svg')} />
    </Toolbar>
  {/snippet}
  {#snippet side()}<Side {bench} {verdict} />{/snippet}
  {#snippet help()}
    <p>
      An attempt lists pieces (A to D) and their places: one of the four squares, or <code>In box</code>. Later pieces
      cover earlier ones, and <code>'X'</code> marks a piece as missing.
    </p>
    <p>
      Choose one of the course’s 34 sets, type or paste a list, or drop a Python, JSON or CSV file on the page. Tortile
      draws a file’s placements with its own picture: it does not run the drawing code. A file’s own
      <code>solution</code> decides which letter is which piece.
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
