<script lang="ts">
  import type { Change, ClassStudent } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import { readNumber } from '../parts/numbers.ts';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { daysLate, score } = $derived(student);
  let refusal: string | undefined = $state();
  const daysOf = (value: number | null): Change => ({ kind: 'daysLate', student: student.key, value });

  function changeOf(text: string): Change | string {
    const days = readNumber(text, 365);
    return days === undefined || !Number.isInteger(days ?? 0)
      ? 'Give a whole number of days, up to 365.'
      : daysOf(days);
  }
</script>

<label>
  <span>
    Days late
    <small>
      {#if !desk.state.lateRule}
        no late rule is set
      {:else if score.penalty > 0}
        0 excuses them
      {:else}
        0 is on time
      {/if}
    </small>
  </span>
  <Field
    isNumber
    class="number"
    data-waiting={daysLate === null || undefined}
    value={String(daysLate ?? '')}
    current={daysOf(daysLate)}
    {changeOf}
    bind:refusal
  />
</label>
<p class="bad small" role="alert">{refusal}</p>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 2em;
    align-items: center;
    gap: 6px;
    font-weight: 700;
    line-height: 1.15;
  }

  small {
    display: block;
  }

  label :global([data-waiting]) {
    border-color: var(--highlight);
    box-shadow: 0 0 0 2px var(--highlight);
  }
</style>
