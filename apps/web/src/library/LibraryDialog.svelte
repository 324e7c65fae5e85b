<script lang="ts">
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { isEmbedded } from '../shell/embedding.ts';
  import type { Autosave } from '../storage/autosave.svelte.ts';
  import EntryList from './EntryList.svelte';

  const { autosave, onclose }: { autosave: Autosave; onclose: () => void } = $props();

  function beginAnew(): void {
    void autosave.beginAnew();
    onclose();
  }
</script>

<Dialog title="Library" wide {onclose}>
  <EntryList {autosave} onopen={onclose} />
  <div class="row">
    {#if !autosave.work.isGame}<Button icon="plus" label="New" onclick={beginAnew} />{/if}
    {#if !isEmbedded}<a class="button quiet" href="#/library">The whole library</a>{/if}
  </div>
</Dialog>
