<!-- Shows what was read from a file or a paste, lets its columns be chosen, and asks where the cards go. -->
<script lang="ts">
  import { describeProblem } from '@tortile/core';
  import { countOf } from '@tortile/engine';
  import {
    type ColumnChoices,
    type DeckColumn,
    type DeckTable,
    describeColumns,
    draftOf,
    parseYear,
    type Reading,
    timelineLimits,
    yearText,
  } from '@tortile/timeline';
  import { Button, Dialog } from '../../kit/index.ts';

  interface Props {
    table: DeckTable;
    /** How many cards of the person's own the editor has. */
    ownCards: number;
    ontake: (reading: Reading, keepsOwn: boolean) => void;
    onclose: () => void;
  }

  const { table, ownCards, ontake, onclose }: Props = $props();
  const shownRows = 4;
  let choices: ColumnChoices = $state.raw({});
  const reading = $derived(draftOf(table, choices));
  const { rows, columns, unclear } = $derived(reading);
  const doubts = $derived(reading.notes.filter(({ line }) => line === undefined));
  const fits = $derived(ownCards + rows.length + reading.doubtful.length <= timelineLimits.mostCards);

  const nameOf = ({ number, heading, example }: DeckColumn): string =>
    `${heading || `Column ${number}`}${example && `: ${example}`}`.slice(0, 48);

  const chosen = (use: 'event' | 'year'): number | undefined =>
    use === 'year' && unclear && choices.year === undefined ? 0 : columns.find((column) => column.use === use)?.number;

  function choose(use: 'event' | 'year', number: number): void {
    const other = use === 'event' ? 'year' : 'event';
    choices = { [use]: number, [other]: choices[other] === number ? undefined : choices[other] };
  }

  /** The reader's messages name the command line's flags, for which the lists here stand. */
  const forPage = (message: string): string =>
    message.replace(/ Choose (?:one )?with --.*/, ' Choose above.').replace(/^./, (first) => first.toUpperCase());
</script>

<Dialog title={countOf(rows.length, 'new card')} hasWork {onclose}>
  <div class="stack">
    <div class="columns">
      {#each
        [
          ['event', 'Events'],
          ['year', 'Years'],
        ] as const as [use, label] (use)
      }
        <label class="field">
          <span>{label}</span>
          <select value={chosen(use)} onchange={({ currentTarget }) => choose(use, Number(currentTarget.value))}>
            <option value={0} disabled>Choose a column…</option>
            {#each columns as column (column.number)}<option value={column.number}>{nameOf(column)}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
    {#if unclear}
      <p class="bad small" role="alert">{forPage(unclear)}</p>
    {:else}
      {#each doubts as doubt (doubt.message)}<p class="doubt small">{forPage(describeProblem(doubt))}</p>{/each}
      <table>
        <tbody>
          {#each rows.slice(0, shownRows) as row, index (index)}
            {const year = $derived(parseYear(row.year))}
            <tr>
              <td>{row.event.slice(0, 120)}</td>
              <th class={{ bad: !year }}>{year ? yearText(year) : 'No year'}</th>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="muted small">
        {rows.length > shownRows ? `And ${countOf(rows.length - shownRows, 'more card')}.` : ''}
        {columns.length > 2 ? describeColumns(columns) : ''}
      </p>
    {/if}
    {#if ownCards > 0}
      <p>What should happen to the {countOf(ownCards, 'card')} already here?</p>
      <div class="row">
        {#if fits}
          <Button label="Keep them too" primary disabled={!!unclear} onclick={() => ontake(reading, true)} />
        {/if}
        <Button label="Make a new deck" disabled={!!unclear} onclick={() => ontake(reading, false)} />
      </div>
      <p class="muted small">A deck that is replaced stays in your library.</p>
    {:else}
      <Button label="Use these cards" primary disabled={!!unclear} onclick={() => ontake(reading, false)} />
    {/if}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  table {
    border-collapse: collapse;
    font-size: var(--text-small);
  }

  td,
  th {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  th {
    padding-left: 12px;
    text-align: right;
    white-space: nowrap;
  }

  .doubt {
    padding: 6px 10px;
    border-left: 4px solid var(--highlight);
    border-radius: 8px;
    background: color-mix(in srgb, var(--highlight) 18%, var(--surface));
  }
</style>
