<script lang="ts">
  import type { Evidence } from '@tortile/marking';
  import type { Drawn } from './address.ts';
  import Figures from './Figures.svelte';
  import FilmPlayer from './FilmPlayer.svelte';
  import { hasPictures } from './shown.ts';

  const { work, of }: { work: Drawn; of: Evidence } = $props();
</script>

{#if hasPictures(of)}
  <div class="pictures">
    {#if of.figures?.length}<Figures {work} figures={of.figures} />{/if}
    {#if of.film?.frames.length}<FilmPlayer {work} film={of.film} />{/if}
  </div>
{/if}

<style>
  .pictures {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  .pictures > :global(.figures) {
    display: contents;
  }
</style>
