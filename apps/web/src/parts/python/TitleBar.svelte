<script lang="ts" module>
  /** In CSS pixels. */
  export const barHeight = 30;
</script>

<script lang="ts">
  import { Icon } from '../../kit/index.ts';

  interface Props {
    title: string;
    /** Makes the title a button. */
    onraise?: () => void;
    /** Without it, the close button is off. */
    onclose: (() => void) | undefined;
  }

  const { title, onraise, onclose }: Props = $props();
</script>

<div class={['bar', { behind: onraise }]} style:height="{barHeight}px">
  {#if onraise}
    <button type="button" class="title" aria-label="Bring {title} to the front" onclick={onraise}>{title}</button>
  {:else}
    <span class="title">{title}</span>
  {/if}
  <button type="button" class="close" aria-label="Close {title}" title="Close" disabled={!onclose} onclick={onclose}>
    <Icon icon="close" />
  </button>
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    overflow: hidden;
    border-radius: 8px 8px 0 0;
    background: var(--accent);
    color: var(--on-accent);
  }

  .behind {
    background: var(--surface);
    color: var(--muted);
  }

  button,
  .title {
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-color: currentColor;
    outline-offset: -4px;
    background: none;
    box-shadow: none;
    color: inherit;
  }

  .title {
    display: block;
    flex: 1;
    width: 0;
    padding-left: 10px;
    overflow: hidden;
    font-size: 14px;
    font-weight: 700;
    line-height: 30px;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .close {
    flex: none;
    width: 34px;
    font-size: 13px;
  }

  .close:enabled:hover {
    background: #0003;
  }
</style>
