<!-- What can be done with one entry. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { download } from '../shell/files.ts';
  import { describeError } from '../shell/notices.svelte.ts';
  import { copyEntry, longestTitle, readEntry, renameEntry, setDeleted } from '../storage/library.ts';
  import { type OwnWords, wordListId } from '../storage/word-list.ts';
  import type { Entry } from '../storage/types.ts';
  import { nameOf } from './names.ts';
  import Thumbnail from './Thumbnail.svelte';

  /** `onclose` is told whether the entry was deleted. */
  const { entry, onclose }: { entry: Entry; onclose: (isDeleted: boolean) => void } = $props();
  const name = $derived(nameOf(entry));
  let typed = $state(untrack(() => name));
  let problem = $state('');

  async function act(work: () => Promise<unknown>, isDeleted: boolean = false): Promise<void> {
    try {
      await work();
      onclose(isDeleted);
    } catch (error) {
      problem = describeError(error);
    }
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void act(() => renameEntry(entry.key, typed.trim()));
  }

  const copy = (): Promise<void> => copyEntry(entry.key, `${name.slice(0, longestTitle - 7)} (copy)`);

  async function exportFile(): Promise<void> {
    const stored = (await readEntry(entry.key))?.stored;
    if (!stored) return;
    if (entry.activity !== wordListId)
      return download(`${name}.tortile.json`, `${JSON.stringify(stored)}\n`, 'application/json');
    const { lines } = (stored as { document: OwnWords }).document;
    download(`${name.replace(/\.\w+$/, '')}.txt`, `${lines}\n`, 'text/plain');
  }
</script>

<Dialog title={name} onclose={() => onclose(false)}>
  <div class="picture"><Thumbnail {entry} /></div>
  {#if entry.progress}<p>{entry.progress}</p>{/if}
  <form onsubmit={rename}>
    <label class="field"><span>Name</span><input bind:value={typed} maxlength={longestTitle} /></label>
    <Button type="submit" label="Rename" disabled={typed.trim() === name} />
  </form>
  {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
  <div class="actions">
    <Button icon="M8 8h12v12H8zM4 16V4h12" label="Copy" onclick={() => act(copy)} />
    <Button icon="download" label="Export" onclick={() => act(exportFile)} />
    <Button
      icon="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
      label="Delete"
      onclick={() => act(() => setDeleted(entry.key, true), true)}
    />
  </div>
</Dialog>

<style>
  .picture {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .actions > :global(button) {
    flex: 1;
    gap: 4px;
    padding: 0 4px;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }

  @media (max-height: 480px) {
    .picture {
      display: none;
    }
  }
</style>
