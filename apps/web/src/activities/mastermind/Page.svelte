<script lang="ts">
  import { mastermind } from '@tortile/codebreaker';
  import { Game } from '../../kit/index.ts';
  import CodePage from '../../parts/codebreaker/CodePage.svelte';

  const game = new Game(mastermind, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  });
</script>

<CodePage {game}>
  {#snippet rules()}
    <p>
      Guess the hidden row of pegs. A <strong>solid pin</strong> means a peg of the right colour in the right place, and
      a <strong>ring</strong> a right colour in the wrong place. The pins do not say which pegs earned them.
    </p>
    <p>
      Press colours to fill the row, or type their numbers, and then press <strong>Guess</strong> or <kbd>Enter</kbd>.
      Press a peg to take it out.
    </p>
  {/snippet}
</CodePage>
