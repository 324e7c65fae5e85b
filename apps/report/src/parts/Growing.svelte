<!-- A long list, of which more is made as its end comes near. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { whenNear } from './near-screen.ts';

  interface Props {
    items: readonly Item[];
    keyOf(item: Item): string;
    batch: number;
    /** The index of an item that must be there. */
    reach?: number;
    children: Snippet<[Item, number]>;
  }

  const { items, keyOf, batch, reach = 0, children }: Props = $props();
  let grown = $state(0);
  const count = $derived(Math.max(grown, reach + batch));
</script>

{#each items.slice(0, count) as item, index (keyOf(item))}{@render children(item, index)}{/each}
{#if count < items.length}
  {#key count}
    <li class="muted small" {@attach whenNear(() => (grown = count + batch))}>{items.length - count} more…</li>
  {/key}
{/if}
