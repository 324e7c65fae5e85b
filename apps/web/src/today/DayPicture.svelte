<!-- A day's own picture. It has thousands of shapes, so it is painted after the page is on show, and the latest is kept. -->
<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { renderCanvas } from '@tortile/render-canvas';

  const { day, cover }: { day: string; cover: (day: string) => Promise<Scene> } = $props();
  /** Without the prefix of a preference, so that no backup holds it. */
  const key = 'tortile-day-picture';
  let source: string | undefined = $state();

  function kept(): string | undefined {
    try {
      const [keptDay, url] = localStorage.getItem(key)?.split(' ') ?? [];
      return keptDay === day ? url : undefined;
    } catch {
      return undefined;
    }
  }

  async function paint(wanted: string): Promise<void> {
    const scene = await cover(wanted);
    const canvas = Object.assign(document.createElement('canvas'), { width: scene.width, height: scene.height });
    await renderCanvas(scene, { context: canvas.getContext('2d') ?? undefined });
    if (wanted !== day) return;
    source = canvas.toDataURL('image/jpeg', 0.8);
    localStorage.setItem(key, `${wanted} ${source}`);
  }

  $effect(() => {
    const [wanted, url] = [day, kept()];
    source = url;
    // The tile leads to its game without a picture too.
    const timer = url ? undefined : setTimeout(() => paint(wanted).catch(() => undefined), 300);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if source}<img src={source} alt="" />{/if}
</div>

<style>
  div {
    aspect-ratio: 320 / 200;
    background: var(--sunken);
  }

  img {
    display: block;
    width: 100%;
  }
</style>
