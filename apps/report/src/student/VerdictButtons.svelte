<!-- Lets the marker pass or fail one check by eye. -->
<script lang="ts">
  import type { ClassStudent, RubricCheck } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';

  const { student, check }: { student: ClassStudent; check: RubricCheck } = $props();
  const desk = useDesk();
  const own = $derived(student.verdicts[check.id]);
  const { passed } = $derived(student.score.checks[check.id]);
  const judge = (value: boolean | null): void =>
    desk.decide({ kind: 'verdict', student: student.key, of: check.id, value });
</script>

{#if student.isRun}
  <span class="row" role="group" aria-label="Your verdict on: {check.title}">
    {#each [true, false] as value (value)}
      {#if own === value || passed !== value}
        <button
          type="button"
          class="compact"
          aria-pressed={own === value}
          onclick={() => judge(own === value ? null : value)}
        >
          {value ? 'Accept' : 'Reject'}
        </button>
      {/if}
    {/each}
  </span>
{/if}
