<!-- A program's windows at one position of its recording. It fills its parent, which must be positioned. -->
<script lang="ts">
  import { loadFonts } from '@tortile/core/fonts';
  import type { TurtleWindow } from '@tortile/python';
  import { placeWindows, windowScene } from '@tortile/python-studio';
  import type { Snippet } from 'svelte';
  import { SceneView } from '../../kit/index.ts';
  import type { LiveProgram } from './live-program.svelte.ts';
  import TitleBar, { barHeight } from './TitleBar.svelte';
  import WindowInput from './WindowInput.svelte';

  interface Props {
    program: LiveProgram;
    /** The end unless given. */
    position?: number;
    /** Whether the windows take input. */
    isPlayed: boolean;
    /** Laid over each window, at a zoom, while they do not. */
    over?: Snippet<[TurtleWindow, number]>;
  }

  const { program, position = Infinity, isPlayed, over }: Props = $props();
  /** A screen that is narrower than this has no margin to spare. */
  const narrow = 480;
  let width = $state(1);
  let height = $state(1);

  const { windows, isClosed } = $derived.by(() => {
    void program.shown;
    return program.recording.desktopAt(Math.floor(position));
  });
  const front = $derived(windows.find(({ id }) => id === program.front) ?? windows.at(-1));
  const depths = $derived.by(() => {
    const behind = windows.filter((window) => window !== front);
    return windows.map((window) => (window === front ? behind.length : behind.indexOf(window)));
  });
  const margin = $derived(width < narrow ? 4 : 12);
  const places = $derived(
    placeWindows(
      windows,
      depths,
      { width: width - 2 * margin, height: height - 2 * margin },
      { bar: barHeight, mostZoom: 1.5 },
    ),
  );

  const fonts = $derived(program.shown && program.recording.fonts);

  $effect(() => void loadFonts(fonts).catch(() => undefined));
</script>

<div class="desktop" bind:clientWidth={width} bind:clientHeight={height}>
  {#each windows as window, index (window.id)}
    {const { x, y, zoom } = $derived(places[index])}
    {const isLive = $derived(isPlayed && !isClosed)}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div
      class={['window', { closed: isClosed }]}
      style:left="{Math.round(margin + x)}px"
      style:top="{Math.round(margin + y)}px"
      style:width="{window.width * zoom}px"
      style:z-index={depths[index]}
    >
      <TitleBar
        title={isClosed ? `${window.title} (closed)` : window.title}
        onraise={window === front ? undefined : () => (program.front = window.id)}
        onclose={isLive ? () => program.send({ type: 'close', window: window.id }) : undefined}
      />
      <div
        class="body"
        style:height="{window.height * zoom}px"
        onpointerdown={() => (program.front = window.id)}
        onfocusin={() => (program.front = window.id)}
      >
        <div class="picture" aria-hidden={isLive}>
          <SceneView view={() => windowScene(program.recording, window, position, program.shown.progress)} />
        </div>
        {#if isLive}
          <WindowInput {program} {window} {zoom} isFront={window === front} />
        {:else}
          {@render over?.(window, zoom)}
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .desktop {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--sunken);
    isolation: isolate;
  }

  .window {
    position: absolute;
    border-radius: 8px 8px 0 0;
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 14px #00000038;
  }

  .window:has(:global([data-window]:focus-visible)) {
    outline: 2px solid var(--accent);
  }

  .closed > :global(.bar) {
    background: var(--surface);
    color: var(--muted);
  }

  .body {
    position: relative;
  }

  .picture {
    height: 100%;
  }
</style>
