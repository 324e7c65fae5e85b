<!-- Statistics for each level of each game, with what was played last at the front. -->
<script lang="ts">
  import type { Result } from '../storage/types.ts';
  import { groupedBy } from './figures.ts';
  import Level from './Level.svelte';

  const { results, namesGames = false }: { results: readonly Result[]; namesGames?: boolean } = $props();
</script>

<div>
  {#each groupedBy('activity', results) as [id, ofGame] (id)}
    {#each groupedBy('level', ofGame) as [level, own] (level)}
      <Level {level} results={own} id={namesGames ? id : undefined} />
    {/each}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr));
    gap: 14px;
  }
</style>
