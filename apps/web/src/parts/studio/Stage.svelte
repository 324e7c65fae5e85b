<!-- The drawing at the playback's position, with its camera and its pointing. -->
<script lang="ts">
  import { group, memo, type Point, type Scene, scene, type Size } from '@tortile/core';
  import {
    arrowSteps,
    type Camera,
    cameraMatrix,
    glowAlong,
    type Input,
    panCamera,
    type SourceLine,
    toWorld,
    type TracedStroke,
    zoomCamera,
  } from '@tortile/engine';
  import type { Snippet } from 'svelte';
  import { Button, look, SceneView } from '../../kit/index.ts';
  import type { Playback } from './playback.svelte.ts';
  import Tag from './Tag.svelte';

  interface Props {
    playback: Playback;
    /** Given if the picture is of an earlier text, whose lines are not the editor's: a caption that says so. */
    stale: string | undefined;
    /** The line whose strokes are picked out. */
    line: SourceLine | undefined;
    /** Called with the stroke that is pointed at. */
    onpoint: (stroke: TracedStroke | undefined) => void;
    /** Whether a finger's tap, like a click, goes to the step that drew a stroke. */
    seeksOnTap?: boolean;
    /** Laid over the picture of a program that is being played, to take all input in the camera's place. */
    played?: Snippet<[Camera, Size]>;
    /** Painted under the trace's own picture, and laid over it. */
    under?: Snippet<[Camera, Size]>;
    children?: Snippet;
  }

  const { playback, stale, line, onpoint, seeksOnTap = false, played, under, children }: Props = $props();
  const mostPicked = 2500;
  const glow = memo(glowAlong, 2);
  let width = $state(1);
  let height = $state(1);
  let chosen: Camera | 'fit' | undefined = $state.raw();
  let hovered: Point | undefined = $state.raw();
  /** The stroke that was pressed, and the step on show then. It lasts until the step changes or a line is pointed at. */
  let pressed: { stroke: TracedStroke; step: number } | undefined = $state.raw();
  let dragged: Point | undefined;

  const { trace, step } = $derived(playback);
  const screen = $derived({ width: Math.max(1, width), height: Math.max(1, height) });
  const camera = $derived(
    typeof chosen === 'object' ? chosen : chosen ? trace.fittedCamera(screen) : trace.homeCamera(screen),
  );
  const drawn = $derived(trace.draw(playback.position, { ...screen, theme: look.theme }, camera));
  const canPoint = $derived(!stale && playback.direction === 0);
  const found = $derived.by(() => {
    if (!canPoint) return undefined;
    return (hovered && strokeAt(hovered, 5)) ?? (pressed?.step === step ? pressed.stroke : undefined);
  });
  const picked = $derived(found?.outlines ?? (line && canPoint ? trace.strokesOf(line, step, mostPicked) : undefined));

  function strokeAt(pointer: Point, slack: number): TracedStroke | undefined {
    return trace.strokeAt(step, toWorld(camera, screen, pointer), slack / camera.zoom);
  }

  function view(): Scene {
    const lit = picked && glow(picked, camera.zoom, look.theme.highlight);
    return scene({ ...screen, background: drawn.under ? drawn.paper : undefined, label: 'The drawing' }, [
      drawn.under,
      group([lit], { transform: cameraMatrix(camera, screen) }),
      drawn.over,
    ]);
  }

  function zoomBy(factor: number, at = { x: width / 2, y: height / 2, dx: 0, dy: 0 }): void {
    chosen = zoomCamera(camera, screen, { ...at, factor }, Math.min(0.05, trace.fittedCamera(screen).zoom / 2), 200);
  }

  function onkey(key: string): boolean {
    const arrow = arrowSteps[key];
    if (arrow) chosen = panCamera(camera, -40 * arrow.x, -40 * arrow.y);
    else if (key === '+' || key === '=') zoomBy(1.4);
    else if (key === '-') zoomBy(1 / 1.4);
    else if (key === '0') chosen = 'fit';
    else if (key === ' ' && !stale) playback.toggle(1);
    else return false;
    return true;
  }

  function press(point: Point, isTouch: boolean): void {
    const stroke = canPoint ? strokeAt(point, isTouch ? 14 : 5) : undefined;
    if (stroke && stroke.step >= 0 && (seeksOnTap || !isTouch)) playback.goTo(stroke.step);
    pressed = stroke && { stroke, step: playback.step };
  }

  function oninput(input: Input): boolean {
    if (input.type === 'key') return onkey(input.key);
    if (input.type === 'zoom') zoomBy(input.factor, input);
    else if (input.type === 'down') {
      dragged = input;
      hovered = undefined;
      pressed = undefined;
    } else if (input.type === 'move' && dragged) {
      chosen = panCamera(camera, input.x - dragged.x, input.y - dragged.y);
      dragged = input;
    } else if (input.type === 'press' && !input.secondary) press(input, input.by === 'touch');
    else return false;
    return true;
  }

  $effect(() => onpoint(found));
  $effect(() => {
    void [line, trace];
    pressed = undefined;
  });
</script>

<div
  class="paper"
  style:background={drawn.paper}
  style:cursor={played ? 'default' : found && hovered ? 'pointer' : 'grab'}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {@render under?.(camera, screen)}
  <div style="display: contents" inert={played !== undefined}>
    <SceneView {view} {oninput} onhover={(point) => (hovered = point)} />
  </div>
  {@render played?.(camera, screen)}
  <Tag line={found?.line} {stale} />
  {@render children?.()}
</div>
{#if !played}
  <div class="camera" role="group" aria-label="Camera">
    <Button icon="plus" label="Zoom in" iconOnly onclick={() => zoomBy(1.4)} />
    <Button icon="minus" label="Zoom out" iconOnly onclick={() => zoomBy(1 / 1.4)} />
    <Button
      icon="fit"
      label="Fit"
      iconOnly
      pressed={chosen === 'fit'}
      onclick={() => (chosen = chosen === 'fit' ? undefined : 'fit')}
    />
  </div>
{/if}

<style>
  .paper {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 1px var(--line),
      0 3px 0 var(--shadow);
  }

  .camera {
    position: absolute;
    right: 8px;
    bottom: 10px;
    display: grid;
    gap: 6px;
  }

  /* A small drawing has no corner to spare. */
  @media (max-width: 760px), (max-height: 480px) {
    .paper:has(+ .camera) {
      right: 46px;
    }

    .camera {
      right: 0;
      bottom: 0;
    }
  }
</style>
