<!-- Numbered lines of source. -->
<script lang="ts">
  import type { LineRange } from '@tortile/marking';
  import type { Snippet } from 'svelte';
  import { linesOf, mostLines } from './shown.ts';

  interface Props {
    source: string;
    label: string;
    /** Lines with a bar beside them. */
    barred?: readonly LineRange[];
    tinted?: readonly LineRange[];
    /** Makes each line's number a button. */
    onnumber?(line: number): void;
    /** The lines under which `below` is shown. */
    annotated?: ReadonlySet<number>;
    below?: Snippet<[line: number]>;
  }

  const { source, label, barred = [], tinted = [], onnumber, annotated, below }: Props = $props();
  const lines = $derived(linesOf(source).slice(0, mostLines));
  const holds = (ranges: readonly LineRange[], line: number): boolean =>
    ranges.some(({ from, to }) => line >= from && line <= to);
  let element: HTMLElement;
  let here: number | undefined = $state();

  /** Scrolls the listing to a line, and leaves the page where it is. */
  export function goTo(line: number): HTMLElement {
    here = line;
    const row = element.querySelector<HTMLElement>(`[data-line="${line}"]`);
    if (row) element.scrollTop = row.offsetTop - element.clientHeight / 3;
    return element;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="source" tabindex="0" role="group" aria-label={label} bind:this={element}>
  <div class="lines">
    {#each lines as text, index (index)}
      {const line = $derived(index + 1)}
      <div
        class={['line', { barred: holds(barred, line), tinted: holds(tinted, line), here: line === here }]}
        data-line={line}
      >
        {#if onnumber}
          <!-- The keyboard's way is the form above the listing: a tab stop for each line would be too many. -->
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
          <span class="count clickable" title="Comment on line {line}" onclick={() => onnumber(line)}>{line}</span>
        {:else}
          <span class="count">{line}</span>
        {/if}
        <span class={['text', { good: text.trimStart().startsWith('#') }]}>{text.slice(0, 1000)}</span>
      </div>
      {#if annotated?.has(line)}<div class="below">{@render below?.(line)}</div>{/if}
    {/each}
  </div>
</div>

<style>
  .source {
    container-type: inline-size;
    position: relative;
    max-height: var(--source-height, 72vh);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }

  .lines {
    width: max-content;
    min-width: 100%;
    padding: 8px 0;
  }

  .line {
    display: flex;
    font: 0.82rem / 1.55 var(--mono);
  }

  .count {
    flex: none;
    width: 3.6em;
    padding-right: 8px;
    border-right: 3px solid transparent;
    color: var(--muted);
    text-align: right;
    user-select: none;
  }

  .clickable {
    cursor: pointer;
  }

  .line:hover .clickable {
    border-radius: 0 6px 6px 0;
    background: var(--accent);
    color: var(--on-accent);
  }

  .text {
    padding: 0 12px 0 8px;
    white-space: pre;
    tab-size: 4;
  }

  .barred .count {
    border-color: var(--highlight);
  }

  .tinted {
    background: color-mix(in srgb, var(--highlight) 13%, transparent);
  }

  .here {
    outline: 2px solid var(--highlight);
    outline-offset: -1px;
  }

  .below {
    position: sticky;
    left: 0;
    width: 100cqw;
    padding: 4px 12px;
  }

  @media print {
    .source {
      max-height: none;
    }
  }
</style>
