<!-- What did not pass, beside the pictures, so that most students need no scrolling. -->
<script lang="ts">
  import { checksOf, type ClassStudent } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import { signOf } from '../evidence/shown.ts';

  const { student, onchoose }: { student: ClassStudent; onchoose(check: string): void } = $props();
  const desk = useDesk();
  const most = 6;
  const { checks } = $derived(student.score);
  const all = $derived(checksOf(desk.state.rubric));
  const faults = $derived([false, null].flatMap((passed) => all.filter(({ id }) => checks[id].passed === passed)));
</script>

{#if student.marked.python && all.length > 0}
  <ul class="stack glance small" aria-label="At a glance">
    {#if faults.length > 0}
      <li><b>Did not pass</b></li>
    {/if}
    {#each faults.slice(0, most) as { id, title } (id)}
      {const { sign, word, tone } = $derived(signOf(checks[id].passed))}
      <li>
        <b class={tone} role="img" aria-label={word}>{sign}</b>
        <button type="button" class="link" onclick={() => onchoose(id)}>{title}</button>
      </li>
    {:else}
      <li class="good"><b>✓</b> <b>All checks pass</b></li>
    {/each}
    {#if faults.length > most}<li class="muted">and {faults.length - most} more below</li>{/if}
  </ul>
{/if}

<style>
  .glance {
    flex: 1 1 170px;
    gap: 4px;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  li .link {
    color: inherit;
    font-weight: 400;
    text-decoration-color: var(--muted);
  }

  @container (max-width: 760px) {
    .glance {
      display: none;
    }
  }
</style>
