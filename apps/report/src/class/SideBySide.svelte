<script lang="ts">
  import type { SimilarPair } from '@tortile/marking/similar';
  import { useDesk } from '../desk.svelte.ts';
  import Figures from '../evidence/Figures.svelte';
  import Listing from '../evidence/Listing.svelte';

  const { pair }: { pair: SimilarPair } = $props();
  const desk = useDesk();
  const lines = $derived(pair.lines);
  const listings: (Listing | undefined)[] = $state([]);
  let at = $state(0);

  $effect(() => listings.forEach((listing, side) => lines[at] && listing?.goTo(lines[at][side].from)));
</script>

<div class="sides">
  {#each pair.students as key, side (key)}
    {const marked = $derived(desk.state.student(key)?.marked)}
    {#if marked}
      <section class="stack">
        <h3>
          <button type="button" class="link" dir="auto" onclick={() => desk.open(key, pair.students)}>
            {marked.name}
          </button>
          <small>{marked.main}</small>
        </h3>
        {#if marked.cover}<Figures work={marked} figures={[marked.cover]} />{/if}
        <div class="code">
          <Listing
            bind:this={listings[side]}
            source={marked.source}
            label="The source of {marked.name}"
            tinted={lines.map((ranges) => ranges[side])}
          />
        </div>
      </section>
    {/if}
  {/each}
</div>
{#if lines.length > 1}
  <div class="row small stretches">
    <button type="button" class="compact" disabled={at === 0} onclick={() => at--}>Previous</button>
    <span class="muted">Shared stretch {at + 1} of {lines.length}</span>
    <button type="button" class="compact" disabled={at === lines.length - 1} onclick={() => at++}>Next</button>
  </div>
{/if}

<style>
  .sides {
    --figure-height: 140px;
    --source-height: 44vh;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    gap: 16px;
  }

  section {
    gap: 6px;
  }

  .code {
    margin-top: auto;
  }

  .stretches {
    justify-content: center;
  }
</style>
