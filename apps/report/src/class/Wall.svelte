<script lang="ts">
  import type { ClassStudent } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Growing from '../parts/Growing.svelte';
  import Narrower from './Narrower.svelte';
  import Tile from './Tile.svelte';

  const desk = useDesk();
  const shown = $derived(desk.narrowed);
  const hasPicture = $derived(desk.state.students.some(({ marked }) => marked.cover));
  const reach = desk.narrowed.findIndex(({ key }) => key === desk.left);
  const keyOf = ({ key }: ClassStudent): string => key;
</script>

<Narrower />
<ul class="wall">
  <Growing items={shown} {keyOf} batch={60} {reach}>
    {#snippet children(student)}
      <li><Tile {student} {hasPicture} onclick={() => desk.open(student.key, shown.map(keyOf))} /></li>
    {/snippet}
  </Growing>
</ul>
{#if shown.length === 0}<p class="muted">No student matches.</p>{/if}

<style>
  .wall {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(230px, 42cqw), 1fr));
    gap: 14px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
