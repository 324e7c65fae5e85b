<script lang="ts">
  import { describeProblem, type Scene } from '@tortile/core';
  import type { SourceLine, Surface } from '@tortile/engine';
  import { drawingScene } from '@tortile/python';
  import { croppedScene, type PythonDocument, pythonStudio } from '@tortile/python-studio';
  import { tick, untrack } from 'svelte';
  import { attempt, Button, chooseFiles, Editor, notify, onFileGiven, ToolPage } from '../../kit/index.ts';
  import type TaskPane from '../../parts/assignment/TaskPane.svelte';
  import Console from '../../parts/python/Console.svelte';
  import Keypad from '../../parts/python/Keypad.svelte';
  import { freshSeed, type LiveProgram } from '../../parts/python/live-program.svelte.ts';
  import { python } from '../../parts/python/loader.svelte.ts';
  import { takeWantedLine } from '../../parts/python/open-in-studio.ts';
  import { die } from '../../parts/studio/icons.ts';
  import Inspector from '../../parts/studio/Inspector.svelte';
  import JigsawButton from '../../parts/studio/JigsawButton.svelte';
  import { debugByKey } from '../../parts/studio/playback.svelte.ts';
  import ProgramTitle from '../../parts/studio/ProgramTitle.svelte';
  import Transport from '../../parts/studio/Transport.svelte';
  import { openFiles, saveFiles } from './disk.ts';
  import { blank, examples, pictureOf } from './examples.ts';
  import Fault from './Fault.svelte';
  import Files from './Files.svelte';
  import Help from './Help.svelte';
  import Picture from './Picture.svelte';
  import { Runner } from './runner.svelte.ts';
  import { statusOf } from './status.ts';

  /** A larger drawing would hold the page up, for the sake of a small picture. */
  const mostInThumbnail = 20_000;

  const editor: Editor<PythonDocument> = new Editor(pythonStudio, { thumbnail });
  const runner = new Runner(() => editor.document);
  let filesPane: Files | undefined = $state();
  let stage: HTMLElement | undefined = $state();
  let taskPane: TaskPane | undefined = $state();
  let showsTask = $state(true);
  let showsArena = $state(false);
  /** The line that is pointed at in the editor, and the line of the stroke that is pointed at in the picture. */
  let pointedLine: SourceLine | undefined = $state.raw();
  let pointedStroke: SourceLine | undefined = $state.raw();

  const { files, pictures, seed, assignment } = $derived(editor.document);
  const { program, trace, step, phase, isStale, isActive, isFollowing } = $derived(runner);
  const { result, fault, question, hasFailed } = $derived(program ?? ({} as Partial<LiveProgram>));
  const now = $derived(trace.inspect(step));
  // The recording grows in place, and `trace` is new whenever it has.
  const { output, hasDrawn, hasWindows, isInteractive } = $derived.by(() => {
    void trace;
    const { extent, isPaper, isInteractive } = runner.recording;
    return {
      output: runner.recording.outputAt(step),
      hasDrawn: extent !== undefined || !isPaper,
      hasWindows: !isPaper,
      isInteractive,
    };
  });
  // A game's loop would keep the editor scrolling.
  const current = $derived(isStale || (isFollowing && isInteractive) ? undefined : now.next);
  const error = $derived(isStale ? undefined : hasFailed ? (result?.error ?? undefined) : fault?.error);
  const faultStep = $derived(hasFailed ? undefined : fault?.step);
  const warnings = $derived((isStale ? undefined : result)?.warnings ?? []);
  const mentions = (pattern: RegExp): boolean => files.some(({ text }) => pattern.test(text));
  const usesRandom = $derived(mentions(/\brandom\b/));
  const isPlayer = $derived(/^def move *\( *view\b/m.test(files[0].text));
  const hasDebugger = $derived(!showsArena || phase !== 'idle');
  const talks = $derived(mentions(/\bprint\b|\b(raw_)?input *\(/) || output !== '' || question?.kind === 'input');

  $effect.pre(() => {
    void editor.opened;
    untrack(() => runner.reset());
    showsTask = true;
    showsArena = untrack(() => isPlayer && !assignment);
  });

  $effect(() => {
    if (program) showsTask = false;
  });

  $effect(() => () => runner.reset());
  $effect(() => onFileGiven((_, all) => void attempt(() => openFiles(editor, all))));

  $effect(() => {
    const wanted = filesPane && takeWantedLine();
    if (wanted) void untrack(() => filesPane?.show(wanted.file, wanted.line));
  });

  $effect(() => {
    if (result?.started) void untrack(() => editor.autosave.updateThumbnail(true));
  });

  /** The last run's drawing, or else the listing. */
  function thumbnail(document: PythonDocument, surface: Surface): Scene {
    const drawing = runner.ran?.files === document.files ? runner.program?.result?.drawing : undefined;
    if (drawing?.widgets && drawing.items.length <= mostInThumbnail) return drawingScene(drawing);
    if (!drawing?.items.length || drawing.items.length > mostInThumbnail) return pythonStudio.view(document, surface);
    const { width, height } = surface;
    return drawingScene({ ...drawing, width, height }, { fit: true });
  }

  /** The window as it is at the step on show. */
  function picture(): Scene {
    if (phase !== 'idle') return drawingScene(runner.recording.drawingAt(step));
    notify('The program has not been run, so this is a picture of its code. Press Run for its drawing.');
    return editor.picture();
  }

  /** On a phone the picture is above the editor, out of sight. */
  async function runAndWatch(): Promise<void> {
    runner.start();
    await tick();
    stage?.scrollIntoView({ block: 'start' });
  }

  function showArena(isShown: boolean): void {
    showsArena = isShown;
    stage?.scrollIntoView({ block: 'start' });
  }

  function checkAndWatch(): void {
    void taskPane?.check();
    stage?.scrollIntoView({ block: 'start' });
  }

  const openOwn = (): Promise<void> => attempt(async () => openFiles(editor, await chooseFiles()));
  const save = (): Promise<void> => attempt(() => saveFiles(editor.document));
</script>

<svelte:window onkeydowncapture={(event) => debugByKey(event, runner)} />

<ToolPage
  {editor}
  status={hasDebugger ? statusOf(runner, usesRandom) : undefined}
  {picture}
  sideWidth="max(460px, 40vw)"
  phoneHeight={showsArena ? 'max(70dvh, 420px)' : hasWindows || assignment ? '58dvh' : '42dvh'}
>
  <div class="stage" bind:this={stage}>
    {#key editor.opened}
      <div class={['stage', { 'under-bar': assignment, covered: showsArena || (assignment && showsTask) }]}>
        <Picture {runner} {hasWindows} line={pointedLine} onpoint={(stroke) => (pointedStroke = stroke)} />
      </div>
      {#if showsArena}
        {#await import('../../parts/arena/ArenaPane.svelte') then { default: Pane }}
          <Pane
            document={editor.document}
            ondebug={(call) => runner.start(call)}
            onboard={() => runner.abandon()}
            online={({ file, line }) => filesPane?.show(file, line)}
            onclose={() => (showsArena = false)}
          />
        {/await}
      {:else if assignment}
        {#await import('../../parts/assignment/TaskPane.svelte') then { default: Pane }}
          <Pane
            bind:this={taskPane}
            bind:isShown={showsTask}
            document={editor.document}
            online={(line) => filesPane?.show(files[0].name, line)}
            onopen={openOwn}
            onsave={save}
          />
        {/await}
      {/if}
    {/key}
  </div>
  {#snippet below()}
    {#if program && isActive}<Keypad {program} isPlayed={isFollowing} />{/if}
    {#if hasDebugger}
      <Transport playback={runner} speedCaption="Replay">
        <Button icon="M6.5 6.5h11v11h-11z" label="Stop" iconOnly disabled={!isActive} onclick={() => runner.stop()} />
      </Transport>
    {/if}
    {#if talks && hasDebugger}
      <Console {output} question={isFollowing ? question : undefined} onanswer={(text) => runner.answer(text)} />
    {/if}
  {/snippet}
  {#snippet side()}
    <ProgramTitle {editor} {blank} {examples}>
      {#snippet picture(example)}<img src={pictureOf(example)} alt="" />{/snippet}
      {#if usesRandom}
        <Button
          icon={die}
          iconOnly
          label="Repeat the same random numbers"
          title={seed === null ? 'Repeat the same random numbers' : `Each run has the seed ${seed}`}
          pressed={seed !== null}
          onclick={() => editor.change({ seed: seed === null ? (runner.seed ?? freshSeed()) : null })}
        />
      {/if}
      {#if isPlayer}
        <Button icon="cup" label="Arena" iconOnly pressed={showsArena} onclick={() => showArena(!showsArena)} />
      {/if}
      {#if assignment}
        <span class="on-phone"><Button icon="tick" label="Check it" iconOnly onclick={checkAndWatch} /></span>
      {/if}
      <span class="on-phone"><Button icon="play" label="Run and watch" iconOnly primary onclick={runAndWatch} /></span>
      {#if isActive}
        <span class="on-laptop"><Button icon="again" label="Run again" iconOnly onclick={() => runner.start()} /></span>
      {/if}
    </ProgramTitle>
    {#key editor.opened}
      <!-- Someone who starts to write will soon want to run. -->
      <div class="writing" onfocusin={() => python.prepare()}>
        <Files
          bind:this={filesPane}
          {editor}
          playback={runner}
          {error}
          {current}
          pointed={pointedStroke}
          onpoint={(line) => (pointedLine = line)}
        />
      </div>
    {/key}
    {#if error}
      <Fault
        {error}
        code={files.find(({ name }) => name === error.file)?.text.split('\n')[(error.line ?? 0) - 1]}
        onrewind={faultStep === undefined ? undefined : () => runner.goTo(faultStep)}
        namesFile={files.length > 1}
        onshow={(file, line) => filesPane?.show(file, line)}
      />
    {/if}
    {#each warnings as warning, index (index)}
      <p class="small muted">Note: {describeProblem(warning)}</p>
    {/each}
    {#if trace.steps > 0}
      <Inspector {now} source={files.find(({ name }) => name === current?.file)?.text} />
    {/if}
  {/snippet}
  {#snippet actions()}
    <JigsawButton
      name={editor.document.name}
      picture={() => croppedScene(runner.recording.drawingAt(step))}
      disabled={!hasDrawn}
    />
  {/snippet}
  {#snippet menu()}
    <Button icon="cup" label="Write a game player" quiet onclick={() => showArena(true)} />
    <Button icon="folder" label="Open .py files" quiet onclick={openOwn} />
    <Button
      icon="download"
      label={files.length + pictures.length > 1 ? 'Save its files as .zip' : 'Save as .py'}
      quiet
      onclick={save}
    />
  {/snippet}
  {#snippet help()}<Help />{/snippet}
</ToolPage>

<style>
  .stage {
    position: absolute;
    inset: 0;
  }

  .under-bar {
    top: 48px;
  }

  .covered {
    visibility: hidden;
  }

  .writing {
    display: contents;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  @media (max-width: 760px) {
    .on-laptop {
      display: none;
    }
  }

  @media (min-width: 761px) {
    .on-phone {
      display: none;
    }
  }
</style>
