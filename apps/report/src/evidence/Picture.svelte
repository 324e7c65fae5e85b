<script lang="ts">
  import type { Figure } from '@tortile/marking';
  import { whenNear } from '../parts/near-screen.ts';
  import { addressOf, type Drawn, loadFontsOf } from './address.ts';

  const props: { work: Drawn; figure: Figure; alt: string } = $props();
  // These stay the same when a decision gives the student a new object, so nothing is drawn again.
  const { items } = $derived(props.work);
  const figure = $derived(props.figure);
  let isNear = $state(false);
  let src: string | undefined = $state();

  $effect(() => {
    if (!isNear) return undefined;
    const [work, wanted] = [{ items }, figure];
    let isWanted = true;
    void loadFontsOf(work, [wanted]).then(() => isWanted && (src = addressOf(work, wanted)));
    return () => (isWanted = false);
  });
</script>

<img
  {src}
  alt={props.alt}
  width={figure.view.width}
  height={figure.view.height}
  style:aspect-ratio="{figure.view.width} / {figure.view.height}"
  class={{ waiting: !isNear }}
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
    color: transparent;
  }
</style>
