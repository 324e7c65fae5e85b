<!-- An entry's picture, read only once it is near the screen. Until one has been drawn, its game's cover stands in. -->
<script lang="ts">
  import { cardOf } from '../catalogue.ts';
  import Cover from '../home/Cover.svelte';
  import Icon from '../kit/Icon.svelte';
  import { readThumbnail } from '../storage/thumbnails.ts';
  import type { Entry } from '../storage/types.ts';

  /** `onmissing` hears that the entry is in view and has no thumbnail. */
  const { entry, onmissing }: { entry: Entry; onmissing?: (key: string) => void } = $props();
  const { key, pictured, activity } = $derived(entry);
  const card = $derived(cardOf(activity));
  let isNear = $state(false);
  let source: string | undefined = $state();

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (isNear ||= seen.some((one) => one.isIntersecting)), {
      rootMargin: '200px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  $effect(() => {
    if (isNear && pictured) void readThumbnail(key).then((read) => (source = read));
    else if (isNear) onmissing?.(key);
  });
</script>

<div {@attach watch}>
  {#if source}
    <img src={source} alt="" />
  {:else if isNear && !pictured}
    {#if card}<Cover {card} />{:else}<Icon icon="list" />{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-items: center;
    aspect-ratio: 320 / 200;
    background: var(--sunken);
    color: var(--muted);
  }

  div > :global(svg) {
    justify-self: center;
    width: 56px;
    height: 56px;
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
