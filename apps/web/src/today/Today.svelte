<!-- The day's games, for the home page. -->
<script lang="ts">
  import type { Entry, Result } from '../storage/types.ts';
  import { today } from './clock.svelte.ts';
  import DayGames from './DayGames.svelte';
  import { daysKept, streakOn } from './streaks.ts';

  const { entries, results }: { entries: readonly Entry[]; results: readonly Result[] } = $props();
  const day = $derived(today());
  const streak = $derived(streakOn(day, daysKept(results)));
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
