<!-- The day's games, for the home page. -->
<script lang="ts">
  import { allResults, watchLibrary } from '../storage/entries.ts';
  import type { Entry, Result } from '../storage/types.ts';
  import { today } from './clock.svelte.ts';
  import DayGames from './DayGames.svelte';
  import { daysKept, streakOn } from './streaks.ts';

  const { entries }: { entries: readonly Entry[] } = $props();
  const day = $derived(today());
  let results: Result[] = $state.raw([]);
  const streak = $derived(streakOn(day, daysKept(results)));

  $effect(() => watchLibrary(allResults, (all) => (results = all)));
</script>

<div class="row">
  <h2>Today</h2>
  <span class="muted small">{streak > 0 ? `Streak: ${streak}` : 'The same for everyone'}</span>
  <a class="small" href="#/today">{results.some((one) => one.day === day) ? 'Share, and past days' : 'Past days'}</a>
</div>
<DayGames {day} {entries} {results} />

<style>
  div {
    align-items: baseline;
  }

  span {
    flex: 1;
  }
</style>
