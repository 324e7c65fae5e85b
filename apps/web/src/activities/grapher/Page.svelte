<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { countOf, withCommas } from '@tortile/engine';
  import { grapher, grapherLimits, viewGraph } from '@tortile/grapher';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import { Button, describeError, Editor, look, Toolbar, ToolPage, ToolScene } from '../../kit/index.ts';
  import Examples from './Examples.svelte';
  import FunctionField from './FunctionField.svelte';
  import Help from './Help.svelte';
  import Settings from './Settings.svelte';

  const stopIcon = 'M7 7h10v10H7z';
  const dragIcon = 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3';

  const editor = new Editor(grapher, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    progress: ({ expression }) => expression.slice(0, 80),
    // The tool's own view would throw every point again, on the page's thread.
    thumbnail: (document, surface) => grapher.view({ ...document, points: Math.min(document.points, 2000) }, surface),
  });
  const { workspace } = editor;
  const phone = new MediaQuery('max-width: 760px');
  const low = new MediaQuery('max-height: 480px');
  const touch = new MediaQuery('any-pointer: coarse');
  const pageScrolls = $derived(phone.current || low.current);
  let isDragOn = $state(false);
  let warnings: readonly string[] = $state.raw([]);
  /** A function that is too long to save stays in its field, with its fault. */
  let overlong: string | undefined = $state();

  const { fault, output, runState, ui: drag } = $derived(editor);
  /** While a fault is being typed, the last good graph stays. */
  const shown = $derived(output ? { ...output.document, window: editor.document.window } : editor.document);
  const result = $derived(output?.estimates.at(0));
  const thrown = $derived(result?.points ?? 0);
  const isGoing = $derived(runState === 'running' || runState === 'paused');

  const status = $derived.by(() => {
    if (fault || !result) return 'Mend the fault to go on.';
    if (runState === 'running') return `Throwing ${countOf(shown.points, 'point')}…`;
    const lead = { done: '', paused: 'Paused. ', stopped: 'Stopped. ' }[runState];
    // On a phone the status is beside the bounds and the examples, from where the warnings are out of sight.
    const caution = phone.current ? warnings.map((warning) => ` Warning: ${warning}`).join('') : '';
    return `${lead}${grapher.status?.(shown, output)}${caution}`;
  });

  function setExpression(expression: string): void {
    overlong = expression.length > grapherLimits.characters ? expression : undefined;
    if (!overlong) editor.command('expression', expression);
  }

  /** A finger that moves up or down scrolls the page, unless Drag is on. Two fingers always pan and zoom. */
  function holdTouches(element: HTMLElement): () => void {
    const hold = (event: TouchEvent): void => {
      const isForGraph = event.touches.length > 1 || ((isDragOn || !pageScrolls) && drag !== undefined);
      if (isForGraph && event.cancelable) event.preventDefault();
    };
    return on(element, 'touchmove', hold, { passive: false });
  }

  function picture(): Scene {
    return viewGraph(shown, { width: 1000, height: 700, theme: look.theme }, { progress: output?.progress ?? [] });
  }

  $effect(() => {
    // The warnings are above the graph, which must not move under a drag.
    if (drag) return;
    // A run that has hardly begun has few points on either side, which is no cause for a warning.
    warnings = fault ? [] : (result?.warnings ?? []).filter((text) => runState !== 'running' || !/ fell /.test(text));
  });
</script>

<ToolPage {editor} {status} {picture} isBusy={runState === 'running'} sideWidth="264px" phoneHeight="auto">
  <div class="sheet">
    <div class="top">
      <FunctionField value={overlong ?? editor.document.expression} onchange={setExpression} />
      <Toolbar label="Graph">
        {#if runState === 'paused'}
          <Button icon="play" label="Resume" onclick={() => workspace.resume()} />
        {:else}
          <Button icon="pause" label="Pause" disabled={!isGoing} onclick={() => workspace.pause()} />
        {/if}
        {#if isGoing}
          <Button icon={stopIcon} label="Stop" onclick={() => workspace.stop()} />
        {:else}
          <Button
            icon="again"
            label="Again"
            primary
            disabled={fault !== undefined}
            onclick={() => editor.change({ seed: `${((Number(editor.document.seed) || 0) % 1e9) + 1}` })}
          />
        {/if}
        {#if touch.current && pageScrolls}
          <Button
            icon={dragIcon}
            label="Drag up and down"
            iconOnly
            pressed={isDragOn}
            onclick={() => (isDragOn = !isDragOn)}
          />
        {/if}
        <Button icon="minus" label="Zoom out" iconOnly onclick={() => editor.command('-')} />
        <Button icon="plus" label="Zoom in" iconOnly onclick={() => editor.command('+')} />
        <Button
          icon="fit"
          label="Fit the rectangle"
          iconOnly
          disabled={!shown.window}
          onclick={() => editor.command('0')}
        />
      </Toolbar>
    </div>
    <div class="warnings stack" aria-live="polite" data-warnings>
      {#each warnings as warning (warning)}
        <p class="small"><strong>Warning:</strong> {warning}</p>
      {/each}
    </div>
    <progress class={{ idle: !isGoing }} aria-label="Points thrown" value={thrown} max={shown.points}>
      {withCommas(thrown)}
    </progress>
    <div class={['picture', { stale: fault && output }]} {@attach holdTouches}>
      <ToolScene {editor} scrolls />
    </div>
  </div>

  {#snippet side()}
    {#key editor.opened}
      <Settings
        {editor}
        rectangle={result?.rectangle}
        fault={fault && !fault.problems[0].column ? describeError(fault) : ''}
      />
    {/key}
    <Examples {editor} />
  {/snippet}
  {#snippet help()}<Help />{/snippet}
</ToolPage>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: center;
    gap: 6px 16px;
    padding: 0 8px;
  }

  progress {
    width: calc(100% - 16px);
    height: 6px;
    margin: 4px 8px 0;
  }

  .idle {
    visibility: hidden;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .stale {
    opacity: 0.4;
  }

  .warnings {
    gap: 6px;
  }

  .warnings:has(p) {
    padding: 6px 8px 0;
  }

  .warnings p {
    padding: 6px 10px;
    border-left: 4px solid var(--highlight);
    border-radius: 8px;
    background: color-mix(in srgb, var(--highlight) 18%, var(--surface));
  }

  @media (max-width: 760px) {
    .top > :global([role='group']) {
      flex: 1 1 100%;
      flex-wrap: nowrap;
    }

    .picture {
      flex: none;
      height: 720px;
      margin: 0 -8px;
    }
  }

  /* On a phone on its side, the figures are beside the graph. */
  @media (max-height: 480px) {
    .sheet {
      overflow: hidden auto;
    }

    .top {
      flex-wrap: nowrap;
      column-gap: 8px;
    }

    .top > :global([role='group']) {
      flex: none;
    }

    .picture {
      min-height: 180px;
      height: 240px;
    }
  }
</style>
