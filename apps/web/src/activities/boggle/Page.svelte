<script lang="ts">
  import { boggle, boggleWith, shownBoggleWord } from '@tortile/words';
  import { english } from '@tortile/words/english';
  import { Button, Choice, Game, GamePage } from '../../kit/index.ts';
  import { orEnglish, wordList } from '../../parts/words/word-list.svelte.ts';
  import WordListField from '../../parts/words/WordListField.svelte';
  import WordListHelp from '../../parts/words/WordListHelp.svelte';
  import WordStage from '../../parts/words/WordStage.svelte';
  import TypingField from './TypingField.svelte';

  const game = new Game(
    orEnglish(
      boggleWith(({ bundled }) => (bundled ? english() : wordList.dictionary)),
      boggle,
    ),
    { undo: false },
  );
  const sizes = [
    [4, '4×4'],
    [5, '5×5'],
  ] as const;
  const times = [
    [60, '1 min'],
    [180, '3 min'],
    [300, '5 min'],
    [0, 'No limit'],
  ] as const;
</script>

{#if wordList.isReady}
  <GamePage {game}>
    {#snippet stage()}
      <WordStage {game} word={shownBoggleWord(game.seen, game.ui)}>
        {#snippet children(board)}
          {#if !game.isOver && !game.isPaused}<TypingField {game} {board} />{/if}
        {/snippet}
      </WordStage>
    {/snippet}
    {#snippet options(draft)}
      <Choice label="Dice" choices={sizes} bind:value={draft.size} />
      <Choice label="Time" choices={times} bind:value={draft.seconds} />
      <WordListField />
    {/snippet}
    {#snippet tools()}
      {#if !game.isOver}
        <Button icon="tick" label="Finish" disabled={game.isPaused} onclick={() => game.command('finish')} />
      {/if}
    {/snippet}
    {#snippet help()}
      <p>
        Make words from dice that touch, across, down or at a corner, using each die once. A word needs three letters,
        or four on the 5×5 board. Qu counts as two.
      </p>
      <p>Words of 3 or 4 letters score 1, 5 letters 2, 6 letters 3, 7 letters 5, and longer ones 11.</p>
      <p>
        Drag through the dice and let go; or tap them in turn, and tap the last one again; or type the word and press
        <kbd>Enter</kbd> or <kbd>Space</kbd>. <kbd>Esc</kbd> clears a word, or pauses.
      </p>
      <p>At the end you see every word, the common ones first. Press one to see its path and its meaning.</p>
      <WordListHelp />
    {/snippet}
  </GamePage>
{/if}
