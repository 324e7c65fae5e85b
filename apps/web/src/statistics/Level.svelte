<!-- The figures, the chart and the best results of one level of a game. -->
<script lang="ts">
  import { countOf, withCommas } from '@tortile/engine';
  import { cardOf } from '../catalogue.ts';
  import Picture from '../scene/Picture.svelte';
  import { look } from '../shell/look.svelte.ts';
  import { dayText } from '../storage/days.ts';
  import type { Result } from '../storage/types.ts';
  import { chartedGames, resultsChart } from './chart.ts';
  import { figuresOf, isRanked } from './figures.ts';

  /** `id` names the game too, in a list of several. */
  const { level, results, id }: { level: string; results: readonly Result[]; id?: string } = $props();
  const { games, wins, best, average, measures } = $derived(figuresOf(results));
  const charted = $derived(chartedGames(results));
  const height = $derived(charted.some(isRanked) ? 104 : 24);
  const spoken = $derived(charted.map((game) => (isRanked(game) ? game.achievement.text : game.ending)).join(', '));
  let width = $state(0);
</script>

{#snippet figure(name: string, value: string, note?: string)}
  <div>
    <dt class="muted small">{name}</dt>
    <dd>
      <strong>{value}</strong>
      {#if note}<span class="muted small">{note}</span>{/if}
    </dd>
  </div>
{/snippet}

<div class="card" data-level={level}>
  {#if id}
    <h2><a href="#/{id}">{cardOf(id)?.title ?? id}</a> <span class="muted">{level}</span></h2>
  {:else}
    <h3>{level}</h3>
  {/if}
  <dl>
    {#if games > 0}{@render figure('Games', withCommas(games))}{/if}
    {#if wins}
      {@render figure('Wins', withCommas(wins.count), `${Math.round((100 * wins.count) / games)}%`)}
      {@render figure('Streak', withCommas(wins.streak), `longest ${withCommas(wins.longestStreak)}`)}
    {/if}
    {#if best[0]}{@render figure('Best', best[0].achievement.text)}{/if}
    {#if average}{@render figure('Average', average)}{/if}
  </dl>
  {#if measures.length > 0}
    <table class="small">
      <thead>
        <tr class="muted">
          <td></td>
          <th scope="col">Average</th>
          <th scope="col">Best</th>
        </tr>
      </thead>
      <tbody>
        {#each measures as measure (measure.name)}
          <tr>
            <th scope="row">{measure.name}</th>
            <td>{measure.average}</td>
            <td>{measure.best}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if wins || average}
    <div
      class="chart"
      role="img"
      aria-label="The last {countOf(charted.length, 'game')}: {spoken}"
      style:height="{height}px"
      bind:clientWidth={width}
    >
      {#if width > 0}<Picture scene={resultsChart(charted, { width, height, theme: look.theme })} zoom={1} />{/if}
    </div>
  {/if}
  {#if best.length > 0}
    <details>
      <summary class="small">Best results</summary>
      <ol>
        {#each best as { key, achievement, date } (key)}
          <li><strong>{achievement.text}</strong> <span class="muted small">{dayText(date)}</span></li>
        {/each}
      </ol>
    </details>
  {/if}
</div>

<style>
  .card {
    display: grid;
    align-content: start;
    gap: 10px;
  }

  h2 span {
    margin-left: 4px;
    font-size: 1rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 6px 14px;
    margin: 0;
    line-height: 1.2;
  }

  dd {
    margin: 0;
  }

  dd span {
    white-space: nowrap;
  }

  dd strong {
    font-size: var(--text-large);
  }

  th,
  td {
    padding-block: 1px;
  }

  .chart {
    position: relative;
  }

  ol {
    margin: 4px 0 0;
    padding-left: 22px;
  }

  li span {
    float: right;
  }
</style>
