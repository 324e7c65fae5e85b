<!-- Shares a class among markers, and merges their copies back. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { countOf } from '@tortile/engine';
  import { type ClassStudent, partOf, readCopy, saveRecord, shareOut } from '@tortile/marking';
  import { readJson } from '@tortile/read';
  import { fileName } from '@tortile/read/escape';
  import { useDesk } from '../desk.svelte.ts';
  import FileButton from '../parts/FileButton.svelte';
  import Growing from '../parts/Growing.svelte';
  import { troubleWith } from '../parts/trouble.ts';
  import Disagreement from './Disagreement.svelte';
  import { everyone } from './filters.ts';

  const mostCopyBytes = 500_000_000;
  const desk = useDesk();
  const { title, students, markers, conflicts } = $derived(desk.state);
  const shares = $derived(
    markers
      .map((marker) => ({ marker, own: students.filter((student) => student.marker === marker) }))
      .filter(({ own }) => own.length > 0),
  );
  let names = $state('');
  let shared = $state('');
  let merged: { text: string; isTrouble?: boolean }[] = $state.raw([]);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const among = [...new Set(names.split(/[,;]/).map((name) => name.trim()))].filter(Boolean);
    const changes = among.length > 0 ? shareOut(desk.state, among) : [];
    desk.decide(...changes);
    shared = changes.length > 0 ? `Shared out ${countOf(changes.length, 'student')}.` : 'There is nobody to share out.';
  }

  function save(owner: string, own?: readonly ClassStudent[]): void {
    const record = own
      ? partOf(
          desk.state,
          own.map(({ key }) => key),
        )
      : desk.record;
    desk.download(`${fileName([title, owner].filter(Boolean).join('-'))}.tortile.json`, saveRecord(record));
  }

  async function jsonIn(file: File): Promise<unknown> {
    if (file.size > mostCopyBytes) throw new InputError('a copy may have at most 500 MB.');
    return readJson(new Uint8Array(await file.arrayBuffer()));
  }

  async function merge(files: readonly File[]): Promise<void> {
    merged = [];
    for (const file of files) {
      try {
        const part = readCopy(desk.state, await jsonIn(file));
        const known = new Set(desk.record.entries.map(({ id }) => id));
        const news = (part.entries ?? []).filter(({ id }) => !known.has(id)).length;
        desk.host.store.add(part);
        merged = [
          ...merged,
          { text: `${file.name}: ${news > 0 ? countOf(news, 'new decision') : 'no new decision'}.` },
        ];
      } catch (error) {
        merged = [...merged, { text: troubleWith(file, error), isTrouble: true }];
      }
    }
  }
</script>

<div class="halves">
  <section class="panel stack">
    <div>
      <h3>Share the class out</h3>
      <p class="muted small">
        Those who are not finished are dealt evenly. Send each marker their copy, to open in Mark a class.
      </p>
    </div>
    <form class="row" {onsubmit}>
      <label class="field">
        <span>Markers, with commas</span>
        <input dir="auto" required autocomplete="off" placeholder="Ann, Ben" bind:value={names} />
      </label>
      <button type="submit">Share out</button>
    </form>
    <p class="small" role="status">{shared}</p>
    {#each shares as { marker, own } (marker)}
      {const done = $derived(own.filter(({ isComplete }) => isComplete).length)}
      <div class="row share">
        <button type="button" class="link" onclick={() => desk.show('students', { ...everyone, marker })}>
          {marker}
        </button>
        <progress aria-label="Marked by {marker}" max={own.length} value={done}></progress>
        <span class="muted small">{done} of {own.length}</span>
        <button type="button" class="compact" aria-label="Save their copy: {marker}" onclick={() => save(marker, own)}>
          Save their copy
        </button>
      </div>
    {/each}
  </section>
  <section class="panel stack">
    <div>
      <h3>Bring it together</h3>
      <p class="muted small">
        Each marker saves a copy and sends it back. Merging loses nothing: where two have decided differently, you
        choose.
      </p>
    </div>
    <div class="row">
      <button type="button" onclick={() => save(desk.name.trim())}>Save a copy</button>
      <FileButton label="Load a copy" accept=".json" multiple onchoose={merge} />
    </div>
    <div class="small" role="status">
      {#each merged as { text, isTrouble }, index (index)}<p class={{ bad: isTrouble }}>{text}</p>{/each}
    </div>
  </section>
</div>
<h3>{conflicts.length > 0 ? countOf(conflicts.length, 'disagreement') : 'No disagreements'}</h3>
<ul class="stack">
  <Growing items={conflicts} keyOf={({ entries }) => entries[0].id} batch={30}>
    {#snippet children(conflict)}
      <li><Disagreement {conflict} /></li>
    {/snippet}
  </Growing>
</ul>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    gap: 12px;
  }

  form {
    align-items: end;
  }

  label {
    flex: 1 1 12em;
    min-width: 0;
  }

  .share .link {
    min-width: 5em;
    overflow-wrap: anywhere;
  }

  progress {
    flex: 1 1 3em;
    min-width: 0;
  }
</style>
