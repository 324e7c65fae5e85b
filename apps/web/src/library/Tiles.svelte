<!-- Some entries as tiles, each to resume, rename, copy, export or delete. -->
<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { attempt } from '../shell/notices.svelte.ts';
  import { route } from '../shell/route.svelte.ts';
  import type { Autosave } from '../storage/autosave.svelte.ts';
  import { readEntry, setDeleted } from '../storage/library.ts';
  import { useWordList } from '../storage/own-words.ts';
  import { drawThumbnail, storeThumbnail } from '../storage/thumbnails.ts';
  import type { Entry } from '../storage/types.ts';
  import { wordListId } from '../storage/word-list.ts';
  import EntryDialog from './EntryDialog.svelte';
  import EntryTile from './EntryTile.svelte';
  import { nameOf } from './names.ts';
  import { numberNamesakes } from './namesakes.ts';

  interface Props {
    entries: readonly Entry[];
    /** Lays them out in one row that scrolls. */
    isRow?: boolean;
    /** That of the page that the entries belong to, if they are shown on it. */
    autosave?: Autosave;
    onopen?: () => void;
  }

  const { entries, isRow = false, autosave, onopen }: Props = $props();
  const numbers = $derived(numberNamesakes(entries));
  let chosen: Entry | undefined = $state.raw();
  let deleted: Entry | undefined = $state.raw();
  let drawing: Promise<unknown> = Promise.resolve();

  function open(event: MouseEvent, { key, activity }: Entry): void {
    if (activity !== wordListId && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    if (activity === wordListId) void attempt(() => useWordList(key).then(() => route.go('boggle')));
    else route.go(activity, { entry: key });
    onopen?.();
  }

  function close(isDeleted: boolean): void {
    if (isDeleted) deleted = chosen;
    chosen = undefined;
  }

  async function undo({ key }: Entry): Promise<void> {
    await attempt(() => setDeleted(key, false));
    deleted = undefined;
  }

  /** An entry from an older version has no thumbnail. On its own page, the code to draw one is at hand. */
  function drawMissing(key: string): void {
    if (!autosave || key === autosave.key) return;
    const { work } = autosave;
    const draw = async (): Promise<void> => {
      const found = await readEntry(key);
      if (!found || found.entry.pictured) return;
      await storeThumbnail(key, await drawThumbnail(work.prepare(found.stored).thumbnail));
    };
    drawing = drawing.then(draw).catch(() => undefined);
  }
</script>

{#if deleted}
  {const last = $derived(deleted)}
  <div class="card deleted" role="status">
    <p>Deleted “{nameOf(last)}”.</p>
    <Button icon="undo" label="Undo" onclick={() => undo(last)} {@attach (button: HTMLElement) => button.focus()} />
    <Button icon="close" label="Dismiss" quiet iconOnly onclick={() => (deleted = undefined)} />
  </div>
{/if}
<ul class={{ isRow }}>
  {#each entries as entry (entry.key)}
    <EntryTile
      {entry}
      number={numbers.get(entry.key)}
      isOpen={entry.key === autosave?.key}
      namesKind={!autosave}
      onopen={(event) => open(event, entry)}
      onmore={() => (chosen = entry)}
      onmissing={drawMissing}
    />
  {/each}
</ul>
{#if chosen}<EntryDialog entry={chosen} onclose={close} />{/if}

<style>
  /* The class outweighs a dialog's indent for lists. */
  ul:not(.spoken) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(136px, 16vw, 190px), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  ul.isRow {
    grid-auto-columns: clamp(158px, 17vw, 212px);
    grid-auto-flow: column;
    grid-template-columns: none;
    padding-bottom: 6px;
    overflow-x: auto;
  }

  /* A row is short, and the shelves under it must not move when it comes into view. */
  ul.isRow > :global(li) {
    content-visibility: visible;
  }

  .deleted {
    position: fixed;
    inset: auto 12px 16px;
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 8px;
    width: fit-content;
    margin: auto;
    padding: 6px 6px 6px 16px;
    box-shadow: var(--floating);
    overflow-wrap: anywhere;
  }

  .deleted > :global(button) {
    flex: none;
  }
</style>
