<script lang="ts">
  import { InputError, type Scene, type Size } from '@tortile/core';
  import { countOf, type Input, type Surface, withCommas } from '@tortile/engine';
  import {
    controlGraph,
    figuresOf,
    type GrapherDocument,
    grapher,
    grapherLimits,
    type GraphState,
    viewGraph,
  } from '@tortile/grapher';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Button, describeError, Editor, look, SceneView, Toolbar, ToolPage } from '../../kit/index.ts';
  import FunctionField from './FunctionField.svelte';
  import Help from './Help.svelte';
  import { Rain } from './rain.svelte.ts';
  import Settings from './Settings.svelte';

  const stopIcon = 'M7 7h10v10H7z';

  const editor = new Editor(grapher);
  const rain = new Rain();
  const phone = new MediaQuery('max-width: 760px');
  let warnings: readonly string[] = $state.raw([]);
  let fault: InputError | undefined = $state.raw();
  /** A function that is too long to save stays in its field, with its fault. */
  let overlong: string | undefined = $state();
  let drag: GraphState['drag'] = $state.raw();
  let size: Size = { width: 1000, height: 700 };

  /** All of the document that the counts depend on. */
  const job = $derived(JSON.stringify({ ...editor.document, window: undefined }));
  /** While a fault is being typed, the last good graph stays. */
  const shown: GrapherDocument = $derived(
    rain.document ? { ...rain.document, window: editor.document.window } : editor.document,
  );
  const result = $derived(rain.counts.estimates.at(0));
  const isGoing = $derived(rain.state === 'falling' || rain.state === 'paused');

  const status = $derived.by(() => {
    if (fault || !result) return 'Mend the fault to go on.';
    if (rain.state === 'falling') return `Throwing ${countOf(shown.points, 'point')}…`;
    const { Estimate: estimate, '95% interval': interval } = Object.fromEntries(figuresOf(result));
    const lead = { done: '', paused: 'Paused. ', stopped: 'Stopped. ' }[rain.state];
    // On a low screen the warnings are out of sight.
    const caution = warnings.length > 0 ? ` See the ${warnings.length > 1 ? 'warnings' : 'warning'}.` : '';
    return `${lead}${countOf(result.points, 'point')}: about ${estimate}, with a 95% interval of ${interval}.${caution}`;
  });

  function restart(): void {
    try {
      rain.start(editor.document, drag !== undefined);
      fault = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error;
      rain.stop();
    }
  }

  function setExpression(expression: string): void {
    overlong = expression.length > grapherLimits.characters ? expression : undefined;
    if (!overlong) editor.change({ expression });
  }

  function view(surface: Surface): Scene {
    size = surface;
    return viewGraph(shown, surface, { progress: rain.counts.progress, isLive: true });
  }

  function picture(): Scene {
    return viewGraph(shown, { width: 1000, height: 700, theme: look.theme }, { progress: rain.counts.progress });
  }

  function oninput(input: Input): boolean {
    const next = controlGraph({ document: editor.document, drag }, input, size);
    if (!next) return false;
    drag = next.drag;
    if (next.document !== editor.document) editor.document = next.document;
    return true;
  }

  const command = (name: string): boolean => oninput({ type: 'command', name });

  $effect(() => {
    if (job && editor.autosave.isReady) untrack(restart);
  });
  $effect(() => {
    // On a phone the warnings are above the graph, which must not move under a finger.
    if (drag && phone.current) return;
    // A run that has hardly begun has few points on either side, which is no cause for a warning.
    warnings = fault ? [] : (result?.warnings ?? []).filter((text) => rain.state !== 'falling' || !/ fell /.test(text));
  });
  $effect(() => () => rain.stop());
</script>

{#snippet warningList()}
  <div class="warnings stack" aria-live="polite" data-warnings>
    {#each warnings as warning (warning)}<p class="small"><strong>Warning:</strong> {warning}</p>{/each}
  </div>
{/snippet}

<ToolPage {editor} {status} {picture} isBusy={rain.state === 'falling'} sideWidth="264px" phoneHeight="auto">
  <div class="sheet">
    <div class="top">
      <FunctionField value={overlong ?? editor.document.expression} onchange={setExpression} />
      <Toolbar label="Graph">
        {#if rain.state === 'paused'}
          <Button icon="play" label="Resume" onclick={() => rain.resume()} />
        {:else}
          <Button icon="pause" label="Pause" disabled={!isGoing} onclick={() => rain.pause()} />
        {/if}
        {#if isGoing}
          <Button icon={stopIcon} label="Stop" onclick={() => rain.stop()} />
        {:else}
          <Button
            icon="again"
            label="Again"
            primary
            disabled={fault !== undefined}
            onclick={() => editor.change({ seed: `${((Number(editor.document.seed) || 0) % 1e9) + 1}` })}
          />
        {/if}
        <Button icon="minus" label="Zoom out" iconOnly onclick={() => command('-')} />
        <Button icon="plus" label="Zoom in" iconOnly onclick={() => command('+')} />
        <Button icon="fit" label="Fit the rectangle" iconOnly disabled={!shown.window} onclick={() => command('0')} />
      </Toolbar>
    </div>
    {#if phone.current}{@render warningList()}{/if}
    <progress class={{ idle: !isGoing }} aria-label="Points thrown" value={rain.thrown} max={shown.points}>
      {withCommas(rain.thrown)}
    </progress>
    <div class={['picture', { stale: fault && rain.document }]}>
      <SceneView {view} {oninput} />
      <div class="scroller"></div>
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
    {#if !phone.current}{@render warningList()}{/if}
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

  .warnings p {
    padding: 6px 10px;
    border-left: 4px solid var(--highlight);
    border-radius: 8px;
    background: color-mix(in srgb, var(--highlight) 18%, var(--surface));
  }

  @media (max-width: 760px) {
    .top > :global([role='group']) {
      flex: 1 1 100%;
    }

    .picture {
      flex: none;
      height: 720px;
      margin: 0 -8px;
    }

    /* The graph takes every touch, so this lies over the figures to let a finger scroll the page. */
    .scroller {
      position: absolute;
      inset: auto 0 0;
      height: 370px;
    }

    .warnings:has(p) {
      padding-top: 8px;
    }
  }

  /* From this width, the figures and the plot of the error lie side by side. */
  @media (min-width: 620px) and (max-width: 760px) {
    .scroller {
      height: 244px;
    }
  }

  /* On a phone on its side, the figures are beside the graph. */
  @media (max-height: 480px) {
    .top {
      flex-wrap: nowrap;
      column-gap: 8px;
    }

    .top > :global([role='group']) {
      flex: none;
    }

    .picture {
      height: 240px;
    }

    .scroller {
      inset: 0 0 0 auto;
      width: 220px;
      height: auto;
    }
  }
</style>
