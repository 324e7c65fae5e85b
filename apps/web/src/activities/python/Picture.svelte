<!-- What the run shows: turtle's paper, with a camera, or else windows. -->
<script lang="ts">
  import { type Size, transformBox } from '@tortile/core';
  import { loadFonts } from '@tortile/core/fonts';
  import { type Camera, cameraMatrix, type SourceLine, type TracedStroke } from '@tortile/engine';
  import { Button } from '../../kit/index.ts';
  import Desktop from '../../parts/python/Desktop.svelte';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import QuestionDialog from '../../parts/python/QuestionDialog.svelte';
  import WindowInput from '../../parts/python/WindowInput.svelte';
  import Stage from '../../parts/studio/Stage.svelte';
  import Tag from '../../parts/studio/Tag.svelte';
  import type { Runner } from './runner.svelte.ts';
  import WindowPointing from './WindowPointing.svelte';

  interface Props {
    runner: Runner;
    /** Whether there are windows, in the place of paper. */
    hasWindows: boolean;
    /** The line whose strokes are picked out. */
    line: SourceLine | undefined;
    /** Called with the stroke that is pointed at. */
    onpoint: (stroke: TracedStroke | undefined) => void;
  }

  const { runner, hasWindows, line, onpoint }: Props = $props();
  const { program, phase, isStale, isFollowing, trace, step } = $derived(runner);
  const stale = $derived(isStale ? 'The program has changed since this run' : undefined);
  const isPlayed = $derived(isFollowing && phase === 'alive');
  const isListening = $derived(
    program !== undefined && (program.listening.pointer || program.listening.keys.length > 0),
  );
  const question = $derived(isFollowing && program?.question?.kind !== 'input' ? program?.question : undefined);
  const { window, fonts } = $derived.by(() => {
    void trace;
    return { window: runner.recording.window, fonts: runner.recording.fonts };
  });
  let hovered: TracedStroke | undefined = $state.raw();
  /** What was pressed in a window, and the step on show then. */
  let pressed: { stroke: TracedStroke; step: number } | undefined = $state.raw();
  const found = $derived(hovered ?? (pressed?.step === step && !isFollowing && !stale ? pressed.stroke : undefined));

  function press(stroke: TracedStroke): void {
    if (stroke.step >= 0) runner.goTo(stroke.step);
    pressed = { stroke, step: runner.step };
  }

  $effect(() => void loadFonts(fonts).catch(() => undefined));
  $effect(() => {
    if (hasWindows) onpoint(found);
  });
</script>

{#snippet input(camera: Camera, screen: Size)}
  {const { centre, width, height } = $derived(window)}
  {const whole = $derived({ x: centre.x - width / 2, y: centre.y - height / 2, width, height })}
  {const box = $derived(transformBox(cameraMatrix(camera, screen), whole))}
  <div class="window" style="left: {box.x}px; top: {box.y}px; width: {box.width}px; height: {box.height}px">
    {#key program}
      {#if program}<WindowInput {program} {window} zoom={camera.zoom} />{/if}
    {/key}
  </div>
{/snippet}

{#if program && hasWindows}
  {#key program}
    <Desktop {program} position={runner.position} {isPlayed}>
      {#snippet over(window, zoom)}
        {#if !stale && runner.direction === 0}
          <WindowPointing {runner} {window} {zoom} {line} onpoint={(stroke) => (hovered = stroke)} onpress={press} />
        {/if}
      {/snippet}
    </Desktop>
  {/key}
  <Tag line={found?.line} {stale} />
{:else}
  <Stage playback={runner} {stale} {line} seeksOnTap {onpoint} played={isPlayed && isListening ? input : undefined}>
    {#if phase === 'starting'}
      <div class="cover"><PythonProgress /></div>
    {:else if phase === 'idle'}
      <div class="cover" data-over>
        <Button icon="play" label="Run the program" primary onclick={() => runner.start()} />
      </div>
    {/if}
  </Stage>
{/if}
{#key question}
  {#if question}<QuestionDialog {question} onanswer={(text) => runner.answer(text)} />{/if}
{/key}

<style>
  .window {
    position: absolute;
  }

  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 16px;
    background: var(--sunken);
  }
</style>
