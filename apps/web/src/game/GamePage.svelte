<!-- The page of a game: its board, a status line and buttons under it, and a side panel if it has one. -->
<script lang="ts" generics="P extends Parts">
  import { clockText, type Parts } from '@tortile/engine';
  import { type Snippet, tick, untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import { dialogs } from '../kit/dialogs.svelte.ts';
  import { currentLook } from '../scene/current-look.ts';
  import { focusGame } from '../shell/focus.ts';
  import { attempt } from '../shell/notices.svelte.ts';
  import PageFrame from '../shell/PageFrame.svelte';
  import type { Game } from './game.svelte.ts';
  import GameButtons from './GameButtons.svelte';
  import GameLayout from './GameLayout.svelte';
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

  <GameLayout {game} {isSlim} {entry} {rail}>
    {#snippet board()}
      {#if stage}{@render stage()}{:else}<GameScene {game} />{/if}
      {#if isPaused}<PauseCover hasBegun={game.time > 0} onresume={() => match.setPaused(false)} />{/if}
    {/snippet}
    {#snippet buttons()}
      {#if game.replay}
        <ReplayBar {game} replay={game.replay} />
      {:else}
        <GameButtons {game} {tools} onagain={again} />
      {/if}
    {/snippet}
    {#snippet side()}
      {#if game.review}<Review {game} remarks={game.review} />{/if}
      {@render panel?.()}
    {/snippet}
  </GameLayout>
</PageFrame>

{#if preset}<NewGameDialog {game} {preset} {options} onclose={() => (preset = undefined)} />{/if}
{#if showsRecords}<RecordsDialog records={game.records} onclose={() => (showsRecords = false)} />{/if}

<style>
  .clock {
    margin-right: 8px;
    font-size: min(var(--text-small), 4.4vw);
    font-variant-numeric: tabular-nums;
  }

  @media (max-width: 760px) {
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
</style>
