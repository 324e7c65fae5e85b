<!-- The bank's comments, each of which a student has or has not. -->
<script lang="ts">
  import type { ClassStudent } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import NewComment from './NewComment.svelte';

  /** With a criterion, only its own comments are offered. */
  const { student, criterion }: { student: ClassStudent; criterion?: string } = $props();
  const desk = useDesk();
  const { bank, rubric } = $derived(desk.state);
  const offered = $derived(bank.filter((comment) => criterion === undefined || comment.criterion === criterion));
  let isAdding = $state(false);
  let adder: HTMLElement;
</script>

<div class="bank" role="group" aria-label="Comments from the bank">
  {#each offered as { id, text, deduction, criterion: from }, index (id)}
    {const isGiven = $derived(student.applied.some((comment) => comment.id === id))}
    <button
      type="button"
      class="compact comment"
      data-bank={index + 1}
      aria-pressed={isGiven}
      title="From {rubric.criteria.find((each) => each.id === from)?.title ?? 'the total'}"
      onclick={() => desk.decide({ kind: 'apply', student: student.key, of: id, value: !isGiven })}
    >
      {#if index < 9 && criterion === undefined}<span class="keys" aria-hidden="true">{index + 1}</span>{/if}
      <span class="text" dir="auto">{isGiven ? '✓ ' : ''}{text}</span>
      {#if deduction > 0}<b>−{deduction}</b>{/if}
    </button>
  {/each}
  <button
    type="button"
    class="link small"
    bind:this={adder}
    aria-expanded={isAdding}
    onclick={() => (isAdding = !isAdding)}
  >
    Add to the bank
  </button>
  {#if isAdding}<NewComment student={student.key} {criterion} ondone={() => ((isAdding = false), adder.focus())} />{/if}
</div>

<style>
  .bank {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .bank .comment {
    padding-block: 4px;
    font-weight: 400;
    text-align: left;
  }

  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .keys {
    font-weight: 700;
  }

  .link {
    justify-self: start;
  }
</style>
