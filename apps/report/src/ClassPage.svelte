<!-- The command's index.html. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type BrowserStore, classOf } from '@tortile/marking';
  import Report from './Report.svelte';

  const { store }: { store: BrowserStore } = $props();
  const { title, students } = $derived(classOf($store));
  const notRun = $derived(students.filter(({ isRun }) => !isRun).length);
  const isUnsaved = $derived($store && store.isUnsaved);
  const keyInAddress = (): string | undefined =>
    new URLSearchParams(location.hash.slice(1)).get('student') ?? undefined;
  let opened = $state(keyInAddress());

  function onopen(key: string | undefined): void {
    history.pushState(null, '', `#${new URLSearchParams(key === undefined ? {} : { student: key })}`);
    opened = key;
  }

  function download(file: File): void {
    const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
</script>

<svelte:window
  onpopstate={() => (opened = keyInAddress())}
  onstorage={() => store.refresh()}
  onbeforeunload={(event) => store.isUnsaved && event.preventDefault()}
/>

<header>
  <h1 dir="auto">{title} <span class="muted small">{countOf(students.length, 'student')}</span></h1>
  <p class="muted small">
    {#if $store.entries.length === 0}
      No marks are given yet. They stay in this browser: before you move this folder, use Save a copy, under Markers.
    {:else}
      Your marks stay in this browser. Save a copy, under Markers, makes a file of them.
    {/if}
  </p>
  {#if isUnsaved}
    <p class="bad" role="alert">
      This browser is not keeping your marks. Use Save a copy, under Markers, before you leave.
    </p>
  {/if}
  {#if notRun > 0}
    <p class="bad">{notRun} of {countOf(students.length, 'student')} not run. Run the command again for the rest.</p>
  {/if}
</header>
<Report {store} {opened} {onopen} {download} />

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 16px;
    margin-bottom: 10px;
  }

  span {
    font-weight: 400;
  }

  .bad {
    flex-basis: 100%;
    font-weight: 700;
  }
</style>
