<!-- One student under one criterion. -->
<script lang="ts">
  import type { ClassStudent, Criterion } from '@tortile/marking';
  import { tick } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Overview from '../evidence/Overview.svelte';
  import { hasPictures, signOf } from '../evidence/shown.ts';
  import VerdictEvidence from '../evidence/VerdictEvidence.svelte';
  import { takeFocus } from '../parts/focus.ts';
  import BankChoice from '../student/BankChoice.svelte';
  import MarkField from '../student/MarkField.svelte';
  import Source from '../student/Source.svelte';
  import VerdictButtons from '../student/VerdictButtons.svelte';
  import type { Shown } from './criterion.ts';

  interface Props {
    student: ClassStudent;
    criterion: Criterion;
    shown: Shown;
    onopen(): void;
  }

  const { student, criterion, shown, onopen }: Props = $props();
  const desk = useDesk();
  const { key, marked, score } = $derived(student);
  let source: Source | undefined = $state();
  let isSourceAsked = $state(false);

  async function online(line: number): Promise<void> {
    isSourceAsked = true;
    await tick();
    source?.goTo(line);
  }
</script>

<li class="panel" data-student={key}>
  <div class="decision">
    <h3>
      <button
        type="button"
        class="link"
        dir="auto"
        onclick={onopen}
        {@attach (name) => void (desk.isLeft(key) && takeFocus(name, 'center'))}
      >
        {marked.name}
      </button>
    </h3>
    <MarkField {student} {criterion} label={criterion.title} />
    <BankChoice {student} criterion={criterion.id} />
  </div>
  <div class="evidence">
    {#if marked.python === null}<p class="muted">{student.isRun ? 'There is no program.' : 'Not run yet.'}</p>{/if}
    {#if shown.pictures}
      <div class="overview"><Overview marking={marked} /></div>
    {/if}
    {#each shown.checks && marked.python !== null ? criterion.checks : [] as check (check.id)}
      {const verdict = $derived(score.checks[check.id])}
      {const { sign, word, tone } = $derived(signOf(verdict.passed))}
      <div class="check small" data-check={check.id}>
        <div class="row head">
          <h4><span class={tone} role="img" aria-label={word}>{sign}</span> {check.title}</h4>
          <VerdictButtons {student} {check} />
        </div>
        <VerdictEvidence work={marked} {verdict} {online} most={!verdict.passed ? 2 : hasPictures(verdict) ? 0 : 1} />
      </div>
    {/each}
    {#if shown.source || isSourceAsked}
      <div class="code"><Source bind:this={source} {student} /></div>
    {/if}
  </div>
</li>

<style>
  li {
    --figure-height: 240px;
    --source-height: 50vh;
    display: grid;
    grid-template: 'evidence decision' / minmax(0, 1fr) 260px;
    align-items: start;
    gap: 12px 20px;
    scroll-margin: 12px;
  }

  li:focus-within {
    border-color: var(--accent);
  }

  .decision {
    position: sticky;
    top: 8px;
    grid-area: decision;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .evidence {
    grid-area: evidence;
    display: flex;
    flex-wrap: wrap;
    gap: 14px 24px;
  }

  .evidence > div:not(:has(:global(*))) {
    display: none;
  }

  .check {
    flex: 1 1 260px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    min-width: 0;
  }

  /* Pictures come first, and take the room that they need. */
  .check:has(:global(figure)) {
    flex: 1 1 auto;
    order: -1;
  }

  .overview {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
    order: -2;
    max-width: 100%;
  }

  .overview > :global(*) {
    max-width: 100%;
  }

  .head {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .head > :global(span) {
    flex: none;
  }

  .code {
    flex: 1 1 100%;
    min-width: 0;
  }

  @container (max-width: 760px) {
    li {
      grid-template: 'decision' 'evidence' / minmax(0, 1fr);
    }

    .decision {
      position: static;
    }
  }
</style>
