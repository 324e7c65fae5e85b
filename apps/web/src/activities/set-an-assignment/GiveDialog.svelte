<!-- The link for students. The model is run first, so that the link can hold what it does in place of its source. -->
<script lang="ts">
  import { describeProblem } from '@tortile/core';
  import { countOf, type SavedDocument, toSavedDocument } from '@tortile/engine';
  import { makeHandout, type Withheld } from '@tortile/marking';
  import { pythonStudio } from '@tortile/python-studio';
  import { untrack } from 'svelte';
  import { Button, describeError, Dialog, download, ShareDialog } from '../../kit/index.ts';
  import { starterDocument } from '../../parts/assignment/starter.ts';
  import { python } from '../../parts/python/loader.svelte.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import type { Desk } from './desk.svelte.ts';

  interface Given {
    readonly stored: SavedDocument;
    readonly checks: number;
    readonly withheld: readonly Withheld[];
  }

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const title = 'Give it to students';
  const note = 'Everything is in the link itself, so give a new one if you change the assignment.';
  /** Characters. Mail programs and learning systems may cut a longer link. */
  const longLink = 8000;
  const reasons = { hidden: 'hidden', private: 'it needs your model, or another of your files' };

  const making = untrack(() =>
    desk.withAssignment(async (assignment): Promise<Given> => {
      const { handout, withheld } = await makeHandout(await python.sandbox(), assignment);
      const stored = toSavedDocument(pythonStudio, starterDocument(assignment, handout));
      return { stored, checks: assignment.checks.length - withheld.length, withheld };
    }),
  );

  function save({ stored }: Given): void {
    const name = `${desk.editor.autosave.fileName} for students.tortile.json`;
    download(name, `${JSON.stringify(stored)}\n`, 'application/json');
  }
</script>

{#snippet problem(text: string)}
  <Dialog {title} {onclose}><p class="bad" role="alert">{text}</p></Dialog>
{/snippet}

{#await making}
  <Dialog {title} {onclose}>
    <PythonProgress />
    <p class="row" role="status"><progress aria-label="Making the link"></progress> Making the link…</p>
  </Dialog>
{:then given}
  {#if given}
    <ShareDialog {title} versions={[{ name: title, stored: given.stored, note }]} {onclose}>
      {#snippet children(url)}
        <p>
          Students get the brief, the starter and {countOf(given.checks, 'check')}, in the Python studio. They need no
          account.
        </p>
        <div class="small" data-withheld>
          <b>It leaves out</b>
          <ul>
            <li>your model’s source, and your notes for the marker</li>
            {#each given.withheld as { title, reason }, index (index)}<li>“{title}” ({reasons[reason]})</li>{/each}
          </ul>
        </div>
        {#if url.length > longLink}
          <p class="small">This link is long, and some mail programs cut long links. Embed it, or give it as a file.</p>
        {/if}
        <div class="row">
          {#if url}<a class="button" href={url} target="_blank" rel="noopener">See it as a student</a>{/if}
          <Button icon="download" label="As a file" onclick={() => save(given)} />
        </div>
      {/snippet}
    </ShareDialog>
  {:else}
    {@render problem(desk.problems.map(describeProblem).join('\n'))}
  {/if}
{:catch error}
  {@render problem(describeError(error))}
{/await}
