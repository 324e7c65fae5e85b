<!-- The page of a game: its board, a status line and buttons under it, and a side panel if it has one. -->
<script lang="ts" generics="P extends Parts">
  import { clockText, moveCount, type Parts } from '@tortile/engine';
  import { type Snippet, tick, untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import { dialogs } from '../kit/dialogs.svelte.ts';
  import { currentLook } from '../scene/current-look.ts';
  import { focusGame } from '../shell/focus.ts';
  import { attempt } from '../shell/notices.svelte.ts';
  import PageFrame from '../shell/PageFrame.svelte';
  import type { Game } from './game.svelte.ts';
  import GameButtons from './GameButtons.svelte';
  import GameScene from './GameScene.svelte';
  import NewGameDialog from './NewGameDialog.svelte';
  import type { ChangeDraft, Draft } from './options.ts';
  import PauseCover from './PauseCover.svelte';
  import RecordsDialog from './RecordsDialog.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import Review from './Review.svelte';

  interface Props {
    game: Game<P>;
    help: Snippet;
    /** The fields of the "New game" form, which edit the draft. */
    options?: Snippet<[draft: Draft<P['options']>, change: ChangeDraft<P['options']>]>;
    /** More buttons: for the bar under the board, and for the menu. */
    tools?: Snippet;
    menu?: Snippet;
    /** Stays right under the board, as a text field must. An element with `data-entry` gets the focus. */
    entry?: Snippet;
    /** Beside the board on a laptop, and below the buttons on a phone. It takes no room while it is empty. */
    panel?: Snippet;
    /** Takes the board's place. It can hold a `GameScene`. */
    stage?: Snippet;
    /** What "Play again" does; another game like this one unless given. */
    onagain?: () => void;
    /** Small buttons beside the board. With them, it has all the room that it can while the game goes on. */
    rail?: Snippet;
  }

  const { game, help, options, tools, menu: ownMenu, entry, panel, stage, onagain, rail }: Props = $props();
  let preset: Partial<P['options']> | undefined = $state.raw();
  let showsRecords = $state(false);
  const { isBusy, isPaused, match } = $derived(game);
  const isSlim = $derived(rail !== undefined && !game.isOver);

  /** Opens the "New game" form, with some options filled in. */
  export function offerNewGame(filledIn: Partial<P['options']> = {}): void {
    preset = filledIn;
  }

  function again(): void {
    if (onagain) onagain();
    else void attempt(() => game.playAgain());
  }

  /** The menu leaves the board in sight, so it stops only a game that would run away. */
  function pauseRealTime(): void {
    if (game.activity.wait) match.setPaused(true);
  }

  /** After a click on a button, the keys go back to the game. */
  function handBackKeys(bar: HTMLElement): void {
    bar.addEventListener(
      'click',
      ({ detail, target }) => detail > 0 && (target as Element).closest('button') && tick().then(focusGame),
    );
  }

  $effect(() => untrack(() => game.start()));
  $effect(() => match.on('restart', again));
  $effect(() => game.host.setLook(currentLook()));
  $effect(() => {
    const isCovered = dialogs.open.length > 0;
    untrack(() => game.host.setCovered(isCovered));
  });
  $effect(() => {
    if (!isPaused) void tick().then(focusGame);
  });
</script>

<PageFrame host={game} {isBusy} {isSlim} {help} oncover={pauseRealTime}>
  {#snippet actions()}
    {#if isSlim}<strong class="clock" role="timer" aria-label="Time">{clockText(game.time)}</strong>{/if}
    <span class="new"><Button icon="plus" label="New game" onclick={() => offerNewGame()} /></span>
  {/snippet}
  {#snippet menu()}
    {@render ownMenu?.()}
    <Button icon="cup" label="Statistics" quiet onclick={() => (showsRecords = true)} />
  {/snippet}

  <div class={['game', { slim: isSlim }]}>
    <div class="play">
      <div class="stage">
        {#if stage}{@render stage()}{:else}<GameScene {game} />{/if}
        {#if isPaused}<PauseCover hasBegun={game.time > 0} onresume={() => match.setPaused(false)} />{/if}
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
          <p class={{ remarked: game.remark }}>
            <strong>{game.status.message}</strong>
            {#if game.isNewBest && !game.replay}<mark>New best</mark>{/if}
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
        </div>
        <div class="buttons" {@attach handBackKeys}>
          {#if game.replay}
            <ReplayBar {game} replay={game.replay} />
          {:else}
            <GameButtons {game} {tools} onagain={again} />
          {/if}
        </div>
      </div>
    </div>
    <div class="side stack">
      {#if game.review}<Review {game} remarks={game.review} />{/if}
      {@render panel?.()}
    </div>
  </div>
</PageFrame>

{#if preset}<NewGameDialog {game} {preset} {options} onclose={() => (preset = undefined)} />{/if}
{#if showsRecords}<RecordsDialog records={game.records} onclose={() => (showsRecords = false)} />{/if}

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

  [data-ending='won'] p > strong {
    color: var(--good);
  }

  .measures > span {
    display: inline-block;
    margin-inline-end: 0.8em;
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

    .small {
      font-size: 0.8125rem;
    }

    .side {
      width: auto;
      padding: 0 6px 12px;
      overflow: visible;
    }

    .new :global(button) {
      gap: 2px;
      min-height: 36px;
      margin-right: 2px;
      padding: 0 9px;
      font-size: min(var(--text-small), 4.4vw);
    }

    .new :global(svg) {
      display: none;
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

  .clock {
    margin-right: 8px;
    font-size: min(var(--text-small), 4.4vw);
    font-variant-numeric: tabular-nums;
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

    .slim .remarked {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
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
