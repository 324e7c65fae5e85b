<!-- The model's window. While it is played, each key and click becomes a step of a script. -->
<script lang="ts">
  import { fit, group, type Scene, scene } from '@tortile/core';
  import { loadFonts } from '@tortile/core/fonts';
  import type { Surface } from '@tortile/engine';
  import { clickStep } from '@tortile/marking';
  import { type Drawing, drawingScene } from '@tortile/python';
  import { tkKeyName } from '@tortile/python-studio';
  import { Button, SceneView } from '../../kit/index.ts';

  const { drawing, onstep }: { drawing: Drawing; onstep?: (step: string) => void } = $props();
  const picture = $derived(drawingScene(drawing));
  const buttons = {
    'key Left': '←',
    'key Up': '↑',
    'key Down': '↓',
    'key Right': '→',
    'key space': 'Space',
    'key Return': 'Enter',
    tick: 'Tick',
    'wait 1000': 'Wait 1 s',
  };
  /** Keys that the page needs, or that only change others. */
  const unplayed = /^(?:Tab|Escape|Shift|Control|Alt|Meta|CapsLock|Dead|Process|Unidentified|F\d)/;

  function view({ width, height }: Surface): Scene {
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    return scene({ width, height, background: picture.background, label: 'The model’s window' }, [
      group([picture.root], { transform }),
    ]);
  }

  function click(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.focus();
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => Math.floor((at * drawing.width) / width));
    onstep?.(event.type === 'contextmenu' ? `click ${x},${y},3` : clickStep(drawing, { x, y }));
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || unplayed.test(event.key)) return;
    event.preventDefault();
    onstep?.(`key ${event.key === ';' ? 'semicolon' : tkKeyName(event.key)}`);
  }

  $effect(() => void loadFonts(picture).catch(() => undefined));
</script>

<div class="window" style:--ratio={drawing.width / drawing.height} style:--width="{drawing.width}px">
  <SceneView {view} scrolls />
  {#if onstep}
    <button
      type="button"
      aria-label="Play the model: press keys, or click"
      onclick={click}
      oncontextmenu={click}
      onkeydown={press}
      onkeyup={(event) => event.preventDefault()}
    ></button>
  {/if}
</div>
{#if onstep}
  <div class="row keys">
    {#each Object.entries(buttons) as [step, label] (step)}
      <Button {label} title={step} onclick={() => onstep(step)} />
    {/each}
  </div>
{/if}

<style>
  .window {
    position: relative;
    align-self: center;
    width: min(100%, var(--width), 36dvh * var(--ratio));
    aspect-ratio: var(--ratio);
    box-shadow: 0 0 0 1px var(--line);
  }

  .window > button,
  .window > button:active {
    position: absolute;
    inset: 0;
    min-height: 0;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
    cursor: crosshair;
    translate: none;
  }

  .window > button:focus {
    outline: 3px solid var(--accent);
  }

  .keys {
    justify-content: center;
    gap: 6px;
  }
</style>
