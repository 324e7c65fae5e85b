<!-- Where the parts of a game's page go, on each size of screen. -->
<script lang="ts" generics="P extends Parts">
  import { moveCount, type Parts } from '@tortile/engine';
  import { type Snippet, tick } from 'svelte';
  import { focusGame } from '../shell/focus.ts';
  import type { Game } from './game.svelte.ts';
  import GameStatus from './GameStatus.svelte';

  interface Props {
    game: Game<P>;
    /** The board has all the room that it can, and the rail shows. */
    isSlim: boolean;
    board: Snippet;
    buttons: Snippet;
    side: Snippet;
    entry?: Snippet;
    rail?: Snippet;
  }

  const { game, isSlim, board, buttons, side, entry, rail }: Props = $props();

  /** After a click on a button, the keys go back to the game. */
  function handBackKeys(bar: HTMLElement): void {
    bar.addEventListener(
      'click',
      ({ detail, target }) => detail > 0 && (target as Element).closest('button') && tick().then(focusGame),
    );
  }
</script>

<div class={['game', { slim: isSlim }]}>
  <div class="play">
    <div class="stage">
      {@render board()}
    </div>
    {#if entry}<div class="entry">{@render entry()}</div>{/if}
    {#if isSlim}<div class="rail" role="group" aria-label="View">{@render rail?.()}</div>{/if}
    <div class="bar">
      <div
        class="status"
        role="status"
        data-status
        data-ending={game.status.ending}
        data-moves={moveCount(game.session)}
      >
        <GameStatus {game} {isSlim} />
      </div>
      <div class="buttons" {@attach handBackKeys}>
        {@render buttons()}
      </div>
    </div>
  </div>
  <div class="side stack">
    {@render side()}
  </div>
</div>

<style>
  .game {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .play {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .entry {
    width: 100%;
    max-width: 720px;
    margin: 0 auto;
    padding: 6px 10px 0;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 4px 20px;
    min-height: 72px;
    margin: 6px 16px 12px;
    padding: 4px 14px 4px 18px;
    border-radius: 16px;
    background: var(--sunken);
  }

  .status {
    flex: 1 1 34%;
    line-height: 1.25;
  }

  .side {
    position: relative;
    flex: none;
    width: min(330px, 36%);
    padding: 4px 16px 12px 4px;
    overflow: auto;
  }

  .side:not(:has(:global(*))) {
    display: none;
  }

  @media (max-width: 760px) {
    .game {
      display: block;
    }

    .play {
      height: 100%;
    }

    /* The top of the panel shows, as a sign that there is more below. */
    .game:has(.side > :global(*)) .play {
      height: calc(100% - 44px);
    }

    .bar {
      flex-direction: column;
      align-items: stretch;
      margin: 4px 6px 6px;
      padding: 4px 8px 9px;
    }

    .status {
      display: grid;
      flex: none;
      place-content: center;
      min-height: 70px;
      font-size: 0.9375rem;
      line-height: 1.2;
      text-align: center;
    }

    .side {
      width: auto;
      padding: 0 6px 12px;
      overflow: visible;
    }
  }

  @media (max-width: 760px) and (max-height: 600px) {
    .status {
      min-height: 52px;
      font-size: 0.875rem;
      line-height: 1.15;
    }
  }

  /* A phone on its side. One that is only made short by its keyboard is narrower. */
  @media (max-height: 480px) and (min-width: 540px) {
    .game {
      display: block;
    }

    .play {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 210px;
      height: 100%;
    }

    .bar {
      grid-area: 1 / 2 / 3;
      flex-direction: column;
      align-items: stretch;
      margin: 0 6px 6px;
      padding: 6px 8px 9px;
      overflow: auto;
    }

    .status {
      display: grid;
      flex: 1 0 auto;
      place-content: center;
      font-size: 0.9375rem;
      text-align: center;
    }

    .side {
      width: auto;
      padding: 0 6px 12px;
    }
  }

  .slim .play {
    display: grid;
    grid-template: 'stage stage rail' minmax(0, 1fr) 'status buttons buttons' auto / minmax(12em, 1fr) auto 50px;
  }

  .slim .bar {
    display: contents;
  }

  .slim .stage {
    grid-area: stage;
  }

  .slim .status {
    display: grid;
    grid-area: status;
    align-content: center;
    min-height: 0;
    padding: 0 8px 0 14px;
    font-size: 0.9375rem;
    line-height: 1.15;
  }

  .slim .buttons {
    grid-area: buttons;
    padding: 3px 6px 5px;
  }

  .rail {
    display: flex;
    flex-direction: column;
    grid-area: rail;
    gap: 5px;
    padding: 0 5px;
  }

  @media (max-width: 760px), (max-height: 480px) {
    .slim .status {
      place-content: center stretch;
      padding: 0 4px 0 8px;
      font-size: 0.8125rem;
      line-height: 1.1;
      text-align: left;
    }
  }

  @media (max-width: 760px) {
    .slim .play {
      grid-template:
        'stage stage' minmax(0, 1fr) 'status rail' minmax(43px, auto) 'buttons buttons' auto / minmax(0, 1fr)
        auto;
    }

    .rail {
      flex-direction: row;
      align-items: center;
      gap: 2px;
      padding: 0 3px;
    }

    .rail :global(button) {
      min-height: 36px;
    }

    .slim .buttons {
      padding: 0 3px 4px;
    }

    .slim .buttons :global([role='group']) {
      gap: 2px;
    }

    .slim .buttons :global(button) {
      flex-basis: 0;
      min-width: min-content;
      min-height: 44px;
      padding-inline: 0;
      font-size: min(0.75rem, 3.4vw);
    }
  }

  @media (max-height: 480px) and (min-width: 540px) {
    .slim .play {
      grid-template: 'stage rail' auto 'stage status' minmax(0, 1fr) 'stage buttons' auto / minmax(0, 1fr) 196px;
    }

    .rail {
      flex-direction: row;
      gap: 3px;
      padding: 0 3px;
    }

    .rail :global(button) {
      flex: 1;
    }

    .slim .status {
      overflow: auto;
    }

    .slim .buttons {
      padding: 0 3px 4px;
    }

    .slim .buttons :global([role='group']) {
      gap: 3px;
    }

    .slim .buttons :global(button) {
      min-width: 44px;
    }
  }
</style>
