<!-- Draws a scene with the chosen renderer, `zoom` CSS pixels to its unit, and fills its parent. -->
<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { LiveCanvas } from '@tortile/render-canvas';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { look } from '../shell/look.svelte.ts';
  import type { LiveSvg } from '@tortile/render-svg/live';

  const { scene, zoom }: { scene: Scene; zoom: number } = $props();

  function drawOnCanvas(canvas: HTMLCanvasElement): void {
    const live = new LiveCanvas(canvas);
    $effect(() => {
      if (zoom > 0) live.show(scene, { scale: zoom * (devicePixelRatio.current ?? 1) });
    });
  }

  function drawAsSvg(live: LiveSvg): void {
    $effect(() => live.show(scene));
  }
</script>

{#if look.renderer.value === 'canvas'}
  <canvas aria-hidden="true" {@attach drawOnCanvas}></canvas>
{:else}
  {#await import('@tortile/render-svg/live') then { LiveSvg }}
    <svg aria-hidden="true" {@attach (svg: SVGSVGElement) => drawAsSvg(new LiveSvg(svg))}></svg>
  {/await}
{/if}

<style>
  canvas,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
