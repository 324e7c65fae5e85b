<script lang="ts">
  import Button from '../kit/Button.svelte';
  import type { Autosave } from '../storage/autosave.svelte.ts';
  import { isEmbedded } from './embedding.ts';

  const { autosave }: { autosave: Autosave } = $props();
  const { trouble } = $derived(autosave);
</script>

<!-- A frame says that it has no storage in its footer. -->
{#if trouble && !(isEmbedded && trouble.kind === 'storage')}
  <div class={['row small', trouble.kind]} role="alert">
    {#if trouble.kind === 'storage'}
      <p>
        <strong>Not saving.</strong> This browser’s storage is full or blocked. Your work lasts until this tab closes,
        and you can save it to a file.
      </p>
      <Button label="Save to a file" onclick={() => autosave.saveToFile()} />
    {:else if trouble.kind === 'conflict'}
      <p>Another tab had changed this too, so you are now on a copy. Both are in your library.</p>
      <Button label="Use the other tab’s" onclick={() => autosave.receive({ entry: trouble.otherKey })} />
      <Button label="Keep this one" onclick={() => autosave.dismissTrouble()} />
    {:else}
      <p><strong>This cannot be opened.</strong> It is kept in your library as it is. {trouble.reason}</p>
      <Button label="Download it" onclick={() => autosave.saveToFile(trouble.json)} />
      <Button icon="close" label="Dismiss" quiet iconOnly onclick={() => autosave.dismissTrouble()} />
    {/if}
  </div>
{/if}

<style>
  div {
    margin: 0 12px 8px;
    padding: 6px 8px 6px 12px;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .conflict {
    border-color: var(--accent);
  }

  p {
    flex: 1 1 260px;
  }

  strong {
    color: var(--bad);
  }
</style>
