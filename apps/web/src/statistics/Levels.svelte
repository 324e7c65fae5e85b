<!-- One game's statistics, level by level. -->
<script lang="ts">
  import type { Result } from '../storage/types.ts';
  import { groupedBy } from './figures.ts';
  import Level from './Level.svelte';

  const { results }: { results: readonly Result[] } = $props();
</script>

<div>
  {#each groupedBy('level', results) as [level, own] (level)}<Level {level} results={own} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr));
    gap: 14px;
  }
</style>
