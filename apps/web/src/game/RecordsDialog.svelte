<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Levels from '../statistics/Levels.svelte';
  import type { Records } from './records.svelte.ts';

  const { records, onclose }: { records: Records; onclose: () => void } = $props();

  void untrack(() => records.reload());
</script>

<Dialog title="Statistics" wide {onclose}>
  {#if records.all.length === 0}<p>Finish a game, and your figures will be here.</p>{/if}
  <Levels results={records.all} />
  <p class="muted small">A game counts for your best and average if you finish it without undo or hints.</p>
</Dialog>
