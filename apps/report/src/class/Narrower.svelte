<!-- Chooses which students are on show. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte.ts';
  import { type Filter, filters, narrow, type Narrowing } from './filters.ts';

  /** A view may mean something of its own by a filter, and then counts it itself. */
  const { countOf }: { countOf?(filter: Filter): number | undefined } = $props();
  const desk = useDesk();
  const { narrowing } = $derived(desk);
  const { students } = $derived(desk.state);
  const markers = $derived([...new Set(students.flatMap(({ marker }) => marker ?? []))].sort());
  const change = (part: Partial<Narrowing>): void => void (desk.narrowing = { ...narrowing, ...part });
</script>

<div class="row">
  <span class="row filters" role="group" aria-label="Show">
    {#each Object.keys(filters) as Filter[] as filter (filter)}
      {const count = $derived(countOf?.(filter) ?? narrow(students, { ...narrowing, filter }).length)}
      {#if count > 0 || filter !== 'late' || narrowing.filter === filter}
        <button type="button" aria-pressed={filter === narrowing.filter} onclick={() => change({ filter })}>
          {filters[filter].title}
          {count}
        </button>
      {/if}
    {/each}
  </span>
  {#if markers.length > 0 || narrowing.marker}
    <select aria-label="Whose students" bind:value={() => narrowing.marker ?? '', (marker) => change({ marker })}>
      <option value="">Every marker’s</option>
      {#each markers as marker (marker)}<option value={marker}>{marker}’s</option>{/each}
    </select>
  {/if}
  <input
    type="search"
    placeholder="Find a student"
    aria-label="Find a student"
    bind:value={() => narrowing.search, (search) => change({ search })}
  />
</div>
{#if narrowing.picked}
  <p class="note">
    {narrowing.picked.title}
    <button type="button" class="link" onclick={() => change({ picked: undefined })}>Show everyone</button>
  </p>
{/if}

<style>
  input {
    flex: 1 1 9em;
    max-width: 18em;
  }

  @container (max-width: 520px) {
    input {
      max-width: none;
    }

    .filters {
      flex: 1 1 100%;
      gap: 6px;
    }

    .filters button {
      flex: auto;
      padding: 0 4px;
      font-size: 0.8rem;
    }
  }
</style>
