<!-- Every check: the failed and the open first, each with its evidence, and then the passes. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { checksOf, type ListedCheck, type Marking, type Rubric, type Verdict } from '@tortile/marking';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { isTelling, signOf } from './shown.ts';
  import VerdictEvidence from './VerdictEvidence.svelte';

  interface Props {
    rubric: Rubric;
    marking: Marking;
    /** After `needs`, waivers and the marker's verdicts. */
    checks: Readonly<Record<string, Verdict>>;
    /** The checks that the marker has judged, which keep their cards. */
    judged?: readonly string[];
    online(line: number): void;
    actions?: Snippet<[ListedCheck]>;
  }

  const { rubric, marking, checks, judged = [], online, actions }: Props = $props();
  const all = $derived(checksOf(rubric));
  const unfolded = new SvelteSet<string>();
  const isQuiet = ({ id }: ListedCheck): boolean =>
    checks[id].passed === null && checks[id].cause !== 'doubt' && !isTelling(checks[id]);
  const cards = $derived(
    all.filter((check) => judged.includes(check.id) || (!checks[check.id].passed && !isQuiet(check))),
  );
  const quiet = $derived(all.filter(isQuiet));
  const passes = $derived(all.filter((check) => checks[check.id].passed && !cards.includes(check)));
  const passed = $derived(all.filter(({ id }) => checks[id].passed).length);
</script>

{#if all.length + marking.warnings.length > 0}
  <section class="stack">
    {#if all.length > 0}
      <h3>
        Checks <small>{passed} of {all.length} passed{marking.python ? `, under Python ${marking.python}` : ''}</small>
      </h3>
    {/if}
    {#each cards as check (check.id)}
      {const verdict = $derived(checks[check.id])}
      {const { sign, word, tone } = $derived(signOf(verdict.passed))}
      <article class="check panel" data-check={check.id} data-tone={tone}>
        <header>
          <h4>
            <span class={tone}>{sign} {word}:</span>
            {check.title} <small>{check.criterion?.title ?? 'Costs no marks'}</small>
          </h4>
          {@render actions?.(check)}
        </header>
        <VerdictEvidence work={marking} {verdict} {online} />
      </article>
    {/each}
    <!-- Checks that one cause left open are told together. -->
    {#each new Set(quiet.map(({ id }) => checks[id].detail)) as detail (detail)}
      {const group = $derived(quiet.filter(({ id }) => checks[id].detail === detail))}
      <article class="check panel" data-tone="muted">
        <h4>{countOf(group.length, 'check')} left to the marker</h4>
        <p>{detail}</p>
        {#if group.length < all.length}
          {#each group as check (check.id)}
            <div class="left small" data-check={check.id}>
              <span class="muted">{check.title}</span>{@render actions?.(check)}
            </div>
          {/each}
        {/if}
      </article>
    {/each}
    {#each marking.warnings as warning, index (index)}
      <p class="note"><b>Note:</b> {warning}</p>
    {/each}
    {#if passes.length > 0}
      <ul aria-label="Passed">
        {#each passes as check (check.id)}
          {const verdict = $derived(checks[check.id])}
          {const isOpen = $derived(unfolded.has(check.id))}
          <li class={{ panel: isOpen }}>
            <button
              type="button"
              class="pass quiet"
              aria-expanded={isOpen}
              onclick={() => unfolded.delete(check.id) || unfolded.add(check.id)}
            >
              <span class="good" aria-hidden="true">✓</span>
              <span>
                {check.title}
                {#if !isOpen}<small>{verdict.detail}</small>{/if}
              </span>
              <span class="fold muted" aria-hidden="true">{isOpen ? '▴' : '▾'}</span>
            </button>
            {#if isOpen}
              <VerdictEvidence work={marking} {verdict} {online} />
              {@render actions?.(check)}
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}

<style>
  .check,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }

  .check {
    border-left: 4px solid var(--highlight);
  }

  [data-tone='bad'] {
    border-left-color: var(--bad);
  }

  [data-tone='good'] {
    border-left-color: var(--good);
  }

  header,
  .left {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }

  h4 {
    flex: 1 1 14em;
  }

  h4 small {
    margin-left: 4px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    gap: 4px 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li.panel {
    grid-column: 1 / -1;
    padding-top: 6px;
  }

  .pass {
    align-items: baseline;
    justify-content: start;
    gap: 8px;
    padding: 4px 6px;
    text-align: left;
  }

  .pass small {
    display: block;
  }

  .fold {
    margin-left: auto;
  }
</style>
