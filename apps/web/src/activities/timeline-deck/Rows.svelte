<!-- The cards of a deck as fields, a page at a time, each with what is wrong with it. -->
<script lang="ts">
  import { type Checked, parseYear, timelineLimits, type DraftCard } from '@tortile/timeline';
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
  const flag = 'M6 21V4h12l-3 4.5 3 4.5H6';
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

  function edit(index: number, field: 'event' | 'year', { currentTarget }: { currentTarget: { value: string } }): void {
    onchange(rows.with(index, { ...rows[index], [field]: currentTarget.value }));
  }

  function toYear(pressed: KeyboardEvent, index: number): void {
    if (pressed.key !== 'Enter' || pressed.isComposing) return;
    pressed.preventDefault();
    document.getElementById(`${id}-${index}-year`)?.focus();
  }

  function onEnter(pressed: KeyboardEvent, index: number): void {
    if (pressed.key !== 'Enter') return;
    pressed.preventDefault();
    if (index === rows.length - 1) add();
    else void show(index + 1);
  }
</script>

<div class="sheet">
  <div class="rows">
    <span></span><b class="muted small">Event</b><b class="muted small">Year</b>
    <!-- Its place is always kept, so that the rows do not move under a finger when a flag comes or goes. -->
    <span class={{ idle: flagged.length === 0 }}>
      <Button
        icon={flag}
        label="Go to the next flagged row"
        iconOnly
        onclick={() => show(flagged[visits++ % flagged.length] - 1)}
      />
    </span>
    {#each rows.slice(page * perPage, (page + 1) * perPage) as { event, year }, place (page * perPage + place)}
      {const index = $derived(page * perPage + place)}
      {const problem = $derived(checked.problems.find(({ line }) => line === index + 1))}
      {const notes = $derived(problem ? [problem] : checked.warnings.filter(({ line }) => line === index + 1))}
      <span class="muted small">{index + 1}</span>
      <div class="event" data-text={event.slice(0, timelineLimits.letters)}>
        <textarea
          id="{id}-{index}"
          data-row={index}
          rows="1"
          enterkeyhint="next"
          aria-label="Event {index + 1}"
          aria-invalid={problem !== undefined && parseYear(year) !== undefined}
          value={event}
          oninput={(typed) => edit(index, 'event', typed)}
          onkeydown={(pressed) => toYear(pressed, index)}
        ></textarea>
      </div>
      <input
        id="{id}-{index}-year"
        data-row={index}
        enterkeyhint="next"
        aria-label="Year {index + 1}"
        aria-invalid={problem !== undefined && parseYear(year) === undefined}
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
</div>
<div class="row">
  <Button icon="plus" label="Add a card" disabled={rows.length >= timelineLimits.mostCards} onclick={add} />
  <Pager what="page" index={page} count={pages} onchange={(index) => (wanted = index)} />
</div>

<style>
  .sheet {
    container-type: inline-size;
  }

  .rows {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 6.2em auto;
    align-items: center;
    gap: 5px;
  }

  b {
    align-self: end;
  }

  .idle {
    visibility: hidden;
  }

  /* An unseen copy of the words makes the field as tall as they need. */
  .event {
    display: grid;
  }

  .event::after {
    content: attr(data-text) ' ';
    visibility: hidden;
    border: 1px solid;
  }

  .event::after,
  textarea {
    grid-area: 1 / 1;
    min-height: 0;
    padding: 8px 10px;
    overflow: hidden;
    font: inherit;
    line-height: 1.375;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    resize: none;
  }

  p {
    grid-column: 2 / -1;
    overflow-wrap: anywhere;
  }

  /* With large text on a phone, the year goes under its event. */
  @container (max-width: 17em) {
    .rows {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }

    b + b {
      display: none;
    }

    .event {
      grid-column: 2 / -1;
    }

    input {
      grid-column: 2;
    }
  }
</style>
