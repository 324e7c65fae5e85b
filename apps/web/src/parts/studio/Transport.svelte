<!-- The debugger's buttons, its slider over the whole run, and its speed. -->
<script lang="ts">
  import { withCommas } from '@tortile/engine';
  import type { Snippet } from 'svelte';
  import { Button } from '../../kit/index.ts';
  import { type Playback, speeds } from './playback.svelte.ts';

  interface Props {
    playback: Playback;
    disabled?: boolean;
    /** What the speed is called, where a first run keeps a pace of its own. */
    speedCaption?: string;
    /** Buttons that follow the usual ones. */
    children?: Snippet;
  }

  const { playback, disabled, speedCaption = 'Speed', children }: Props = $props();
  const { step, direction, trace } = $derived(playback);
  const speed = $derived(withCommas(Number(playback.speed.toPrecision(2))));
</script>

<fieldset {disabled} aria-label="Debugger">
  <div class="buttons">
    <Button icon="M7 5v14M18 5l-7 7 7 7" label="Go to the start" iconOnly onclick={() => playback.goTo(0)} />
    <Button
      icon={direction < 0 ? 'pause' : 'M16 5v14L5 12z'}
      label={direction < 0 ? 'Pause' : 'Run backwards'}
      iconOnly
      onclick={() => playback.toggle(-1)}
    />
    <Button icon="back" label="Step back" iconOnly onclick={() => playback.stepBy(-1)} />
    <Button
      icon={direction > 0 ? 'pause' : 'play'}
      label={direction > 0 ? 'Pause' : 'Run'}
      primary
      style="width: 100px; padding: 0 4px"
      onclick={() => playback.toggle(1)}
    />
    <Button icon="next" label="Step forward" iconOnly onclick={() => playback.stepBy(1)} />
    <Button icon="M17 5v14M6 5l7 7-7 7" label="Go to the end" iconOnly onclick={() => playback.goToEnd()} />
    {@render children?.()}
  </div>
  <label class="run">
    <span>Step <b>{withCommas(step)}</b> of {withCommas(trace.steps)}</span>
    <input
      type="range"
      aria-label="Step"
      max={trace.steps}
      value={step}
      oninput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
    />
  </label>
  <label class="speed">
    <span>{speedCaption} <b>{speed}</b>/s</span>
    <input
      type="range"
      aria-label={speedCaption}
      aria-valuetext="{speed} steps a second"
      min={Math.log10(speeds.least)}
      max={Math.log10(speeds.most)}
      step="0.1"
      value={Math.log10(playback.speed)}
      oninput={({ currentTarget }) => (playback.chosenSpeed = 10 ** currentTarget.valueAsNumber)}
    />
  </label>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 16px;
    margin-top: 4px;
  }

  .buttons {
    display: flex;
    flex: 0 1 auto;
    gap: min(6px, 1vw);
    max-width: 100%;
  }

  label {
    display: grid;
    color: var(--muted);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    color: var(--ink);
  }

  input {
    width: 100%;
    height: 24px;
    margin: 0;
  }

  .run {
    flex: 3 1 9.5rem;
  }

  .speed {
    flex: 1 0 6rem;
    max-width: 126px;
  }

  @media (max-width: 380px) {
    .buttons :global(button.square) {
      width: 10vw;
    }
  }
</style>
