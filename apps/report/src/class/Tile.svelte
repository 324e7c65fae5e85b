<script lang="ts">
  import { countOf, listOf } from '@tortile/engine';
  import { type ClassStudent, fullMarks } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Picture from '../evidence/Picture.svelte';
  import { takeFocus } from '../parts/focus.ts';

  const { student, hasPicture, onclick }: { student: ClassStudent; hasPicture: boolean; onclick(): void } = $props();
  const desk = useDesk();
  const { key, marked, score, flags, members, isRun } = $derived(student);
  const verdicts = $derived(Object.values(score.checks));
  const failed = $derived(verdicts.filter(({ passed }) => passed === false).length);
  const absence = $derived(!isRun ? 'Not run yet' : marked.python === null ? 'No program' : undefined);
</script>

<button type="button" class="tile" {onclick} {@attach (tile) => void (desk.isLeft(key) && takeFocus(tile, 'center'))}>
  {#if hasPicture}
    <span class="picture">
      {#if marked.cover}<Picture work={marked} figure={marked.cover} alt="" />{:else}{absence ?? 'No picture'}{/if}
    </span>
  {/if}
  <span class="line">
    <b class="name" dir="auto">{marked.name}</b>
    <span class="total">{isRun ? score.total : '–'}<small>&nbsp;/ {fullMarks(desk.state.rubric)}</small></span>
  </span>
  <span class="line muted small">
    <span>{marked.number ?? 'No number'}</span>
    {#if student.isComplete}<b class="good">✓ Marked</b>{:else}<span>{absence ?? 'so far'}</span>{/if}
  </span>
  {#if members.length > 0}<span class="line muted small">With {listOf(members.map(({ name }) => name))}</span>{/if}
  <span class="line chips">
    {#if verdicts.length > 0 && verdicts.every(({ passed }) => passed)}
      <span class="chip good">All checks pass</span>
    {/if}
    {#if failed > 0}<span class="chip bad">{countOf(failed, 'check')} failed</span>{/if}
    {#if isRun && flags.length > 0}<span class="chip flag">{countOf(flags.length, 'flag')}</span>{/if}
    {#if student.daysLate !== 0}<span class="chip flag">Late</span>{/if}
    {#if student.conflicts.length > 0}<span class="chip flag">Markers disagree</span>{/if}
    {#if student.marker}<span class="chip muted">{student.marker}</span>{/if}
  </span>
</button>

<style>
  .tile {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 10px 0;
    overflow: hidden;
    border-radius: 14px;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: left;
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    margin: -10px 0 6px;
    background: var(--sunken);
    color: var(--muted);
  }

  .picture :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 6px;
    padding: 0 10px;
  }

  .total {
    font-size: 1.1rem;
    font-weight: 700;
    white-space: nowrap;
  }

  .chips {
    justify-content: start;
    gap: 4px;
    margin-top: 4px;
  }
</style>
