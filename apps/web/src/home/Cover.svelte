<!-- A cover never moves, so it is drawn once, without the code that keeps a live picture up to date. -->
<script lang="ts">
  import { pixelSize } from '@tortile/core';
  import { renderCanvas } from '@tortile/render-canvas';
  import type { Card } from '../catalogue.ts';
  import { look } from '../shell/look.svelte.ts';

  const { card }: { card: Card } = $props();
  const scene = $derived(card.cover(look.theme));
  let width = $state(0);

  function draw(canvas: HTMLCanvasElement): void {
    if (width === 0) return;
    const scale = (width * devicePixelRatio) / scene.width;
    Object.assign(canvas, pixelSize(scene, scale));
    void renderCanvas(scene, { context: canvas.getContext('2d') ?? undefined, scale });
  }
</script>

<div bind:clientWidth={width}>
  {#if look.renderer.value === 'canvas'}
    {#key [scene, width]}<canvas aria-hidden="true" {@attach draw}></canvas>{/key}
  {:else}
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
