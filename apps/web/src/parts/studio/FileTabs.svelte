<!-- A tab for each of some files, and a button to add more. -->
<script lang="ts">
  import { Button } from '../../kit/index.ts';

  interface Props {
    names: readonly string[];
    open: string;
    addLabel: string;
    onchoose: (name: string) => void;
    onadd: () => void;
  }

  const { names, open, addLabel, onchoose, onadd }: Props = $props();
</script>

<div class="tabs" role="group" aria-label="Files">
  {#each names as name (name)}
    <button type="button" class="quiet tab" aria-current={name === open} onclick={() => onchoose(name)}>{name}</button>
  {/each}
  <Button icon="plus" label={addLabel} iconOnly quiet onclick={onadd} />
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    padding: 0 8px;
    overflow-x: auto;
  }

  .tabs > :global(button) {
    min-height: 34px;
    outline-offset: -3px;
  }

  .tab {
    flex: none;
    padding: 0 10px;
    border-width: 0 0 3px;
    border-radius: 0;
    color: var(--muted);
    font-size: var(--text-small);
  }

  .tab[aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
