<!-- The encoding of files that are not Unicode. With `canGuess`, the value may be undefined, which leaves it to a guess. -->
<script lang="ts">
  import { encodings } from '@tortile/read/decode';

  let { value = $bindable(), canGuess = false }: { value?: string; canGuess?: boolean } = $props();
  const unlisted = $derived(value && !Object.hasOwn(encodings, value) ? value : undefined);
</script>

<label class="field">
  <span>{canGuess ? 'Encoding of files that are not Unicode' : 'Encoding'}</span>
  <select value={value ?? ''} onchange={({ currentTarget }) => (value = currentTarget.value || undefined)}>
    {#if canGuess}<option value="">Guess for each file</option>{/if}
    {#if unlisted}<option value={unlisted}>{unlisted}</option>{/if}
    {#each Object.entries(encodings) as [name, use] (name)}<option value={name}>{use} ({name})</option>{/each}
  </select>
</label>
