<script lang="ts">
  import type { Figure } from '@tortile/marking';
  import { flushSync } from 'svelte';
  import { whenNear } from '../parts/near-screen.ts';
  import { addressOf, type Drawn, loadFontsOf } from './address.ts';

  const props: { work: Drawn; figure: Figure; alt: string } = $props();
  // These stay the same when a decision gives the student a new object, so nothing is drawn again.
  const { items } = $derived(props.work);
  const figure = $derived(props.figure);
  let isNear = $state(false);
  /** Null until it is drawn, and undefined if it cannot be. */
  let src: string | null | undefined = $state(null);

  $effect(() => {
    if (!isNear) return undefined;
    const [work, wanted] = [{ items }, figure];
    let isWanted = true;
    void loadFontsOf(work, [wanted]).then(() => isWanted && (src = addressOf(work, wanted)));
    return () => (isWanted = false);
  });

  function onbeforeprint(): void {
    if (src === null) flushSync(() => (src = addressOf({ items }, figure)));
  }
</script>

<svelte:window {onbeforeprint} />

<img
  {src}
  alt={props.alt}
  width={figure.view.width}
  height={figure.view.height}
  style:aspect-ratio="{figure.view.width} / {figure.view.height}"
  class={{ waiting: src === null }}
  {@attach whenNear(() => (isNear = true))}
/>

<style>
  img {
    display: block;
    width: 100%;
    height: auto;
    max-height: var(--picture-height, none);
    object-fit: contain;
  }

  .waiting {
    opacity: 0;
  }
</style>
