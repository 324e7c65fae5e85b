<script lang="ts">
  import { InputError, type Scene } from '@tortile/core';
  import { clamp, countOf, withCommas } from '@tortile/engine';
  import { parseProgram, tortoise, tortoiseLimits } from '@tortile/tortoise';
  import { extentOf, isHeavy, leavesOutFills, momentAt } from '@tortile/tortoise/editor';
  import { untrack } from 'svelte';
  import { attempt, Button, download, Editor, look, SceneView, ToolPage } from '../../kit/index.ts';
  import { keptBreakpoints } from '../../parts/studio/kept-breakpoints.ts';
  import { pointing } from '../../parts/studio/code/pointing.ts';
  import CodeEditor from '../../parts/studio/CodeEditor.svelte';
  import { die } from '../../parts/studio/icons.ts';
  import Inspector from '../../parts/studio/Inspector.svelte';
  import JigsawButton from '../../parts/studio/JigsawButton.svelte';
  import { debugByKey } from '../../parts/studio/playback.svelte.ts';
  import ProgramTitle from '../../parts/studio/ProgramTitle.svelte';
  import Stage from '../../parts/studio/Stage.svelte';
  import Transport from '../../parts/studio/Transport.svelte';
  import { highlighting } from '../../parts/tortoise/highlighting.ts';
  import ProgramFiles from '../../parts/tortoise/ProgramFiles.svelte';
  import HeavyInk from './HeavyInk.svelte';
  import Help from './Help.svelte';
  import { blank, examples, thumbnail } from './programs.ts';
  import { Recorder } from './recorder.svelte.ts';
  import { completion, indentation } from './typing.ts';

  /** An export is made in one go, so a larger one would hold up the page. */
  const mostExported = 300_000;

  const editor = new Editor(tortoise, { thumbnail });
  const recorder = new Recorder();
  const { playback } = recorder;
  let isPainting = $state(false);
  /** The line that is pointed at in the editor, and the line of the stroke that is pointed at in the picture. */
  let pointedLine: number | undefined = $state();
  let pointedStroke: number | undefined = $state();

  const { name, source, seed } = $derived(editor.document);
  const program = $derived(parseProgram(source));
  /** A block that is still being typed is closed for the picture's sake. */
  const runnable = $derived(
    program.errors.length > 0 ? parseProgram(source + '\nend'.repeat(program.errors.length)) : program,
  );
  const { recording, isRecording } = $derived(recorder);
  const { trace, step } = $derived(playback);
  const isPaused = $derived(step < trace.steps);
  const isStale = $derived(recording.program !== program);
  const now = $derived(trace.inspect(step));
  const errors = $derived(isStale || !recording.error ? program.errors : [recording.error]);
  const usesRandom = $derived(/^[^#\n]*\brandom\b/im.test(source));

  const extensions = [
    keptBreakpoints(editor, '', (lines) => playback.setBreakpoints('', lines)),
    // The editor loses the focus as it is taken down, when state may not change.
    pointing((line) => untrack(() => (pointedLine = line))),
    completion(() => program),
    indentation,
    highlighting,
  ];

  const status = $derived.by(() => {
    if (program.errors.length > 0) return `${countOf(program.errors.length, 'mistake')} to fix.`;
    if (isRecording) return 'Working out the run…';
    if (isPainting && playback.direction === 0) return 'Painting a large drawing…';
    if (playback.status) return playback.status;
    if (recording.error) return `Stopped by an error on line ${recording.error.line}. The drawing so far is kept.`;
    if (recording.steps === 0) return 'Type a command, such as "move 100".';
    const cut = recording.trail.overflowed ? ' That is more than a picture can hold, so the last are left out.' : '';
    const unfilled = leavesOutFills(recording) ? ' A fill is too intricate for this page, and is left out.' : '';
    return `Finished: ${countOf(recording.stateAt(step).segments, 'segment')} in ${countOf(step, 'step')}.${cut}${unfilled}`;
  });

  $effect(() => {
    void editor.opened;
    const run = [runnable, seed] as const;
    untrack(() => recorder.load(...run));
    return () => recorder.stop();
  });

  $effect.pre(() => {
    void editor.opened;
    untrack(() => recorder.clear());
  });

  function picture(width: number = 1000, height: number = 700): Scene {
    if (isStale) throw new InputError('there is no picture to export until the program runs. Fix its mistakes first.');
    if (recording.trail.count <= mostExported && !leavesOutFills(recording))
      return tortoise.view(editor.document, { width, height, theme: look.theme });
    const limit = `this page exports up to ${withCommas(mostExported)} moves, and only the fills that it shows`;
    throw new InputError(`${limit}. Save the program as .tortoise, and draw it with "tortile tortoise".`);
  }

  /** With the drawing's own shape, so that few pieces of a jigsaw are blank. */
  function croppedPicture(): Scene {
    const { width, height } = extentOf(recording.trail);
    return picture(Math.round(700 * clamp(width / height || 1, 0.5, 2)));
  }

  async function exportAnimation(): Promise<void> {
    const { renderAnimatedSvg } = await import('@tortile/render-svg');
    download(`${name.trim() || 'tortoise'}.svg`, renderAnimatedSvg(picture(), { only: 'drawing' }), 'image/svg+xml');
  }
</script>

<svelte:window onkeydowncapture={(event) => debugByKey(event, isStale ? undefined : playback)} />

<ToolPage {editor} {status} {picture} isBusy={isRecording || isPainting} sideWidth="440px" phoneHeight="40dvh">
  {#key editor.opened}
    <Stage
      {playback}
      stale={runnable.errors.length > 0 ? 'The last picture that worked' : undefined}
      line={pointedLine === undefined ? undefined : { file: '', line: pointedLine }}
      onpoint={(stroke) => (pointedStroke = stroke?.line)}
    >
      {#snippet under(camera, screen)}
        {#if isHeavy(recording, camera.zoom)}
          {const count = $derived(momentAt(recording, playback.position).marks)}
          <HeavyInk {recording} {count} {camera} {screen} onbusy={(isBusy) => (isPainting = isBusy)} />
        {/if}
      {/snippet}
    </Stage>
  {/key}
  {#snippet below()}<Transport {playback} disabled={isStale} />{/snippet}
  {#snippet side()}
    <ProgramTitle {editor} {blank} {examples}>
      {#snippet picture(example)}<SceneView view={(surface) => thumbnail(example, surface)} />{/snippet}
      {#if usesRandom}
        <Button
          icon={die}
          iconOnly
          label="New seed"
          title="New seed (it is {seed} now)"
          onclick={() => editor.change({ seed: `${(Number(seed) || 0) + 1}` })}
        />
      {/if}
    </ProgramTitle>
    {#key editor.opened}
      <CodeEditor
        {source}
        {errors}
        {extensions}
        mostCharacters={tortoiseLimits.document}
        current={!isStale && isPaused ? now.next?.line : undefined}
        pointed={pointedStroke}
        onchange={(source) => editor.change({ source })}
      />
    {/key}
    {#if program.errors.length === 0}<Inspector {now} source={isPaused ? source : undefined} />{/if}
  {/snippet}
  {#snippet actions()}
    <JigsawButton {name} picture={croppedPicture} disabled={isStale || recording.trail.count === 0} />
  {/snippet}
  {#snippet menu()}
    <ProgramFiles {name} {source} onopen={(source, name) => editor.open({ ...tortoise.initial, name, source })} />
    <Button icon="play" label="Export as animated SVG" quiet onclick={() => attempt(exportAnimation)} />
  {/snippet}
  {#snippet help()}<Help />{/snippet}
</ToolPage>
