<!-- Chooses a set: of the file, of the typed text, or of the course. -->
<script lang="ts">
  import type { Workbench } from './workbench.svelte.ts';

  const { bench }: { bench: Workbench } = $props();
  const mostListed = 1000;

  const chosenKey = $derived.by(() => {
    const { shelf, set, isEdited } = bench.chosen ?? {};
    return shelf && set && !isEdited ? `${bench.shelves.indexOf(shelf)}/${shelf.sets.indexOf(set)}` : '';
  });

  function choose(key: string): void {
    const [shelf, set] = key.split('/').map(Number);
    bench.choose(bench.shelves[shelf], bench.shelves[shelf].sets[set]);
  }
</script>

<label class="field">
  <span>Set</span>
  <select value={chosenKey} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    <option value="" disabled>{bench.chosen?.isEdited ? `${bench.chosen.set.name} (edited)` : 'Choose…'}</option>
    {#each bench.shelves as { title, sets }, shelf (shelf)}
      <optgroup label={title}>
        {#each sets.slice(0, mostListed) as { name, errors }, set (set)}
          <option value="{shelf}/{set}">{name}{errors.length > 0 ? ' (mistyped)' : ''}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</label>
