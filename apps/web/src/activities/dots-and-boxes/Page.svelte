<script lang="ts">
  import { dotsAndBoxes, dotsAndBoxesLimits } from '@tortile/dots-and-boxes';
  import { Button, Choice, Game, GamePage, look } from '../../kit/index.ts';
  import Opponent from '../../parts/opponent/Opponent.svelte';

  const game = new Game(dotsAndBoxes, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    // A run of boxes goes quickly.
    computerDelay: ({ latest, turn }) => (look.reducedMotion ? 30 : latest?.seat === turn ? 260 : 500),
  });
  const { leastSide, mostSide } = dotsAndBoxesLimits;
  const sizes = [...Array(mostSide + 1).keys()].slice(leastSide).map((size) => [size, `${size}`] as const);
  const strengths = {
    easy: 'Takes every box, but is careless.',
    medium: 'Gives away as little as it can, and takes every box.',
    hard: 'Counts the chains, and gives up boxes to keep control.',
  };
</script>

<GamePage {game}>
  {#snippet options(draft)}
    <Choice label="Rows of boxes" bind:value={draft.rows} choices={sizes} />
    <Choice label="Columns of boxes" bind:value={draft.cols} choices={sizes} />
    <Opponent bind:opponent={draft.opponent} bind:first={draft.first} {strengths} />
  {/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button icon="eye" label="Chains" pressed={game.ui.overlay} onclick={() => game.command('overlay')} />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      Take turns to join two dots. Draw the fourth side of a box to score it, and then move again. Whoever has more
      boxes wins.
    </p>
    <p>Click or tap between two dots, drag from one to the next, or use the arrow keys and <kbd>Enter</kbd>.</p>
    <p>
      Avoid drawing a third side. When no safe line is left, someone has to open a <strong>chain</strong> of boxes.
      <strong>Chains</strong>
      (<kbd>V</kbd>) shows them, with their lengths.
    </p>
    <p>
      To <strong>keep control</strong>, take all but the last two boxes of a chain, and then draw its far end. Your
      opponent gets those two, but has to open the next chain for you.
    </p>
    <p>The computer gives a reason for each move. On Hard it counts the chains, and plays the endgame perfectly.</p>
  {/snippet}
</GamePage>
