<!-- Pictures side by side, at one height. A click enlarges one. -->
<script lang="ts">
  import type { Figure } from '@tortile/marking';
  import type { Drawn } from './address.ts';
  import Picture from './Picture.svelte';

  const { work, figures, isLed = false }: { work: Drawn; figures: readonly Figure[]; isLed?: boolean } = $props();
  let enlarged: number | undefined = $state();
</script>

<div class={['figures', { led: isLed }]}>
  {#each figures as figure, index (index)}
    {const isEnlarged = $derived(index === enlarged)}
    <figure
      class={{ enlarged: isEnlarged }}
      style:--shape={figure.view.width / figure.view.height}
      style:--widest={figure.window && `${2 * figure.view.width}px`}
    >
      <button type="button" aria-expanded={isEnlarged} onclick={() => (enlarged = isEnlarged ? undefined : index)}>
        <Picture {work} {figure} alt={figure.fault ? 'The drawing, with its fault in red' : 'The drawing'} />
      </button>
      <figcaption dir="auto">
        {figure.caption}
        {#if figure.isFaulty}<b class="bad">✗ has a fault</b>{/if}
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  figure {
    /* A small window of widgets is not blown up to fill the page. */
    --most: max(96px, min(var(--shape) * var(--figure-height, 320px), var(--widest, 100vw)));
    flex: calc(10 * var(--shape)) 1 max(96px, var(--shape) * min(130px, 30cqw));
    width: var(--most);
    max-width: min(100%, var(--most));
  }

  .enlarged {
    --most: calc(var(--shape) * 80vh);
    flex: none;
    grid-column: 1 / -1;
  }

  /* One picture of the whole, beside four of its parts. */
  .led {
    display: grid;
    grid-template-columns: minmax(0, 2.2fr) repeat(2, minmax(0, 1fr));
    width: calc(2.125 * var(--figure-height, 320px));
    max-width: 100%;
  }

  .led figure:not(.enlarged) {
    --most: 100%;
  }

  .led figure:first-child {
    grid-row: span 2;
  }

  @container (max-width: 520px) {
    .led {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 6px;
    }

    .led figure:first-child {
      grid-area: 1 / 1 / 2 / -1;
    }
  }

  button {
    display: block;
    width: 100%;
    min-height: 24px;
    padding: 0;
    overflow: hidden;
    border-radius: 8px;
    background: var(--sunken);
    box-shadow: none;
    cursor: zoom-in;
  }

  .enlarged button {
    cursor: zoom-out;
  }

  figcaption {
    padding-top: 2px;
    color: var(--muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
