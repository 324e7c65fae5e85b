<script lang="ts">
  import { InputError } from '@tortile/core';
  import { countOf } from '@tortile/engine';
  import {
    canvasGradebook,
    ColumnNeeded,
    describeIncomplete,
    type Export,
    feedbackZip,
    fillGradebook,
    markSheet,
    moodleWorksheet,
    mostGradebookBytes,
    type System,
    systemOf,
  } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import { feedbackPage } from '../pages/index.ts';
  import FileButton from '../parts/FileButton.svelte';
  import { troubleWith } from '../parts/trouble.ts';
  import { everyone } from './filters.ts';

  type Part = 'marks' | 'fill' | 'feedback';

  const desk = useDesk();
  const incomplete = $derived(describeIncomplete(desk.state));
  const system = $derived(systemOf(desk.state));
  let told: { part: Part; lines: readonly string[]; isTrouble?: boolean } | undefined = $state.raw();
  let asked: { file: File; columns: readonly string[] } | undefined = $state.raw();
  let progress: { done: number; all: number } | undefined = $state.raw();

  function send(part: Part, { name, content, notes }: Export<string | Uint8Array>): void {
    desk.download(name, content);
    told = { part, lines: [`Downloaded ${name}.`, ...notes.filter((note) => note !== incomplete)] };
  }

  function sendMarks(write: typeof markSheet): void {
    try {
      send('marks', write(desk.state));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      told = { part: 'marks', lines: [error.message], isTrouble: true };
    }
  }

  async function fill(file: File, column?: string): Promise<void> {
    asked = told = undefined;
    try {
      if (file.size > mostGradebookBytes) throw new InputError('this is too large to be a gradebook.');
      send('fill', fillGradebook(desk.state, new Uint8Array(await file.arrayBuffer()), { column }));
    } catch (error) {
      if (error instanceof ColumnNeeded && error.columns.length > 0) asked = { file, columns: error.columns };
      else told = { part: 'fill', lines: [troubleWith(file, error)], isTrouble: true };
    }
  }

  async function sendFeedback(to: System | 'plain'): Promise<void> {
    const { state } = desk;
    let painted = performance.now();
    const onProgress = async (done: number, all: number): Promise<void> => {
      if (performance.now() - painted < 100 || document.hidden) return;
      progress = { done, all };
      await new Promise((resolve) => setTimeout(resolve));
      painted = performance.now();
    };
    progress = { done: 0, all: state.students.length };
    try {
      send('feedback', await feedbackZip(state, to, (student) => feedbackPage(state, student), onProgress));
    } finally {
      progress = undefined;
    }
  }
</script>

{#snippet outcome(part: Part)}
  <div class="small told" role="status">
    {#each told?.part === part ? told.lines : [] as line, index (index)}
      <p class={told?.isTrouble ? 'bad' : index > 0 ? 'note' : 'good'}>{line}</p>
    {/each}
  </div>
{/snippet}

{#if incomplete}
  <p class="note" data-incomplete>
    <b>{incomplete}</b>
    What you download now has “incomplete” in its name, and says whose totals are not final.
    <button type="button" class="link" onclick={() => desk.show('students', { ...everyone, filter: 'unmarked' })}>
      Show them
    </button>
  </p>
{:else}
  <p class="panel good"><b>✓ Every total is final: {countOf(desk.state.students.length, 'student')}.</b></p>
{/if}
<div class="parts">
  <section class="panel stack">
    <h3>Marks</h3>
    <p class="muted small">A sheet with every criterion and comment, or a file of totals that is ready to import.</p>
    <button type="button" class={{ primary: !system }} onclick={() => sendMarks(markSheet)}>
      Download marks (CSV)
    </button>
    <button type="button" class={{ primary: system === 'canvas' }} onclick={() => sendMarks(canvasGradebook)}>
      Canvas gradebook
    </button>
    <button type="button" class={{ primary: system === 'moodle' }} onclick={() => sendMarks(moodleWorksheet)}>
      Moodle worksheet
    </button>
    {@render outcome('marks')}
  </section>
  <section class="panel stack">
    <h3>Fill in your own gradebook</h3>
    <p class="muted small">
      Export Canvas’s gradebook or Moodle’s worksheet, and get it back with the marks in. Nothing else in it changes.
    </p>
    <FileButton label="Choose the exported file" accept=".csv" onchoose={([file]) => fill(file)} />
    {#if asked}
      {const { file, columns } = $derived(asked)}
      <div class="note told" role="group" aria-label="The column to fill in">
        <b class="small">Which column is this assignment’s?</b>
        {#each columns as column, index (index)}
          <button type="button" class="compact" onclick={() => fill(file, column)}>{column}</button>
        {/each}
      </div>
    {/if}
    {@render outcome('fill')}
  </section>
  <section class="panel stack">
    <h3>Feedback</h3>
    <p class="muted small">
      A page for each student, in a zip. Canvas’s and Moodle’s are named for their bulk uploads.
    </p>
    {#each
      [
        ['plain', 'Download feedback'],
        ['canvas', 'Feedback for Canvas'],
        ['moodle', 'Feedback for Moodle'],
      ] as const as [to, label] (to)
    }
      <button
        type="button"
        class={{ primary: to === (system ?? 'plain') }}
        disabled={progress !== undefined}
        onclick={() => sendFeedback(to)}
      >
        {label}
      </button>
    {/each}
    {#if progress}<progress aria-label="Pages written" max={progress.all} value={progress.done}></progress>{/if}
    {@render outcome('feedback')}
  </section>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 12px;
  }

  .told {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  progress {
    width: 100%;
  }
</style>
