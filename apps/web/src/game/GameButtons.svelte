<!-- The buttons that every game has, with those of its own page among them. -->
<script lang="ts" generics="P extends Parts">
  import { canUndo, type Parts } from '@tortile/engine';
  import type { Snippet } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Toolbar from '../kit/Toolbar.svelte';
  import type { Game } from './game.svelte.ts';

  const { game, tools, onagain }: { game: Game<P>; tools?: Snippet; onagain: () => void } = $props();
  const { task, match } = $derived(game);
  const hasUndo = $derived(game.config.undo !== false);
</script>

<Toolbar label="Game">
  {#if hasUndo}<Button icon="undo" label="Undo" disabled={!canUndo(game.session)} onclick={() => match.undo()} />{/if}
  {#if game.isOver}
    <Button icon="play" label="Replay" onclick={() => match.showReplay()} />
    {#if game.activity.review}
      <Button icon="list" label="Review" disabled={task === 'review'} onclick={() => match.askForReview()} />
    {/if}
    {@render tools?.()}
    <Button icon="again" label="Play again" primary onclick={onagain} />
  {:else}
    {#if hasUndo}<Button icon="redo" label="Redo" disabled={!game.session.undone} onclick={() => match.redo()} />{/if}
    {#if game.activity.hint}
      <Button
        icon={task === 'hint' ? 'close' : 'hint'}
        label={task === 'hint' ? 'Stop' : 'Hint'}
        disabled={game.status.computerToMove || game.isPaused}
        onclick={() => (task === 'hint' ? match.cancelTask() : match.askForHint())}
      />
    {/if}
    {@render tools?.()}
    {#if game.status.time !== undefined}
      <Button icon="pause" label="Pause" disabled={game.isPaused} onclick={() => match.setPaused(true)} />
    {/if}
  {/if}
</Toolbar>
