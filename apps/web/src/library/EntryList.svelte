<!-- A page's own part of the library. -->
<script lang="ts">
  import type { Autosave } from '../storage/autosave.svelte.ts';
  import { allEntries, isListed, watchLibrary } from '../storage/entries.ts';
  import type { Entry } from '../storage/types.ts';
  import Tiles from './Tiles.svelte';

  const { autosave, onopen }: { autosave: Autosave; onopen?: () => void } = $props();
  let entries: Entry[] | undefined = $state.raw();

  $effect(() => {
    const { id } = autosave.work;
    void autosave.updateThumbnail();
    return watchLibrary(allEntries, (all) => (entries = all.filter((one) => one.activity === id && isListed(one))));
  });
</script>

{#if entries?.length === 0}
  <p class="muted">Nothing yet. Whatever you {autosave.work.isGame ? 'play' : 'make'} here is kept as you go.</p>
{/if}
<Tiles entries={entries ?? []} {autosave} {onopen} />
