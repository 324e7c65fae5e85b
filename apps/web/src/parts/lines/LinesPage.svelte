<!-- What the pages of 3×3 and 4×4×4 share. Its children are the help. -->
<script lang="ts">
  import type { Strength } from '@tortile/engine';
  import type { TicTacToeParts } from '@tortile/tic-tac-toe';
  import type { Snippet } from 'svelte';
  import { Button, type Game, GamePage } from '../../kit/index.ts';
  import Opponent from '../opponent/Opponent.svelte';

  interface Props {
    game: Game<TicTacToeParts>;
    /** The caption of the overlay's switch. */
    overlay: string;
    strengths: Readonly<Record<Strength, string>>;
    children: Snippet;
  }

  const { game, overlay, strengths, children }: Props = $props();
</script>

<GamePage {game} help={children}>
  {#snippet options(draft)}
    <Opponent bind:opponent={draft.opponent} bind:first={draft.first} {strengths} />
  {/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button icon="eye" label={overlay} pressed={game.ui.overlay} onclick={() => game.command('overlay')} />
    {/if}
  {/snippet}
</GamePage>
