<!-- One criterion's mark, before any deduction. The box of a mark that waits for the marker is empty. -->
<script lang="ts">
  import type { Change, ClassStudent, Criterion } from '@tortile/marking';
  import Field from '../parts/Field.svelte';
  import { readNumber } from '../parts/numbers.ts';

  interface Props {
    student: ClassStudent;
    criterion: Criterion;
    label: string;
  }

  const { student, criterion, label }: Props = $props();
  const { id, title, marks: most, bonus, byEye } = $derived(criterion);
  const { suggested, open, marks, waiting } = $derived(student.score);
  const given = $derived(student.given[id]);
  const isWaiting = $derived(waiting.includes(id));
  const base = $derived(given ?? (isWaiting ? undefined : (suggested[id] ?? most)));
  const hint = $derived.by(() => {
    const source = open[id] > 0 ? `${suggested[id]} so far, ${open[id]} open` : `suggested ${suggested[id]}`;
    const after = base !== undefined && marks[id] !== base && `${marks[id]} after comments`;
    return [bonus && 'bonus', byEye ? 'by eye' : source, after].filter(Boolean).join(', ');
  });
  let refusal: string | undefined = $state();

  const markOf = (value: number | null): Change => ({ kind: 'mark', student: student.key, of: id, value });

  function changeOf(text: string): Change | string {
    const value = readNumber(text, most);
    return value === undefined ? `${title} takes a mark from 0 to ${most}.` : markOf(value);
  }
</script>

<div class="mark">
  <label class={{ waiting: isWaiting, own: given !== undefined && given !== suggested[id] }}>
    <span>{label} <small>{hint}</small></span>
    <Field
      isNumber
      class="number"
      data-mark={id}
      data-waiting={isWaiting || undefined}
      enterkeyhint="next"
      value={String(base ?? '')}
      current={markOf(given ?? null)}
      {changeOf}
      bind:refusal
    />
    <small class="most">/ {most}</small>
  </label>
  <p class="bad small refusal" role="alert">{refusal}</p>
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(2em, auto);
    align-items: center;
    gap: 6px;
    font-weight: 700;
    line-height: 1.15;
  }

  span small {
    display: block;
  }

  .most {
    white-space: nowrap;
  }

  .waiting :global(input:not([aria-invalid='true'])) {
    border-color: var(--highlight);
    box-shadow: 0 0 0 2px var(--highlight);
  }

  .own :global(input:not([aria-invalid='true'])) {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
