<!-- A month of days to choose from, each with a mark for every daily game that has been finished. -->
<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { dayAfter, dayText } from '../storage/days.ts';
  import type { Result } from '../storage/types.ts';
  import { today } from './clock.svelte.ts';
  import { dailies, dailyKey } from './dailies.ts';

  const { day, results, onchoose }: { day: string; results: readonly Result[]; onchoose: (day: string) => void } =
    $props();
  const ids = Object.keys(dailies);
  const firstOf = (some: string): string => `${some.slice(0, 8)}01`;
  let first = $derived(firstOf(day));
  const next = $derived(firstOf(dayAfter(first, 31)));
  const days = $derived(Array.from({ length: 31 }, (_, index) => dayAfter(first, index)).filter((one) => one < next));
  const done = $derived(new Set(results.map(({ key }) => key)));
  /** The column of the month's first day. Weeks start on Monday. */
  const column = $derived(new Date(first).getUTCDay() || 7);
</script>

<section class="card" aria-label="Past days">
  <div class="month">
    <Button
      icon="back"
      label="The month before"
      quiet
      iconOnly
      onclick={() => (first = firstOf(dayAfter(first, -1)))}
    />
    <h2 aria-live="polite">{dayText(first, { month: 'long', year: 'numeric' })}</h2>
    <Button
      icon="next"
      label="The month after"
      quiet
      iconOnly
      disabled={next > today()}
      onclick={() => (first = next)}
    />
  </div>
  <div class="days">
    {#each ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as name (name)}
      <span class="muted small" aria-hidden="true">{name}</span>
    {/each}
    {#each days as one, index (one)}
      {const marks = $derived(ids.map((id) => done.has(dailyKey(id, one))))}
      <button
        type="button"
        style:grid-column-start={index === 0 ? column : undefined}
        aria-label="{dayText(one, { day: 'numeric', month: 'long' })}: {marks.filter(Boolean)
          .length} of {ids.length} finished"
        aria-pressed={one === day}
        disabled={one > today()}
        onclick={() => onchoose(one)}
      >
        {index + 1}
        <span class="marks">
          {#each marks as isDone, mark (mark)}<i class={{ isDone }}></i>{/each}
        </span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 8px clamp(6px, 2vw, 16px) 14px;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 6px 4px;
    text-align: center;
  }

  .days button {
    flex-direction: column;
    gap: 1px;
    min-height: 48px;
    padding: 0;
  }

  .marks {
    display: flex;
    gap: 1px;
  }

  i {
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: currentColor;
    opacity: 0.3;
    scale: 0.5;
  }

  .isDone {
    opacity: 1;
    scale: 1;
  }
</style>
