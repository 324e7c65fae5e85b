<!-- The figures of a run of games, and a button for each of the worst. -->
<script lang="ts">
  import { capitalised, type Contest, countOf, moveCount } from '@tortile/engine';
  import type { NumberedGame } from '@tortile/marking/arena';
  import { errorText } from '@tortile/python';
  import type { Results } from './arena.svelte.ts';
  import { figuresOf, percent } from './figures.ts';

  interface Props {
    contest: Contest;
    results: Results;
    isMeasuring: boolean;
    onopen: (game: NumberedGame) => void;
  }

  const { contest, results, isMeasuring, onopen }: Props = $props();
  const { measure } = $derived(contest);
  const { trial, games } = $derived(results);
  const rows = $derived([
    { name: 'Your player', report: trial.report },
    { name: 'Our player', report: results.ours },
    { name: 'Random play', report: results.random },
  ]);
  const lost = $derived(games.filter(({ ending }) => ending === 'lost'));
  const fewGames = 12;
  let showsAll = $state(false);
  const listed = $derived((lost.length > 0 ? lost : games).slice(0, showsAll ? lost.length : fewGames));
  /** Where nobody can lose, the bars are of the average. */
  const isRace = $derived(measure !== undefined && rows.every(({ report }) => (report?.winRate ?? 1) === 1));
  const longest = $derived(Math.max(1, ...rows.map(({ report }) => report?.mean ?? 0)));

  function captionOf({ forfeit, value, session }: NumberedGame): string {
    if (forfeit) return 'A fault';
    return measure && value !== undefined
      ? `${capitalised(measure.unit)}: ${value}`
      : countOf(moveCount(session), 'move');
  }
</script>

<div class="stack">
  <table>
    <caption class="small muted">
      {contest.description}
    </caption>
    <thead>
      <tr>
        <th scope="col">{countOf(games.length, 'game')}</th>
        {#if measure}<th scope="col">{capitalised(measure.unit)}</th>{/if}
        {#if !isRace}<th scope="col">Won</th>{/if}
        <td class="bars"></td>
        {#if !isRace}<th scope="col">Lost</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, report } (name)}
        {const figures = $derived(figuresOf(report, isMeasuring))}
        <tr>
          <th scope="row">{name}</th>
          {#if measure}
            <td>{figures.mean} <span class="small muted">{figures.error}</span></td>
          {/if}
          {#if !isRace}<td>{figures.won}</td>{/if}
          <td class="bars">
            <div>
              <i class="good" style:width={percent(isRace ? (report?.mean ?? 0) / longest : report?.winRate)}></i>
              <i class="bad" style:width={percent(report?.lossRate)}></i>
            </div>
          </td>
          {#if !isRace}<td>{figures.lost}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if trial.unplayed > 0}
    <p class="small">It kept running out of time, so the other {trial.unplayed} games were not played.</p>
  {/if}
  {#each trial.faults.slice(0, 3) as { game, games: count } (game.number)}
    {#if game.forfeit}
      {const { error } = $derived(game.forfeit)}
      <button type="button" class="fault small" onclick={() => onopen(game)}>
        <b class="bad">{countOf(count, 'game')} lost{error.line ? ` at line ${error.line}` : ''}:</b>
        {errorText(error)}
      </button>
    {/if}
  {/each}
  <h2 class="small muted">
    {lost.length > 0 ? 'Open a lost game. The worst come first' : 'It lost none. Open one of its worst games'}
  </h2>
  <div class="games">
    {#each listed as game (game.number)}
      <button type="button" onclick={() => onopen(game)}>
        Game {game.number} <span class="small muted">{captionOf(game)}</span>
      </button>
    {/each}
  </div>
  {#if lost.length > listed.length}
    <button type="button" class="quiet" onclick={() => (showsAll = true)}>Show all {lost.length}</button>
  {/if}
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  caption {
    padding-bottom: 6px;
    text-align: left;
  }

  th,
  td {
    padding: 7px 5px;
    text-align: right;
    white-space: nowrap;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  thead th {
    color: var(--muted);
    font-size: var(--text-small);
    white-space: normal;
  }

  tbody th {
    font-weight: 400;
  }

  tbody tr:first-child > * {
    font-weight: 700;
  }

  .bars {
    width: 45%;
    vertical-align: middle;
  }

  .bars div {
    display: flex;
    justify-content: space-between;
    height: 14px;
    overflow: hidden;
    border-radius: 7px;
    background: var(--line);
  }

  i {
    background: currentColor;
  }

  .fault {
    display: block;
    padding: 8px 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: 6px;
  }

  .games button {
    display: grid;
    gap: 0;
    padding: 6px 4px;
    white-space: normal;
  }

  .games span {
    font-weight: 400;
  }
</style>
