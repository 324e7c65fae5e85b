<!-- The five games of a day, each with how far it has got. -->
<script lang="ts">
  import { cardOf } from '../catalogue.ts';
  import Cover from '../home/Cover.svelte';
  import type { Entry, Result } from '../storage/types.ts';
  import { dailies, dailyKey } from './dailies.ts';
  import DayPicture from './DayPicture.svelte';
  import { begunDaily } from './own-daily.ts';
  import { resultText } from './streaks.ts';

  const { day, entries, results }: { day: string; entries: readonly Entry[]; results: readonly Result[] } = $props();
</script>

<div>
  {#each Object.keys(dailies) as id (id)}
    {const card = $derived(cardOf(id))}
    {const key = $derived(dailyKey(id, day))}
    {const result = $derived(results.find((one) => one.key === key))}
    {#if card}
      <a class={['card', { done: result, pictured: id === 'jigsaw' }]} href="#/{id}?day={day}" data-daily={id}>
        {#if id === 'jigsaw'}<DayPicture {day} />{:else}<Cover {card} />{/if}
        <p>
          <strong>{card.title}</strong>
          <span class={['small', result ? (result.ending === 'lost' ? 'bad' : 'good') : 'muted']}>
            {#if result}
              {resultText(result)}
            {:else}
              {begunDaily(entries, id, day)?.stage === 'playing' ? 'In progress' : dailies[id].blurb}
            {/if}
          </span>
        </p>
      </a>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 10px;
  }

  a {
    display: grid;
    grid-template-columns: clamp(44px, 8vw, 92px) 1fr;
    align-items: center;
    gap: 8px;
    padding: 7px;
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
  }

  a > :global(div) {
    overflow: hidden;
    border-radius: 6px;
  }

  a:hover {
    border-color: var(--accent);
  }

  .done {
    background: var(--sunken);
  }

  span {
    display: block;
  }

  @media (max-width: 480px) {
    div {
      grid-template-columns: repeat(2, minmax(min-content, 1fr));
    }

    .pictured {
      grid-column: 1 / -1;
      grid-template-columns: 104px 1fr;
    }
  }

  @media (max-width: 384px) {
    a:not(.pictured) {
      display: block;
      padding-left: 12px;
    }

    a:not(.pictured) > :global(div) {
      display: none;
    }
  }
</style>
