<!-- The main file, with the marker's comments on its lines. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type Change, type ClassStudent, freshId, type LineNote, type WithId } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Listing from '../evidence/Listing.svelte';
  import { linesOf, mostLines } from '../evidence/shown.ts';
  import Field from '../parts/Field.svelte';
  import OtherFiles from './OtherFiles.svelte';

  const { student, ondebug }: { student: ClassStudent; ondebug?(line: number | undefined): void } = $props();
  const desk = useDesk();
  const { main, source, uncommented } = $derived(student.marked);
  const count = $derived(linesOf(source).length);
  const shown = $derived(Math.min(count, mostLines));
  /** The note that has the keys. It stays while it is empty. */
  let active: WithId<LineNote> | undefined = $state.raw();
  const notes = $derived(
    !active || student.notes.some(({ id }) => id === active?.id)
      ? student.notes
      : [...student.notes, { ...active, text: '' }],
  );
  let listing: Listing | undefined = $state();
  let wanted: number | undefined = $state();

  export function goTo(line: number): void {
    wanted = line;
    listing?.goTo(line).scrollIntoView({ block: 'nearest' });
  }

  function begin(line: number): void {
    wanted = line;
    active = { id: freshId(), line, text: '' };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (wanted) begin(wanted);
  }

  function changeOf({ id, line }: WithId<LineNote>, text: string): Change {
    return { kind: 'note', student: student.key, of: id, value: text.trim() ? { line, text } : null };
  }
</script>

{#snippet remarks(keeps: (line: number) => boolean)}
  {#each notes.filter(({ line }) => keeps(line)) as note (note.id)}
    <div
      class="note remark"
      onfocusin={() => (active = note)}
      onfocusout={() => active?.id === note.id && document.hasFocus() && (active = undefined)}
      {@attach (element) => void (note.text === '' && element.querySelector('textarea')?.focus())}
    >
      <Field
        rows={1}
        aria-label={note.line > 0 ? `Comment on line ${note.line}` : 'Comment on an earlier version'}
        placeholder="Your comment on this line"
        value={note.text}
        changeOf={(text) => changeOf(note, text)}
      />
      <button type="button" class="compact" onclick={() => (desk.decide(changeOf(note, '')), (active = undefined))}>
        Delete
      </button>
    </div>
  {/each}
{/snippet}

<section class="stack">
  {#if source !== ''}
    <header class="row">
      <h3>Source <small>{main}, {countOf(count, 'line')}{count > shown ? ', of which 5,000 are shown' : ''}</small></h3>
      <form class="row small" {onsubmit}>
        <label>Line <input class="number" type="number" required min="1" max={shown} bind:value={wanted} /></label>
        <button type="submit" class="compact">Comment on it</button>
        {#if ondebug}<button type="button" class="compact" onclick={() => ondebug(wanted)}>Debug there</button>{/if}
      </form>
    </header>
  {/if}
  {#if uncommented.length > 0}
    <p class="note small">
      <b>Long stretches of drawing with no comment:</b>
      {#each uncommented.slice(0, 12) as { from, to } (from)}
        <button type="button" class="link" onclick={() => goTo(from)}>lines {from}–{to}</button>
      {/each}
    </p>
  {/if}
  {#if notes.some(({ line }) => line < 1 || line > shown)}
    <p class="muted small">On lines of an earlier version:</p>
    {@render remarks((line) => line < 1 || line > shown)}
  {/if}
  {#if source !== ''}
    <Listing
      bind:this={listing}
      {source}
      label="The source of {student.marked.name}"
      barred={uncommented}
      annotated={new Set(notes.map(({ line }) => line))}
      onnumber={begin}
    >
      {#snippet below(here)}{@render remarks((line) => line === here)}{/snippet}
    </Listing>
  {/if}
  <OtherFiles {student} />
</section>

<style>
  section {
    gap: 8px;
  }

  header {
    justify-content: space-between;
  }

  input {
    width: 5.4em;
    min-height: 32px;
    padding-block: 0;
  }

  .remark {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .remark :global(textarea) {
    field-sizing: content;
  }

  .remark button {
    flex: none;
  }
</style>
