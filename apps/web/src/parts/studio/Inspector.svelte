<!-- The turtle, the variables and the call stack at one step. -->
<script lang="ts">
  import { type TracedStep, withCommas } from '@tortile/engine';

  interface Props {
    now: TracedStep;
    /** The text of the file that holds the next line, if the run is paused before one. */
    source: string | undefined;
  }

  const { now, source }: Props = $props();
  const { turtle, next } = $derived(now);
  const lines = $derived(source?.split('\n'));
  const short = (value: number): number =>
    Number(Math.abs(value) < 0.1 && Math.abs(value) > 1e-9 ? value.toPrecision(1) : value.toFixed(1));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card small">
  {#if turtle}
    <p data-pose>
      <span>x <b>{short(turtle.x)}</b></span>
      <span>y <b>{short(turtle.y)}</b></span>
      <span>heading <b>{short(turtle.heading)}°</b></span>
      <span>
        pen {#if turtle.colour}<i role="img" aria-label={turtle.colour} style:background={turtle.colour}></i>{/if}
        <b>{!turtle.isDown ? 'up' : turtle.width === undefined ? 'down' : `${short(turtle.width)} px`}</b>
      </span>
    </p>
  {/if}
  <section aria-label="Variables" tabindex="0">
    <h2>Variables</h2>
    {#each now.variables as { name, value }, index (index)}
      <div>
        <code class="variable">{name} = <b>{value}</b></code>
      </div>
    {:else}
      <div class="muted">None at this step</div>
    {/each}
  </section>
  <section aria-label="Call stack" tabindex="0">
    <h2>Call stack</h2>
    {#each now.calls as { name, values, from }, index (index)}
      <div>
        <code class="call" title="{name} {values}"><b>{name}</b> {values}</code>
        {#if from}<span class="muted">line {from.line}</span>{/if}
      </div>
    {/each}
    {#if now.depth > now.calls.length}<div class="muted">{withCommas(now.depth - now.calls.length)} more</div>{/if}
    <div class="muted">Main program</div>
  </section>
  {#if next && lines}<code class="next" data-next>{next.line}: {lines[next.line - 1]?.trim()}</code>{/if}
</div>

<style>
  .card {
    display: grid;
    flex: none;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 12px;
    height: clamp(164px, 24dvh, 280px);
    padding: 8px 14px;
  }

  p {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    margin-bottom: 6px;
    padding-bottom: 6px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  i {
    display: inline-block;
    width: 12px;
    height: 12px;
    border: 1px solid var(--muted);
    border-radius: 3px;
    vertical-align: -1px;
  }

  h2 {
    margin-bottom: 2px;
    font-size: inherit;
  }

  section {
    grid-row: 2;
    overflow: hidden auto;
  }

  .variable {
    padding-left: 2ch;
    text-indent: -2ch;
    overflow-wrap: anywhere;
  }

  .call,
  .next {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }

  .call + .muted {
    white-space: nowrap;
  }

  .next {
    display: none;
  }

  section div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }

  /* On a phone it comes straight after the step buttons, with the line that the editor would show. */
  @media (max-width: 760px) {
    .card {
      order: -1;
      height: 9.5rem;
    }

    .next {
      display: block;
      grid-area: 3 / 1 / auto / -1;
      padding-top: 2px;
      border-top: 1px solid var(--line);
      color: var(--accent);
    }
  }
</style>
