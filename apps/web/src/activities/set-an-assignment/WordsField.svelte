<!-- A list of names, typed with commas or spaces between them. -->
<script lang="ts">
  import { untrack } from 'svelte';

  interface Props {
    label: string;
    words: unknown;
    onchange: (words: string[]) => void;
  }

  const { label, words, onchange }: Props = $props();
  const split = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];
  const given = $derived([words ?? []].flat().join(', '));
  let typed = $state('');

  // What is being typed keeps its own commas.
  $effect.pre(() => {
    if (given !== split(untrack(() => typed)).join(', ')) typed = given;
  });
</script>

<label class="field">
  <span>{label}</span>
  <input
    autocapitalize="off"
    spellcheck="false"
    value={typed}
    oninput={({ currentTarget }) => onchange(split((typed = currentTarget.value)))}
  />
</label>

<style>
  input {
    font-family: var(--mono);
  }
</style>
