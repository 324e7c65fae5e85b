<script lang="ts">
  import { describeProblem } from '@tortile/core';
  import { countOf } from '@tortile/engine';
  import { fullMarks, measuredMarks, roundMark, setAnAssignment, toStoredFiles } from '@tortile/marking';
  import { tick, untrack } from 'svelte';
  import { attempt, Button, notify, onFileGiven, openSavedFile, PageFrame } from '../../kit/index.ts';
  import { openClassFor } from '../../parts/marking/open-class.ts';
  import { Desk } from './desk.svelte.ts';
  import { readDraft, saveDraft } from './disk.ts';
  import DraftFiles from './DraftFiles.svelte';
  import GiveDialog from './GiveDialog.svelte';
  import RubricForm from './RubricForm.svelte';
  import Start from './Start.svelte';
  import TrialDialog from './TrialDialog.svelte';

  const desk = new Desk();
  const { editor } = desk;
  const { rubric, problems } = $derived(desk);
  const hasDraft = $derived(desk.stored.length > 0);
  let dialog: 'trial' | 'give' | undefined = $state();
  let filesPane: DraftFiles | undefined = $state();

  function open(files: readonly File[]): void {
    if (files.length === 1 && /\.json$/i.test(files[0].name)) void attempt(() => openSavedFile(files[0]));
    else if (files.length > 0) void attempt(async () => editor.open(await readDraft(files)));
  }

  async function show(file: string, line: number = 1): Promise<void> {
    dialog = undefined;
    await tick();
    await filesPane?.show(file, line);
  }

  function give(): void {
    if (!hasDraft) notify('Start an assignment first. Its link is for your students.');
    else dialog = 'give';
  }

  function markClass(): Promise<unknown> {
    return desk.withAssignment(({ main, files }) => openClassFor(toStoredFiles({ [main]: files[main], ...files })));
  }

  $effect.pre(() => {
    void editor.opened;
    untrack(() => Object.assign(desk, { rubric: undefined, trial: undefined, problems: [] }));
    dialog = undefined;
  });
  $effect(() => {
    if (desk.stored.length > 0) void untrack(() => attempt(() => desk.withAssignment(() => undefined)));
  });
  $effect(() => onFileGiven((_, files) => open(files)));
  $effect(() => () => {
    desk.cancel();
    editor.host.close();
  });
</script>

<PageFrame host={editor} onshare={give}>
  {#if hasDraft}
    <div class="top">
      <p role="status" data-status>
        {#if problems.length > 0}
          <b class="bad">{countOf(problems.length, 'mistake')} to mend.</b>
        {:else if rubric}
          <b>{countOf(fullMarks(rubric), 'mark')}:</b>
          <span class="muted">
            {measuredMarks(rubric)} by checks, and {roundMark(fullMarks(rubric) - measuredMarks(rubric))} by eye.
          </span>
        {:else}
          Reading it…
        {/if}
      </p>
      <div class="steps">
        <Button icon="play" label="Try it" onclick={() => (dialog = 'trial')} />
        <Button primary icon="link" label="Give it to students" disabled={problems.length > 0} onclick={give} />
        <Button icon="download" label="Save its files" onclick={() => attempt(() => saveDraft(editor.document))} />
        <Button icon="tick" label="Mark a class" disabled={problems.length > 0} onclick={() => attempt(markClass)} />
      </div>
    </div>
    {#key editor.opened}
      <div class="panes">
        <div class="form stack"><RubricForm {desk} onfile={show} /></div>
        <div class="files"><DraftFiles {desk} bind:this={filesPane} /></div>
      </div>
    {/key}
    {#if problems.length > 0}
      <ul aria-label="Mistakes">
        {#each problems as problem, index (index)}
          <li>
            <button type="button" class="quiet" onclick={() => show(problem.file ?? desk.main, problem.line)}>
              {describeProblem(problem)}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {:else}
    <Start onfiles={open} ondraft={(draft) => editor.open(draft)} />
  {/if}
  {#snippet actions()}
    {#if hasDraft}
      <Button
        icon="plus"
        label="Another assignment"
        quiet
        iconOnly
        onclick={() => editor.open(setAnAssignment.initial, { isExample: true })}
      />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      An assignment is a brief, a starter file and a rubric. Each criterion’s marks are shared among its checks, or are
      given by eye.
    </p>
    <ol>
      <li>
        <b>Make a check.</b> Call a function of your model answer, or play it with keys and clicks. Then press
        <b>Expect this</b>.
      </li>
      <li><b>Try it.</b> The model should pass every check, and the starter should earn nothing.</li>
      <li>
        <b>Give it to students.</b> The link opens the starter in the Python studio, where they can check their work. It
        holds neither your model’s source nor a hidden check.
      </li>
      <li><b>Mark a class</b>, with all the checks.</li>
    </ol>
    <p>
      The form and <code>assignment.yaml</code> are one thing: change either. It is kept in this browser’s library.
      <b>Save its files</b> gives it to a colleague, or to the <code>tortile</code> command. Those files hold your
      answer, so keep them from students.
    </p>
  {/snippet}
</PageFrame>

{#if dialog === 'trial'}
  <TrialDialog {desk} onshow={show} onclose={() => (dialog = undefined)} />
{:else if dialog === 'give'}
  <GiveDialog {desk} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
    padding: 4px 16px 12px;
  }

  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 12px;
    min-height: 0;
    padding: 0 16px 0 12px;
  }

  .form {
    position: relative;
    padding: 0 4px 16px;
    overflow: hidden auto;
  }

  .files {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding-bottom: 16px;
  }

  ul {
    position: sticky;
    bottom: 8px;
    flex: none;
    max-height: 20dvh;
    margin: 0 12px 8px;
    padding: 4px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  li button {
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
    .top {
      padding-inline: 12px;
    }

    .steps {
      display: grid;
      grid-template-columns: auto auto;
      width: 100%;
    }

    .panes {
      flex: none;
      grid-template-columns: minmax(0, 1fr);
      padding: 0 12px;
    }

    .form {
      padding: 0;
      overflow: visible;
    }
  }
</style>
