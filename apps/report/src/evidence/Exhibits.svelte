<script lang="ts">
  import type { Exhibit } from '@tortile/marking';
  import type { Drawn } from './address.ts';
  import Pictures from './Pictures.svelte';

  const { work, exhibits }: { work: Drawn; exhibits: readonly Exhibit[] } = $props();
</script>

{#each exhibits as exhibit, index (index)}
  <section class={['stack', { written: exhibit.text !== undefined }]}>
    <h3>{exhibit.title}</h3>
    <Pictures {work} of={exhibit} />
    {#if exhibit.text !== undefined}<pre class="panel" dir="auto">{exhibit.text}</pre>{/if}
  </section>
{/each}

<style>
  .written {
    flex: 1 1 auto;
    min-width: min(100%, 20em);
  }
</style>
