<!-- The two lines that say where a game stands. -->
<script lang="ts" generics="P extends Parts">
  import type { Parts } from '@tortile/engine';
  import { isEmbedded } from '../shell/embedding.ts';
  import type { Game } from './game.svelte.ts';

  interface Props {
    game: Game<P>;
    /** On a small screen, a remark then takes the first line's place. */
    isSlim: boolean;
  }

  const { game, isSlim }: Props = $props();
  const day = $derived(game.autosave.key && game.autosave.entry?.day);
</script>

<p class={{ remarked: isSlim && game.remark }}>
  <strong class={{ won: game.status.ending === 'won' }}>{game.status.message}</strong>
  {#if game.isNewBest && !game.replay}<mark>New best</mark>{/if}
  {#if day && game.isOver && !game.replay && !isEmbedded}<a href="#/today?day={day}">Share your day</a>{/if}
</p>
{#if game.status.measures && !game.remark}
  <p class="small measures">
    {#each game.status.measures as { name, text } (name)}
      <span><span class="muted">{name}</span> <strong>{text}</strong></span>
    {/each}
  </p>
{:else}
  <p class="muted small">{game.remark}</p>
{/if}

<style>
  .won {
    color: var(--good);
  }

  .measures > span {
    display: inline-block;
    margin-inline-end: 0.8em;
  }

  a {
    padding: 8px 2px;
    font-weight: 700;
    white-space: nowrap;
  }

  mark {
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--highlight);
    color: #22303a;
    font-size: var(--text-small);
    font-weight: 700;
    white-space: nowrap;
  }

  @media (max-width: 760px) {
    .small {
      font-size: 0.8125rem;
    }
  }

  @media (max-width: 760px), (max-height: 480px) {
    .remarked {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
