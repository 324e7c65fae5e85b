<!-- A comment of the bank. A change to it is a change for everyone who has it. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type BankComment, type Change, type ClassState, fullMarks } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import { readNumber } from '../parts/numbers.ts';
  import { everyone } from './filters.ts';

  const { comment }: { comment: ClassState['bank'][number] } = $props();
  const desk = useDesk();
  const { rubric, students } = $derived(desk.state);
  const { id, text, deduction, criterion, uses } = $derived(comment);
  const most = $derived(rubric.criteria.find((each) => each.id === criterion)?.marks ?? fullMarks(rubric));
  let refusal: string | undefined = $state();
  let isDeleting = $state(false);

  function edit(part: Partial<BankComment>): Change {
    const { criterion: from, ...rest } = { text, deduction, criterion, ...part };
    return { kind: 'bank', of: id, value: { ...rest, ...(from && { criterion: from }) } };
  }

  function costOf(typed: string): Change | string {
    const value = readNumber(typed.replace(/^\s*[-−]/, ''), most);
    return value === undefined ? `Deduct from 0 to ${most}.` : edit({ deduction: value ?? 0 });
  }

  function showHolders(): void {
    const holders = students.filter(({ applied }) => applied.some((each) => each.id === id));
    const picked = { title: `Those who have “${text}”.`, keys: new Set(holders.map(({ key }) => key)) };
    desk.show('students', { ...everyone, picked });
  }

  const remove = (): void => desk.decide({ kind: 'bank', of: id, value: null });
</script>

<li class="row">
  <Field
    class="text"
    aria-label="Comment"
    value={text}
    current={edit({})}
    changeOf={(typed) => (typed.trim() ? edit({ text: typed.trim() }) : 'A comment needs some words.')}
    bind:refusal
  />
  <label>
    <span aria-hidden="true">−</span>
    <Field
      isNumber
      class="number"
      aria-label="Deduct"
      value={String(deduction)}
      current={edit({})}
      changeOf={costOf}
      bind:refusal
    />
  </label>
  <select
    aria-label="From"
    value={criterion ?? ''}
    onchange={({ currentTarget }) => desk.decide(edit({ criterion: currentTarget.value }))}
  >
    <option value="">The total</option>
    {#each rubric.criteria as each (each.id)}<option value={each.id}>{each.title}</option>{/each}
  </select>
  <button type="button" class="link small uses" disabled={uses === 0} onclick={showHolders}>
    {countOf(uses, 'student')}
  </button>
  <button type="button" class="compact" onclick={() => (uses > 0 ? (isDeleting = true) : remove())}>Delete</button>
  <p class="bad small" role="alert">{refusal}</p>
  {#if isDeleting}
    <p class="note small">
      It will be taken from {countOf(uses, 'student')}, with its deduction.
      <button type="button" class="link" onclick={remove}>Delete it</button>
      <button type="button" class="link" onclick={() => (isDeleting = false)}>Keep it</button>
    </p>
  {/if}
</li>

<style>
  li {
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }

  li :global(.text) {
    flex: 1 1 18em;
  }

  .uses {
    min-width: 5.5em;
  }

  p:not(:empty) {
    flex-basis: 100%;
  }
</style>
