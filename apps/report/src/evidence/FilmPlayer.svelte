<!-- It rests on the last frame, which is the one that was judged. -->
<script lang="ts">
  import type { Film } from '@tortile/marking';
  import type { Drawn } from './address.ts';
  import Picture from './Picture.svelte';

  const { work, film }: { work: Drawn; film: Film } = $props();
  const { frames, caption } = $derived(film);
  const last = $derived(frames.length - 1);
  let at = $derived(last);
  let isPlaying = $state(false);
  const { figure } = $derived(frames[Math.min(at, last)]);

  function toggle(): void {
    if (!isPlaying && at === last) at = 0;
    isPlaying = !isPlaying;
  }

  $effect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => (at < last ? at++ : (isPlaying = false)), Math.min(2000, frames[at].ms));
    return () => clearTimeout(timer);
  });
</script>

<figure
  class="film"
  aria-label={caption}
  style:--shape={frames[last].figure.view.width / frames[last].figure.view.height}
>
  <div class="screen"><Picture {work} {figure} alt="Frame {at + 1} of {frames.length}" /></div>
  <div class="controls">
    <button type="button" class="compact" aria-label={isPlaying ? 'Pause the film' : 'Play the film'} onclick={toggle}>
      <svg viewBox="0 0 12 12" width="12" height="12" aria-hidden="true">
        <path fill="currentColor" d={isPlaying ? 'M2 1h3v10H2zM7 1h3v10H7z' : 'M2 1l9 5-9 5z'} />
      </svg>
    </button>
    <input type="range" aria-label="Frame" min="0" max={last} bind:value={at} oninput={() => (isPlaying = false)} />
    <small>{at + 1}/{frames.length}</small>
  </div>
  <figcaption dir="auto">{figure.caption || caption}</figcaption>
</figure>

<style>
  .film {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
    width: max(200px, var(--shape) * var(--figure-height, 320px));
    max-width: 100%;
  }

  .screen {
    --picture-height: var(--figure-height, 320px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--sunken);
  }

  .controls {
    display: flex;
    align-items: center;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }

  input {
    flex: 1;
    min-width: 0;
    min-height: 24px;
  }

  figcaption {
    min-height: 1.4em;
    color: var(--muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
