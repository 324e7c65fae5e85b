<!-- Adds a comment to the bank, and gives it to a student if there is one. -->
<script lang="ts">
  import { type Change, freshId, fullMarks } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import { readNumber } from '../parts/numbers.ts';

  const { student, criterion, ondone }: { student?: string; criterion?: string; ondone?(): void } = $props();
  const desk = useDesk();
  const { rubric } = $derived(desk.state);
  let text = $state('');
  let cost = $state('');
  let from = $derived(criterion ?? '');
  const most = $derived(rubric.criteria.find(({ id }) => id === from)?.marks ?? fullMarks(rubric));
  const deduction = $derived(readNumber(cost.replace(/^\s*[-−]/, ''), most));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (deduction === undefined || text.trim() === '') return;
    const of = freshId();
    const value = { text: text.trim(), deduction: deduction ?? 0, ...(from && { criterion: from }) };
    const given: Change[] = student === undefined ? [] : [{ kind: 'apply', student, of, value: true }];
    desk.decide({ kind: 'bank', of, value }, ...given);
    text = cost = '';
    ondone?.();
  }
</script>

<form class="row" aria-label="A new comment for the bank" {onsubmit}>
  <label class="field text">
    <span>New comment</span>
    <input dir="auto" required autocomplete="off" bind:value={text} {@attach (input) => ondone && input.focus()} />
  </label>
  <label class="field">
    <span>Deduct</span>
    <input
      class="number"
      inputmode="decimal"
      placeholder="0"
      aria-invalid={deduction === undefined}
      bind:value={cost}
    />
  </label>
  <label class="field from">
    <span>From</span>
    <select bind:value={from}>
      <option value="">The total</option>
      {#each rubric.criteria as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
  </label>
  <button type="submit" class="primary">Add</button>
  {#if ondone}<button type="button" onclick={ondone}>Cancel</button>{/if}
  <p class="bad small" role="alert">{deduction === undefined ? `Deduct from 0 to ${most}.` : ''}</p>
</form>

<style>
  form {
    align-items: end;
  }

  .text {
    flex: 5 1 16em;
    min-width: 0;
  }

  .from {
    flex: 1 1 9em;
    min-width: 0;
  }
</style>
