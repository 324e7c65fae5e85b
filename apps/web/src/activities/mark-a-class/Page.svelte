<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { classOf, drawWall, stillToRun } from '@tortile/marking';
  import { Report } from '@tortile/report';
  import { ask, attempt, Button, chooseFiles, download, onFileGiven, PageFrame } from '../../kit/index.ts';
  import { openInPythonStudio } from '../../parts/python/open-in-studio.ts';
  import { takeWantedAssignment } from '../../parts/marking/open-class.ts';
  import { sentFile } from '../../parts/marking/sent-file.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import { Classroom } from './classroom.svelte.ts';
  import { copiesAmong, fillExported, mergeCopy } from './given-files.ts';
  import { isAssignment } from './is-assignment.ts';
  import { readOwnAssignment, type Settings } from './settings.ts';
  import Welcome from './Welcome.svelte';

  const room = new Classroom();
  const { editor } = room;
  const marked = $derived(classOf(editor.document));
  const all = $derived(marked.students.length);
  const left = $derived(stillToRun(editor.document).length);
  let settings: Settings = $state.raw({ assignment: takeWantedAssignment() ?? 'jigsaw', given: {} });
  let isOwnWanted = $state(false);

  async function open(given: readonly File[]): Promise<void> {
    const copies = await copiesAmong(given);
    for (const copy of copies) await mergeCopy(editor, copy);
    const files = given.filter((file) => !copies.includes(file));
    const are = (pattern: RegExp): boolean => files.every(({ name }) => pattern.test(name));
    if (are(/\.json$/i)) for (const file of files) await mergeCopy(editor, file);
    else if (all > 0 && are(/\.csv$/i)) await fillExported(marked, files[0]);
    else if (all === 0 && isOwnWanted && typeof settings.assignment === 'string') await useAssignment(files);
    else if (!(await isAssignment(files.map(sentFile)))) await room.add(files, settings);
    else if (all === 0 || !are(/\.zip$/i)) await useAssignment(files);
    else {
      // A student's zip may hold anything, and must not change how the class is marked unseen.
      const choices = ['Mark the class by it', 'Add it as work'] as const;
      const answer = await ask('An assignment?', `${files[0].name} holds an assignment.yaml.`, choices);
      if (answer === choices[0]) await useAssignment(files);
      else if (answer === choices[1]) await room.add(files, settings);
    }
  }

  async function useAssignment(files: readonly File[]): Promise<void> {
    const assignment = await readOwnAssignment(files);
    if (all > 0) await room.changeAssignment(assignment);
    else settings = { ...settings, assignment, template: undefined };
  }

  const take = (files: readonly File[]): void => void attempt(() => open(files));

  $effect(() => onFileGiven((_, files) => take(files)));
  $effect(() => () => {
    room.cancel();
    editor.host.close();
  });
</script>

<PageFrame
  host={editor}
  isBusy={room.isReading}
  picture={() =>
    drawWall(
      marked.rubric,
      marked.students.map((student) => student.marked),
      1000,
    ) ?? editor.picture()
  }
>
  <div class="room stack">
    {#if all === 0}
      <Welcome bind:settings bind:isOwnWanted onchoose={take} />
    {:else}
      <div class="row top">
        <p role="status" data-status>
          {#if left === 0}
            <strong>{marked.title}</strong>: {countOf(all, 'student')}.
          {:else}
            <strong>{all - left} of {countOf(all, 'student')}</strong> run{room.isMarking ? '…' : '.'}
          {/if}
        </p>
        {#if room.isMarking}
          <progress aria-label="Students run" max={all} value={all - left}></progress>
          <Button label="Cancel" once onclick={() => room.cancel()} />
        {:else}
          {#if left > 0}
            <Button primary icon="play" label="Run the rest" once onclick={() => attempt(() => room.mark())} />
          {/if}
          <Button icon="plus" label="Add late work" onclick={async () => take(await chooseFiles())} />
        {/if}
        <span class="muted small private">{room.notes} No file leaves this machine.</span>
      </div>
      <PythonProgress />
      {#key editor.autosave.key}
        <Report
          store={editor}
          opened={editor.shown}
          onopen={(key) => editor.show(key)}
          download={(file) => download(file.name, file, file.type)}
          debug={(program, line) => openInPythonStudio(program, line === undefined ? undefined : { line })}
        >
          {#snippet play(program, python)}
            {#await import('../../parts/python/PlayProgram.svelte') then { default: PlayProgram }}
              <PlayProgram {program} {python} />
            {/await}
          {/snippet}
        </Report>
      {/key}
    {/if}
  </div>
  {#snippet actions()}
    {#if all > 0}
      <Button icon="plus" label="Another class" quiet iconOnly onclick={() => room.startAnother()} />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      Choose the assignment: a built-in one, or your own <code>assignment.yaml</code> with its files. Then drop the zip
      that your learning system gives you, or the students’ <code>.py</code> files. Each program is run in a sandbox in
      this browser.
    </p>
    <p>
      The checks suggest marks, and you can change any of them. An empty box goes back to the suggestion. Marks that are
      by eye, or that a check left open, wait for you.
    </p>
    <p>
      On a student’s page, <kbd>Enter</kbd> goes to the next mark by eye and then to the comment, and
      <kbd>Ctrl</kbd>+<kbd>Enter</kbd> to the next student. <kbd>←</kbd> and <kbd>→</kbd> browse, and
      <kbd>Esc</kbd> goes back to the class. Click a picture to enlarge it, or a line’s number to comment on it.
      <b>By criterion</b> shows one criterion for everyone, and there <kbd>Enter</kbd> goes to the next student.
    </p>
    <p>
      Your work is kept in this browser’s library. Drop late work, a later download or another marker’s copy on an open
      class, and it is merged in: no mark is lost, and only what is new is run.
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
