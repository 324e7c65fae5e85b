<!-- The attempt as text, where it comes from, and what is wrong with it. -->
<script lang="ts">
  import { capitalised, clamp } from '@tortile/engine';
  import { pictures, type Verdict } from '@tortile/jigsaw';
  import { attempt, Button, Choice, chooseFiles, Toggle } from '../../kit/index.ts';
  import SetBox from './SetBox.svelte';
  import { isProgram, type Workbench } from './workbench.svelte.ts';

  const { bench, verdict, onfiles }: { bench: Workbench; verdict: Verdict; onfiles: (files: File[]) => void } =
    $props();
  const { editor } = $derived(bench);
  const { text, picture, guides, outline } = $derived(editor.document);
  const errorId = $props.id();
  const pictureChoices = pictures.map(({ name }) => [name, capitalised(name)] as const);

  async function openFiles(): Promise<void> {
    const files = await chooseFiles('.py,.pyw,.ipynb,.json,.csv,.tsv,.txt');
    if (files.length > 0) onfiles(files);
  }

  async function downloadStarter(): Promise<void> {
    (await import('./starter.ts')).downloadStarter();
  }
</script>

<div class="source">
  <SetBox {bench} />
  <Button icon="folder" label="Open attempts" onclick={openFiles} />
</div>

<label class="field">
  <span>Attempt</span>
  <textarea
    rows={clamp(text.split('\n', 12).length + 1, 5, 12)}
    spellcheck="false"
    autocapitalize="off"
    placeholder="Piece A, Top left"
    aria-invalid={bench.error !== ''}
    aria-describedby={errorId}
    value={text}
    oninput={({ currentTarget }) => bench.type(currentTarget.value)}
  ></textarea>
</label>

<div id={errorId} class="card small" aria-live="polite" data-verdict>
  {#if bench.error}
    <p class="bad">{bench.error}</p>
  {:else if verdict.solved}
    <p class="good">
      <strong>{isProgram(bench.file) ? 'The list is solved.' : 'Solved.'}</strong> Each piece is in its square, once.
    </p>
  {:else}
    <ul>
      {#each verdict.problems as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
  {/if}
  {#if bench.warning}<p class="muted warning">{bench.warning}</p>{/if}
</div>

{#if !isProgram(bench.file)}
  <div class="card small stack">
    <p>
      <strong>Check my jigsaw.</strong> Drop your <code>.py</code> file here to see what it draws, and every check that
      a marker makes. It stays on this device.
    </p>
    <div class="row">
      <Button label="Open my program" onclick={openFiles} />
      <Button icon="download" label="Starter file" onclick={() => attempt(downloadStarter)} />
    </div>
  </div>
{/if}

<Choice label="Picture" value={picture} choices={pictureChoices} onchange={(picture) => editor.change({ picture })} />
<div class="row switches">
  <Toggle label="Guides" checked={guides} onchange={(guides) => editor.change({ guides })} />
  <Toggle label="Outlines" checked={outline} onchange={(outline) => editor.change({ outline })} />
</div>

<style>
  .source {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }

  textarea {
    font-family: var(--mono);
    resize: vertical;
  }

  ul {
    margin: 0;
    padding-left: 1.1em;
  }

  .card {
    overflow-wrap: anywhere;
  }

  .warning {
    margin-top: 8px;
    white-space: pre-line;
  }

  .switches {
    gap: 24px;
  }

  @media (min-width: 761px) {
    textarea {
      font-size: var(--text-small);
    }
  }
</style>
