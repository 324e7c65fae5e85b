<!-- Draws a scene with the chosen renderer, `zoom` CSS pixels to its unit, and fills its parent. -->
<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { Picture } from '@tortile/host';
  import { look } from '../shell/look.svelte.ts';

  const { scene, zoom }: { scene: Scene; zoom: number } = $props();

  function draw(element: HTMLElement): () => void {
    const picture = new Picture(element);
    $effect(() => picture.show(scene, zoom, look.renderer.value));
    return () => picture.close();
  }
</script>

<span style="display: contents" {@attach draw}></span>
