<!-- A caption in the picture's corner: the line that drew what is pointed at, or else that the picture is out of date. -->
<script lang="ts">
  const { line, stale }: { line: number | undefined; stale: string | undefined } = $props();
</script>

{#if line !== undefined}
  <span data-pointed>Drawn by line {line}</span>
{:else if stale}
  <span>{stale}</span>
{/if}

<style>
  span {
    position: absolute;
    top: 10px;
    left: 10px;
    padding: 3px 10px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--page);
    font-size: var(--text-small);
    font-weight: 700;
    pointer-events: none;
  }
</style>
