<!-- How Python's first load is going. It shows nothing before or after. -->
<script lang="ts">
  import { python } from './loader.svelte.ts';

  const { phase, progress } = $derived(python);
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
</script>

{#if phase === 'downloading' || phase === 'starting'}
  <div class="card" data-python-progress>
    <b aria-live="polite">
      {#if phase === 'starting'}
        Starting Python…
      {:else if progress?.isInterrupted}
        The connection dropped. Trying again…
      {:else}
        Downloading Python…
      {/if}
    </b>
    {#if phase === 'downloading' && progress}
      <progress aria-label="Download" max={progress.total} value={progress.bytes}></progress>
      <span class="muted small">{megabytes(progress.bytes)} of {megabytes(progress.total)} MB, just this once.</span>
    {:else}
      <progress aria-label="Starting"></progress>
      <span class="muted small">This takes a few seconds.</span>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    width: min(100%, 320px);
    margin-inline: auto;
    text-align: center;
  }

  progress {
    width: 100%;
  }
</style>
