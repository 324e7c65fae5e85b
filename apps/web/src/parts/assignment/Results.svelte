<!-- What a check of a student's own work found. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { fullMarks, measuredMarks, roundMark, scoreOf } from '@tortile/marking';
  import type { PythonDocument } from '@tortile/python-studio';
  import { Checks } from '@tortile/report';
  import type { Checked, Task } from './task.svelte.ts';

  interface Props {
    task: Task;
    checked: Checked;
    document: PythonDocument;
    online: (line: number) => void;
  }

  const { task, checked, document, online }: Props = $props();
  const { rubric } = $derived(task.assignment);
  const score = $derived(scoreOf(rubric, checked.marking));
  const verdicts = $derived(Object.values(score.checks).map(({ passed }) => passed));
  const passes = $derived(verdicts.filter(Boolean).length);
  const isStale = $derived(
    checked.document.files !== document.files || checked.document.pictures !== document.pictures,
  );
  const [measured, full] = $derived([measuredMarks(rubric), fullMarks(rubric)]);
</script>

<div class="summary" role="status" data-results>
  <h2 class={{ good: passes === verdicts.length }}>
    {passes} of {countOf(verdicts.length, 'check')}
    {passes === 1 ? 'passes' : 'pass'}
  </h2>
  <div class="meter" aria-hidden="true">
    {#each verdicts.toSorted((a, b) => Number(b) - Number(a)) as passed, index (index)}
      <i class={{ passed, failed: passed === false }}></i>
    {/each}
  </div>
  {#if isStale}
    <p><b>You have changed the program since.</b> Check it again.</p>
  {:else if task.withheld === 0 && measured > 0}
    <p class="muted">
      That earns {score.total} of the {measured} marks that can be measured. Your marker
      {#if full > measured}gives up to {roundMark(full - measured)} more by eye, and{/if} has the last word.
    </p>
  {/if}
</div>
{#each checked.lacking as { name, meant } (name)}
  <p class="lacking" data-lacking>
    <b>Your program has no function called <code>{name}</code>.</b>
    {#if meant?.name === name}
      It is inside another function or a class: move it out.
    {:else if meant}
      It has <code>{meant.name}</code>: rename that, letter for letter.
    {:else}
      The assignment asks for one with just that name.
    {/if}
    {#if meant}<button type="button" onclick={() => online(meant.line)}>Go to line {meant.line}</button>{/if}
  </p>
{/each}
{#key checked}<Checks {rubric} marking={checked.marking} {online} />{/key}

<style>
  .summary {
    display: grid;
    gap: 8px;
  }

  .meter {
    display: flex;
    gap: 3px;
  }

  i {
    flex: 1;
    height: 8px;
    border-radius: 4px;
    background: var(--line);
  }

  .passed {
    background: var(--good);
  }

  .failed {
    background: color-mix(in srgb, var(--bad) 45%, var(--surface));
  }

  .lacking {
    padding: 10px 12px;
    border-left: 4px solid var(--bad);
    border-radius: 8px;
    background: color-mix(in srgb, var(--bad) 9%, var(--surface));
  }

  button {
    min-height: 30px;
    padding: 0 10px;
    font-size: var(--text-small);
  }
</style>
