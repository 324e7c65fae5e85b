<script lang="ts">
  import PlainPage from '../shell/PlainPage.svelte';
  import { allResults, watchLibrary } from '../storage/entries.ts';
  import type { Result } from '../storage/types.ts';
  import Levels from './Levels.svelte';

  let results: Result[] | undefined = $state.raw();

  $effect(() => watchLibrary(allResults, (all) => (results = all)));
</script>

<PlainPage id="statistics" title="Statistics" isBusy={!results}>
  {#if results?.length === 0}<p>Finish a game, and your figures will be here.</p>{/if}
  <Levels results={results ?? []} namesGames />
  <p class="muted small">
    A game counts for your best and average if you finish it without undo or hints. A chart shows the last twenty games,
    with a dot for a win, a cross for a loss and a ring for a draw.
  </p>
</PlainPage>
