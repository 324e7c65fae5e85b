<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { drawWall, isAssignmentFile, markAClass } from '@tortile/marking';
  import { Report } from '@tortile/report';
  import { untrack } from 'svelte';
  import { attempt, Button, download, onFileGiven, openSavedFile, PageFrame } from '../../kit/index.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import { Classroom, readOwnAssignment, type Settings } from './classroom.svelte.ts';
  import Welcome from './Welcome.svelte';

  const room = new Classroom();
  const { editor } = room;
  const students = $derived(editor.document.students);
  const rubric = $derived(editor.document.rubric);
  const waiting = $derived(editor.document.waiting);
  const all = $derived(Math.max(students.length, waiting.length));
  let settings: Settings = $state.raw({ assignment: 'jigsaw', given: {} });

  function open(files: readonly File[]): void {
    if (files.length === 1 && /\.json$/i.test(files[0].name)) void attempt(() => openSavedFile(files[0]));
    else if (
      all === 0 &&
      files.some(({ name }) => isAssignmentFile(name) && (files.length === 1 || name.startsWith('assignment.')))
    )
      void attempt(
        async () => (settings = { ...settings, assignment: await readOwnAssignment(files), template: undefined }),
      );
    else if (files.length > 0) void attempt(() => room.open(files, settings));
  }

  function showReport(element: HTMLElement): (() => void) | undefined {
    if (!rubric) return undefined;
    const report = new Report(element, rubric, {
      decisionOf: (key) => room.decisionOf(key),
      decide: (key, decision) => room.decide(key, decision),
      download: (file) => download(file.name, file, file.type),
      opened: (opened) => editor.change({ opened }),
    });
    untrack(() => {
      report.setStudents(students);
      if (editor.document.opened !== undefined) report.open(editor.document.opened);
    });
    $effect(() => report.setStudents(students));
    return () => report.destroy();
  }

  $effect(() => onFileGiven((_, files) => open(files)));
  $effect(() => () => {
    room.cancel();
    editor.host.close();
  });
</script>

<PageFrame
  host={editor}
  isBusy={room.isReading}
  picture={() => (rubric && drawWall(rubric, students, 1000)) ?? editor.picture()}
>
  <div class="room stack">
    {#if all === 0}
      <Welcome bind:settings onchoose={open} />
    {:else}
      <div class="row top">
        <p role="status" data-status>
          {#if waiting.length === 0}
            <strong>{editor.document.title}</strong>: {countOf(all, 'student')}.
          {:else}
            <strong>{students.length} of {countOf(all, 'student')}</strong> run{room.isMarking ? '…' : '.'}
          {/if}
        </p>
        {#if room.isMarking}
          <progress aria-label="Students run" max={all} value={students.length}></progress>
          <Button label="Cancel" once onclick={() => room.cancel()} />
        {:else if waiting.length > 0}
          <Button primary icon="play" label="Run the rest" once onclick={() => attempt(() => room.mark())} />
        {/if}
        <span class="muted small private">No file leaves this machine.</span>
      </div>
      <PythonProgress />
      {#key editor.opened}<div {@attach showReport} hidden={students.length === 0}></div>{/key}
    {/if}
  </div>
  {#snippet actions()}
    {#if all > 0}
      <Button
        icon="plus"
        label="Another class"
        quiet
        iconOnly
        onclick={() => editor.open(markAClass.initial, { isExample: true })}
      />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      Choose the assignment: a built-in one, or your own <code>assignment.yaml</code> with its files. Then drop the zip
      that your learning system gives you, or the students’ <code>.py</code> files. Each program is run in a sandbox in this
      browser.
    </p>
    <p>
      The checks suggest marks, and you can change any of them. An empty box goes back to the suggestion. Marks that are
      by eye, or that a check left open, wait for you.
    </p>
    <p>
      On a student’s page, <kbd>Enter</kbd> goes to the next mark by eye and then to the comment, and
      <kbd>Ctrl</kbd>+<kbd>Enter</kbd> to the next student. <kbd>←</kbd> and <kbd>→</kbd> browse, and <kbd>Esc</kbd> goes
      back to the class. Click a picture to enlarge it.
    </p>
    <p>
      Your work is kept in this browser’s library. If you drop a later download while a class is open, your marks come
      along for each file that has not changed.
    </p>
  {/snippet}
</PageFrame>

<style>
  .room {
    width: 100%;
    max-width: 1400px;
    margin: 0 auto;
    padding: 4px 16px 24px;
  }

  .top {
    gap: 4px 12px;
  }

  progress {
    flex: 1 1 6em;
    max-width: 24em;
  }

  @media (min-width: 761px) {
    .private {
      margin-left: auto;
    }
  }
</style>
