<!-- One criterion across the class. -->
<script lang="ts">
  import type { ClassStudent } from '@tortile/marking';
  import { flushSync, untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Growing from '../parts/Growing.svelte';
  import { shownFor } from './criterion.ts';
  import CriterionRow from './CriterionRow.svelte';
  import { type Filter, narrow } from './filters.ts';
  import Narrower from './Narrower.svelte';

  const desk = useDesk();
  const { criteria } = $derived(desk.state.rubric);
  const senders = $derived(desk.state.students.filter(({ sharesWith }) => sharesWith === undefined));
  const waitingFor = (id: string): number => senders.filter(({ score }) => score.waiting.includes(id)).length;
  const first = untrack(() => criteria.find(({ byEye }) => byEye)?.id);
  const criterion = $derived(criteria.find(({ id }) => id === (desk.criterion || first)) ?? criteria.at(0));
  const size = $derived(senders.length);

  function studentsUnder(filter: Filter): ClassStudent[] {
    const isWaiting = ({ score }: ClassStudent): boolean => score.waiting.includes(criterion?.id ?? '');
    return filter === 'unmarked'
      ? narrow(senders, { ...desk.narrowing, filter: 'all' }).filter(isWaiting)
      : narrow(senders, { ...desk.narrowing, filter });
  }

  // Someone who gets their mark stays in the list, so that nothing moves under the marker's hands.
  const keys = $derived.by(() => {
    void [criterion, size];
    const { filter } = desk.narrowing;
    return untrack(() => studentsUnder(filter).map(({ key }) => key));
  });
  let shown = $derived(criterion && untrack(() => shownFor(criterion, senders)));
  let reach = $derived(keys.indexOf(desk.left ?? ''));
  let list: HTMLElement | undefined = $state();
  const parts = { checks: 'Checks', pictures: 'Their pictures', source: 'Source' } as const;

  function goTo(index: number): void {
    reach = Math.max(reach, index);
    flushSync();
    const row = list?.children.item(index);
    row?.querySelector<HTMLElement>('[data-mark]')?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const by = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isStart = event.key === 'Enter' && target.matches('body, .criteria [aria-pressed=true]');
    if (!by || event.isComposing || !(isStart || target.matches('[data-mark]'))) return;
    event.preventDefault();
    if (target.getAttribute('aria-invalid') === 'true') return;
    desk.keepTyped();
    const at = keys.indexOf(target.closest<HTMLElement>('[data-student]')?.dataset.student ?? '');
    if (at + by >= 0 && at + by < keys.length) goTo(at + by);
  }
</script>

<svelte:document {onkeydown} />

{#if criterion && shown}
  <div class="row criteria" role="group" aria-label="Criterion">
    {#each criteria as { id, title } (id)}
      {const waiting = $derived(waitingFor(id))}
      <button type="button" aria-pressed={id === criterion.id} onclick={() => desk.showCriterion(id)}>
        {title}
        {#if waiting > 0}
          <span class="chip flag">{waiting}<span class="spoken">to mark</span></span>
        {/if}
      </button>
    {/each}
  </div>
  <Narrower countOf={(filter) => studentsUnder(filter).length} />
  <div class="row small parts">
    <span class="muted">Show</span>
    {#each Object.keys(parts) as (keyof typeof parts)[] as part (part)}
      {#if part !== 'checks' || criterion.checks.length > 0}
        <label>
          <input
            type="checkbox"
            checked={shown[part]}
            onchange={() => (shown = shown && { ...shown, [part]: !shown[part] })}
          />
          {parts[part]}
        </label>
      {/if}
    {/each}
    <span class="muted keys"><kbd>Enter</kbd> or <kbd>↓</kbd> next student · <kbd>↑</kbd> the one before</span>
  </div>
  {#if criterion.note}<p class="note">{criterion.note}</p>{/if}
  {#key criterion.id}
    <ul class="stack" bind:this={list}>
      <Growing items={keys} keyOf={(key) => key} batch={6} {reach}>
        {#snippet children(key)}
          {const student = $derived(desk.state.student(key))}
          {#if student && shown}<CriterionRow {student} {criterion} {shown} onopen={() => desk.open(key, keys)} />{/if}
        {/snippet}
      </Growing>
    </ul>
  {/key}
  {#if keys.length === 0}<p class="muted">No student matches.</p>{/if}
{:else}
  <p class="muted">This assignment has no criteria.</p>
{/if}

<style>
  .criteria button {
    min-height: 36px;
    border-radius: 18px;
    box-shadow: none;
  }

  .parts {
    gap: 4px 14px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 28px;
  }

  .keys {
    margin-left: auto;
  }

  @container (max-width: 520px) {
    .criteria {
      gap: 6px;
    }

    .criteria button {
      padding: 0 10px;
      font-size: 0.875rem;
    }
  }
</style>
