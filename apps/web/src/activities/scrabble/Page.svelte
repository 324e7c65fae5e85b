<script lang="ts">
  import { InputError } from '@tortile/core';
  import { toSave } from '@tortile/engine';
  import { relist, scrabble, scrabbleWith, shownScrabbleWord } from '@tortile/words';
  import { attempt, Button, Choice, Game, GamePage, route, Toggle } from '../../kit/index.ts';
  import { orEnglish, wordList } from '../../parts/words/word-list.svelte.ts';
  import WordListField from '../../parts/words/WordListField.svelte';
  import WordListHelp from '../../parts/words/WordListHelp.svelte';
  import WordStage from '../../parts/words/WordStage.svelte';
  import Ranker from './Ranker.svelte';

  const game = new Game(
    orEnglish(
      scrabbleWith(() => wordList.dictionary),
      scrabble,
    ),
  );
  const lengths = [
    [1, '1'],
    [5, '5'],
    [10, '10'],
  ] as const;
  const onrank = (rack: string): boolean => game.command('rank', rack);

  /** The game in play as it would be on the list in use, if it was dealt from another. */
  const relisted = $derived.by(() => {
    if (!wordList.own && !game.session.setup.ownList) return undefined;
    try {
      return relist(game.session.state, wordList.dictionary);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });

  /** The game goes on with the new list as another entry of the library, so the old one is kept. */
  function useListNow(): void {
    void attempt(() => {
      const changes = relist(game.session.state, wordList.dictionary);
      if (changes) route.open(scrabble.id, { ...toSave(game.session), ...changes });
    });
  }
</script>

{#snippet otherList()}
  {#if relisted}
    <p class="other small" data-other-list>
      <span>This game is on {game.session.setup.ownList ? 'another list' : 'the English list'}.</span>
      <Button label="Use {wordList.own ? 'my list' : 'English'} in it" onclick={useListNow} />
    </p>
  {/if}
{/snippet}

{#if wordList.isReady}
  <GamePage {game}>
    {#snippet stage()}
      <WordStage {game} word={shownScrabbleWord(game.seen, game.ui)}>
        {#snippet placeholder()}
          {#if relisted}
            {@render otherList()}
          {:else}
            <p class="muted">The meaning of each word that you play shows here.</p>
          {/if}
        {/snippet}
      </WordStage>
    {/snippet}
    {#snippet options(draft)}
      <Choice label="Racks" choices={lengths} bind:value={draft.racks} />
      <Toggle label="A blank in every rack" bind:checked={draft.blanks} />
      <WordListField onchange={useListNow} />
    {/snippet}
    {#snippet panel()}<Ranker {onrank} onlist={useListNow} listNote={otherList} />{/snippet}
    {#snippet help()}
      <p>
        Each rack has seven tiles. Find the word whose tiles add up to the most. There is no board, and no bonus for
        length. A blank is any letter, and scores 0.
      </p>
      <p>
        Press tiles, or type, and then <kbd>Enter</kbd>. Try as many words as you like: your best one counts. The rack
        ends when you find the top score, or press Reveal to see all its words.
      </p>
      <p>“Rank any rack” lists the words of any tiles, with your own letter scores if you like.</p>
      <WordListHelp />
    {/snippet}
  </GamePage>
{/if}

<style>
  .other {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .other :global(button) {
    flex: none;
    min-height: 32px;
  }
</style>
