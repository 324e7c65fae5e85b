<!-- The cards of a deck as fields, a page at a time, each with what is wrong with it. -->
<script lang="ts">
  import { type Checked, timelineLimits, type DraftCard } from '@tortile/timeline';
  import { tick } from 'svelte';
  import { Button } from '../../kit/index.ts';
  import Pager from './Pager.svelte';

  interface Props {
    rows: readonly DraftCard[];
    checked: Checked;
    onchange: (rows: readonly DraftCard[]) => void;
    onremove: (index: number) => void;
  }

  const { rows, checked, onchange, onremove }: Props = $props();
  const perPage = 50;
  const id = $props.id();
  let wanted = $state(0);
  const pages = $derived(Math.max(1, Math.ceil(rows.length / perPage)));
  const page = $derived(Math.min(wanted, pages - 1));
  const flagged = $derived([...checked.problems, ...checked.warnings].flatMap(({ line }) => line ?? []));
  let visits = 0;

  async function show(index: number): Promise<void> {
    wanted = Math.floor(index / perPage);
    await tick();
    document.getElementById(`${id}-${index}`)?.focus();
  }

  function add(): void {
    if (rows.length >= timelineLimits.mostCards) return;
    onchange([...rows, { event: '', year: '' }]);
    void show(rows.length - 1);
  }

  function edit(index: number, field: 'event' | 'year', { currentTarget }: { currentTarget: HTMLInputElement }): void {
    onchange(rows.with(index, { ...rows[index], [field]: currentTarget.value }));
  }

  function onEnter({ key }: KeyboardEvent, index: number): void {
    if (key !== 'Enter') return;
    if (index === rows.length - 1) add();
    else void show(index + 1);
  }
</script>

{#if flagged.length > 0}
  <Button label="Go to the next flagged row" onclick={() => show(flagged[visits++ % flagged.length] - 1)} />
{/if}
<div class="rows">
  <span></span><b class="muted small">Event</b><b class="muted small">Year</b><span></span>
  {#each rows.slice(page * perPage, (page + 1) * perPage) as { event, year }, place (page * perPage + place)}
    {const index = $derived(page * perPage + place)}
    {const problem = $derived(checked.problems.find(({ line }) => line === index + 1))}
    {const notes = $derived(problem ? [problem] : checked.warnings.filter(({ line }) => line === index + 1))}
    <span class="muted small">{index + 1}</span>
    <input
      id="{id}-{index}"
      aria-label="Event {index + 1}"
      value={event}
      oninput={(typed) => edit(index, 'event', typed)}
    />
    <input
      aria-label="Year {index + 1}"
      aria-invalid={problem !== undefined}
      value={year}
      oninput={(typed) => edit(index, 'year', typed)}
      onkeydown={(pressed) => onEnter(pressed, index)}
    />
    <Button icon="close" label="Remove card {index + 1}" iconOnly quiet once onclick={() => onremove(index)} />
    {#each notes as { message } (message)}
      <p class={['small', problem ? 'bad' : 'muted']}>{problem ? 'Problem' : 'Warning'}: {message}</p>
    {/each}
  {/each}
</div>
<div class="row">
  <Button icon="plus" label="Add a card" disabled={rows.length >= timelineLimits.mostCards} onclick={add} />
  <Pager what="page" index={page} count={pages} onchange={(index) => (wanted = index)} />
</div>

<style>
  .rows {
    display: grid;
    grid-template-columns: auto 1fr 6.2em auto;
    align-items: center;
    gap: 5px;
  }

  p {
    grid-column: 2 / -1;
    overflow-wrap: anywhere;
  }
</style>
