<!-- A row of buttons. On a phone each has its caption under its icon. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }

  @media (max-width: 760px), (max-height: 480px) {
    div {
      gap: 5px;
    }

    div > :global(button) {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0;
      width: auto;
      min-width: 44px;
      max-width: 112px;
      min-height: 48px;
      padding: 2px 4px;
      font-size: clamp(12px, 3.8vw, 0.75rem);
      line-height: 1.1;
    }
  }

  /* Six buttons keep to one row. */
  @media (max-width: 340px) {
    div {
      gap: 3px;
    }

    div > :global(button) {
      padding-inline: 1px;
    }
  }
</style>
