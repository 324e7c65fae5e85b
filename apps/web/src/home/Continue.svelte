<!-- The latest work in the library. It is loaded only for someone who has some. -->
<script lang="ts">
  import SafetyAdvice from '../library/SafetyAdvice.svelte';
  import Tiles from '../library/Tiles.svelte';
  import { isListed, isWorkedOn } from '../storage/entries.ts';
  import { eraseDeleted, isOverdue } from '../storage/library.ts';
  import { wordListId } from '../storage/word-list.ts';
  import type { Entry } from '../storage/types.ts';

  const { entries }: { entries: readonly Entry[] } = $props();
  const mostShown = 10;
  const listed = $derived(entries.filter(isListed));
  const unfinished = $derived(
    listed.filter(isWorkedOn).filter(({ stage, activity }) => stage !== 'finished' && activity !== wordListId),
  );

  $effect(() => {
    if (entries.some(isOverdue)) eraseDeleted(isOverdue).catch(() => undefined);
  });
</script>

<SafetyAdvice entries={listed} />
{#if unfinished.length > 0}<h2>Continue</h2>{/if}
<nav aria-label="Games in progress"><Tiles entries={unfinished.slice(0, mostShown)} isRow /></nav>
