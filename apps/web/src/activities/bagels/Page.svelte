<script lang="ts">
  import { bagels } from '@tortile/codebreaker';
  import { Game } from '../../kit/index.ts';
  import CodePage from '../../parts/codebreaker/CodePage.svelte';

  const game = new Game(bagels, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  });
</script>

<CodePage {game}>
  {#snippet rules()}
    <p>
      Guess the secret number. In the classic game it has three different digits, of which the first may be 0.
      <strong>Fermi</strong> means a digit in the right place, <strong>Pico</strong> a right digit in the wrong place,
      and <strong>Bagels</strong> no right digit. The words are sorted, so they do not say which digits earned them.
    </p>
    <p>Press or type the digits, and then <strong>Guess</strong> or <kbd>Enter</kbd>. Press a digit to take it out.</p>
  {/snippet}
</CodePage>
