<script lang="ts">
  import { type Conflict, describeConflict } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import { signed } from '../parts/signature.ts';

  const { conflict }: { conflict: Conflict } = $props();
  const desk = useDesk();
  const { about, sides } = $derived(describeConflict(desk.state, conflict));
  const student = $derived(conflict.student === undefined ? undefined : desk.state.student(conflict.student));
</script>

<div class="note disagreement">
  <p>
    {#if desk.student}
      Markers disagree:
    {:else if student}
      <button type="button" class="link" onclick={() => desk.open(student.key)}>{student.marked.name}</button>:
    {:else}
      The whole class:
    {/if}
    <b>{about}</b>
  </p>
  <div class="sides">
    {#each sides as side, index (index)}
      <!-- The list closes up, so the second half of a double click would settle the next one. -->
      <button type="button" onclick={({ detail }) => detail < 2 && desk.decide(side.change)}>
        <span class="words" dir="auto"><span class="muted">Keep</span> {side.text}</span>
        <small>{signed(side)}{index === sides.length - 1 ? ' · counts for now' : ''}</small>
      </button>
    {/each}
  </div>
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
    gap: 8px;
    margin: 6px 0 4px;
  }

  .sides button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    padding-block: 6px;
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
