<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { cardOf } from '../catalogue.ts';
  import Button from '../kit/Button.svelte';
  import CopyButton from '../shell/CopyButton.svelte';
  import { siteUrl } from '../shell/embedding.ts';
  import PlainPage from '../shell/PlainPage.svelte';
  import { route } from '../shell/route.svelte.ts';
  import { dayText } from '../storage/days.ts';
  import { allEntries, allResults, watchLibrary } from '../storage/entries.ts';
  import type { Entry, Result } from '../storage/types.ts';
  import Calendar from './Calendar.svelte';
  import { today } from './clock.svelte.ts';
  import { dailies, isPlayableDay } from './dailies.ts';
  import DayGames from './DayGames.svelte';
  import { longestStreak, shareText } from './share.ts';
  import { daysKept, streakOn } from './streaks.ts';

  const titleOf = (id: string): string => cardOf(id)?.title ?? id;
  let loaded: [Entry[], Result[]] | undefined = $state.raw();
  const [entries, results] = $derived(loaded ?? [[], []]);
  const asked = $derived(route.arrival && 'day' in route.arrival ? route.arrival.day : '');
  const day = $derived(isPlayableDay(asked) ? asked : today());
  const message = $derived(shareText(day, results, titleOf, siteUrl));
  const streaks = $derived([
    { name: 'Any game', kept: daysKept(results) },
    ...Object.keys(dailies).map((id) => ({
      name: titleOf(id),
      kept: daysKept(results.filter(({ activity }) => activity === id)),
    })),
  ]);

  const load = (): Promise<[Entry[], Result[]]> => Promise.all([allEntries(), allResults()]);
  $effect(() => watchLibrary(load, (both) => (loaded = both)));
</script>

<PlainPage id="today" title="Today" isBusy={!loaded}>
  <h2>{dayText(day, { dateStyle: 'full' })}</h2>
  <DayGames {day} {entries} {results} />
  <p class="muted small">
    Everyone gets the same games, and only your first try counts. Past days can be played, but a streak needs a game
    finished on its day.
  </p>
  <div class="parts">
    <Calendar
      {day}
      {results}
      onchoose={(chosen) => location.replace(chosen === today() ? '#/today' : `#/today?day=${chosen}`)}
    />
    <div class="stack">
      {#if results.some((result) => result.day === day)}
        <div class="card stack">
          <label class="field">
            <span>Result to share</span><textarea readonly rows="7" value={message}></textarea>
          </label>
          <div class="row">
            <CopyButton text={message} />
            {#if 'share' in navigator}
              <Button label="Send…" onclick={() => navigator.share({ text: message }).catch(() => undefined)} />
            {/if}
          </div>
        </div>
      {/if}
      <div class="card">
        <table>
          <thead>
            <tr>
              <th>Streak</th>
              <th>Now</th>
              <th>Longest</th>
            </tr>
          </thead>
          <tbody>
            {#each streaks as { name, kept } (name)}
              <tr>
                <td>{name}</td>
                <td>{countOf(streakOn(today(), kept), 'day')}</td>
                <td>{countOf(longestStreak(kept), 'day')}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    </div>
  </div>
</PlainPage>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    align-items: start;
    gap: 14px;
  }

  table {
    width: 100%;
  }

  textarea {
    resize: none;
    white-space: pre;
  }
</style>
