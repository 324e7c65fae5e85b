<!-- Marks the model and the starter, and says where a check does not tell the two apart. -->
<script lang="ts">
  import { describeProblem } from '@tortile/core';
  import { checksOf, measuredMarks, scoreOf, type Weakness } from '@tortile/marking';
  import { Checks } from '@tortile/report';
  import { untrack } from 'svelte';
  import { attempt, Choice, Dialog } from '../../kit/index.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    desk: Desk;
    onshow: (file: string, line: number) => void;
    onclose: () => void;
  }

  const { desk, onshow, onclose }: Props = $props();
  const trial = $derived(desk.freshTrial);
  const names = { model: 'The model', template: 'The starter' } as const;
  const tried = $derived((['model', 'template'] as const).filter((who) => trial?.[who]));
  let chosen: 'model' | 'template' = $state('model');
  const who = $derived(tried.includes(chosen) ? chosen : tried.at(0));

  function describe({ kind, cases, detail }: Weakness): string {
    if (kind !== 'templatePasses')
      return `${kind === 'modelFails' ? 'The model fails.' : 'It is left open.'} ${detail}`;
    const which = cases ? `case${cases.length > 1 ? 's' : ''} ${cases.join(', ')}` : 'it';
    return `The starter passes ${which} too, so that earns nothing by itself.`;
  }

  $effect(() => {
    void untrack(() => trial ?? attempt(() => desk.tryOut()));
    return () => desk.cancel();
  });
</script>

<Dialog title="Try it" wide {onclose}>
  {#if trial}
    {const { rubric, weaknesses } = $derived(trial)}
    <div class="scores" data-trial>
      {#each tried as each (each)}
        <p>
          <span class="muted">{names[each]} earns</span>
          <b>{scoreOf(rubric, trial[each] ?? { checks: {} }).total} of {measuredMarks(rubric)}</b>
        </p>
      {/each}
    </div>
    {#each weaknesses as weakness, index (index)}
      <p class={['weakness', { grave: weakness.kind !== 'templatePasses' }]}>
        <b>{checksOf(rubric).find(({ id }) => id === weakness.check)?.title}.</b>
        {describe(weakness)}
      </p>
    {:else}
      {#if trial.model}
        <p class="good"><b>The model passes every check.</b></p>
      {/if}
    {/each}
    {#if !trial.model}<p class="muted">Add a model answer, to see that good work passes.</p>{/if}
    {#if tried.length > 1}<Choice label="The evidence for" bind:value={chosen} choices={names} />{/if}
    {#if who}
      {const marking = $derived(trial[who])}
      {#key marking}
        {#if marking}<Checks {rubric} {marking} online={(line) => onshow(marking.main, line)} />{/if}
      {/key}
    {/if}
  {:else if desk.isTrying}
    <PythonProgress />
    <p class="row" role="status"><progress aria-label="Marking"></progress> Marking the model and the starter…</p>
  {:else}
    <p class="bad" role="alert">{desk.problems.map(describeProblem).join('\n')}</p>
  {/if}
</Dialog>

<style>
  .scores {
    display: flex;
    gap: 12px;
  }

  .scores p {
    display: grid;
    flex: 1;
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--page);
  }

  .scores b {
    font-size: var(--text-title);
  }

  .weakness {
    padding-left: 10px;
    border-left: 4px solid var(--line);
  }

  .grave {
    border-color: var(--bad);
  }
</style>
