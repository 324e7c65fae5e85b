<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { Button } from '../../kit/index.ts';
  import { wordList } from './word-list.svelte.ts';

  /** Called once another list is in use. */
  const { onchange }: { onchange?: () => void } = $props();

  async function change(how: () => Promise<void>): Promise<void> {
    const { own } = wordList;
    await how();
    if (wordList.own !== own) onchange?.();
  }
</script>

<div class="field">
  <span>Word list</span>
  <div class="row">
    <span class="name small" aria-live="polite" data-word-list>
      {wordList.own?.name ?? 'English'}: {countOf(wordList.dictionary.words.length, 'word')}
    </span>
    {#if wordList.isReading}
      <Button icon="folder" label="Reading…" disabled />
    {:else if wordList.own}
      <Button label="Use English" onclick={() => change(() => wordList.use(undefined))} />
    {:else}
      <Button icon="folder" label="Use my own" onclick={() => change(() => wordList.choose())} />
    {/if}
  </div>
  {#if wordList.error}<p class="bad small" role="alert">{wordList.error}</p>{/if}
  {#each wordList.warnings as warning (warning)}<p class="muted small" role="status">{warning}</p>{/each}
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }

  .name {
    flex: 1 1 6em;
    overflow-wrap: anywhere;
  }
</style>
