<script lang="ts">
  import BoxMenu from '../home/BoxMenu.svelte';
  import Choice from '../kit/Choice.svelte';
  import PlainPage from '../shell/PlainPage.svelte';
  import { allEntries, isListed, watchLibrary } from '../storage/entries.ts';
  import type { Entry, Stage } from '../storage/types.ts';
  import Deleted from './Deleted.svelte';
  import { kindOf, nameOf } from './names.ts';
  import SafetyAdvice from './SafetyAdvice.svelte';
  import { matchesSearch } from './search.ts';
  import Tiles from './Tiles.svelte';

  const stages: Readonly<Record<string, readonly Stage[]>> = {
    All: ['new', 'playing', 'finished', 'document'],
    Playing: ['new', 'playing'],
    Finished: ['finished'],
    Documents: ['document'],
  };

  let all: Entry[] | undefined = $state.raw();
  let search = $state('');
  let activity = $state('');
  let group = $state('All');
  const listed = $derived(all?.filter(isListed) ?? []);
  const deleted = $derived(all?.filter((entry) => entry.deleted) ?? []);
  const activities = $derived([...new Set(listed.map((entry) => entry.activity))].sort());
  const shown = $derived(listed.filter(isWanted));

  function isWanted(entry: Entry): boolean {
    const text = `${nameOf(entry)} ${kindOf(entry.activity)} ${entry.subject ?? ''} ${entry.level ?? ''} ${entry.progress ?? ''}`;
    const isOfGame = !activities.includes(activity) || entry.activity === activity;
    return isOfGame && stages[group].includes(entry.stage) && matchesSearch(text, search);
  }

  $effect(() => watchLibrary(allEntries, (entries) => (all = entries)));
</script>

<PlainPage id="library" title="Library" isBusy={!all}>
  {#snippet actions()}<BoxMenu />{/snippet}
  <SafetyAdvice entries={listed} />
  {#if listed.length > 0}
    <div class="filters">
      <label class="field"><span>Search</span><input type="search" bind:value={search} /></label>
      <label class="field">
        <span>Game or tool</span>
        <select bind:value={activity}>
          <option value="">All of them</option>
          {#each activities as id (id)}<option value={id}>{kindOf(id)}</option>{/each}
        </select>
      </label>
      <Choice label="Show" bind:value={group} choices={Object.keys(stages).map((name) => [name, name] as const)} />
    </div>
    {#if shown.length === 0}<p class="muted" role="status">Nothing matches.</p>{/if}
  {:else if all}
    <p>Nothing yet. Every game that you play and everything that you make is kept here as you go.</p>
  {/if}
  <Tiles entries={shown} />
  {#if deleted.length > 0}<Deleted entries={deleted} />{/if}
</PlainPage>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 12px;
    margin-bottom: 4px;
  }

  label {
    flex: 1 1 130px;
    min-width: 0;
  }

  .filters > :global(fieldset) {
    flex: 1 1 340px;
  }
</style>
