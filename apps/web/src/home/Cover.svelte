<!-- A cover never moves, so it is drawn once, without the code that keeps a live picture up to date. -->
<script lang="ts">
  import { pixelSize, type Scene } from '@tortile/core';
  import { renderCanvas } from '@tortile/render-canvas';
  import type { Card } from '../catalogue.ts';
  import { look } from '../shell/look.svelte.ts';

  const { card }: { card: Card } = $props();
  let scene: Scene | undefined = $state.raw();
  let isNear = $state(false);
  let width = $state(0);

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (isNear ||= seen.some((each) => each.isIntersecting)), {
      rootMargin: '400px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  function draw(canvas: HTMLCanvasElement): void {
    if (!scene || width === 0) return;
    const scale = (width * devicePixelRatio) / scene.width;
    Object.assign(canvas, pixelSize(scene, scale));
    void renderCanvas(scene, { context: canvas.getContext('2d') ?? undefined, scale });
  }

  // A cover that cannot be loaded stays blank.
  $effect(() => {
    if (isNear)
      Promise.resolve(card.cover(look.theme)).then(
        (cover) => (scene = cover),
        () => undefined,
      );
  });
</script>

<div bind:clientWidth={width} {@attach watch}>
  {#if look.renderer.value === 'canvas'}
    {#key [scene, width]}<canvas aria-hidden="true" {@attach draw}></canvas>{/key}
  {:else if scene}
    {#await import('../scene/Picture.svelte') then { default: Picture }}
      <Picture {scene} zoom={width / scene.width} />
    {/await}
  {/if}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 320 / 200;
    background: var(--sunken);
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
