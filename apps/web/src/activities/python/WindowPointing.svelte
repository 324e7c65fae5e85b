<!-- Over a window that is not being played: from a shape or a widget to the line that made it, and back. -->
<script lang="ts">
  import { group, type Point, scale, scene } from '@tortile/core';
  import { glowAlong, type SourceLine, type TracedStroke } from '@tortile/engine';
  import type { TurtleWindow } from '@tortile/python';
  import { strokeInWindow, strokesInWindow } from '@tortile/python-studio';
  import { SceneView } from '../../kit/index.ts';
  import type { Runner } from './runner.svelte.ts';

  interface Props {
    runner: Runner;
    window: TurtleWindow;
    zoom: number;
    /** The line whose shapes and widgets are picked out. */
    line: SourceLine | undefined;
    onpoint: (stroke: TracedStroke | undefined) => void;
    onpress: (stroke: TracedStroke) => void;
  }

  const { runner, window, zoom, line, onpoint, onpress }: Props = $props();
  const mostPicked = 2500;
  let hovered: Point | undefined = $state.raw();

  const { recording, step } = $derived(runner);
  const found = $derived(hovered && strokeAt(hovered, 4));
  const picked = $derived(found?.outlines ?? (line && strokesInWindow(recording, step, window, line, mostPicked)));

  function strokeAt({ x, y }: Point, slack: number): TracedStroke | undefined {
    return strokeInWindow(recording, step, window, { x: x / zoom, y: y / zoom }, slack / zoom);
  }

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function onclick(event: MouseEvent): void {
    const stroke = strokeAt(pointOf(event), hovered ? 4 : 12);
    hovered = undefined;
    if (stroke) onpress(stroke);
  }

  $effect(() => {
    if (!found) return;
    onpoint(found);
    return () => onpoint(undefined);
  });
</script>

<div
  aria-hidden="true"
  data-pointing
  style:cursor={found ? 'pointer' : undefined}
  onpointermove={(event) => (hovered = event.pointerType === 'mouse' ? pointOf(event) : undefined)}
  onpointerleave={() => (hovered = undefined)}
  {onclick}
>
  {#if picked?.length}
    <SceneView
      view={({ width, height, theme }) =>
        scene({ width, height }, [group([glowAlong(picked, zoom, theme.highlight)], { transform: scale(zoom) })])
      }
    />
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
