<script lang="ts">
  import type { Marking } from '@tortile/marking';
  import Exhibits from './Exhibits.svelte';
  import Figures from './Figures.svelte';
  import { overviewOf } from './shown.ts';

  const { marking }: { marking: Marking } = $props();
  const { figures, others } = $derived(overviewOf(marking));
  const isLed = $derived(figures.length === 5 && marking.exhibits[0].figures?.length === 1);
</script>

{#if figures.length > 0}<Figures work={marking} {figures} {isLed} />{/if}
<Exhibits work={marking} exhibits={others} />
