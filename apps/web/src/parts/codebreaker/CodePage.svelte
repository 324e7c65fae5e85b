<!-- The page that Mastermind and Bagels share. -->
<script lang="ts">
  import { type CodebreakerParts, countCodes } from '@tortile/codebreaker';
  import { countOf } from '@tortile/engine';
  import type { Snippet } from 'svelte';
  import { Choice, type Game, GamePage, Toggle } from '../../kit/index.ts';

  interface Props {
    game: Game<CodebreakerParts>;
    /** How clues are read, and how a guess is made. */
    rules: Snippet;
  }

  const { game, rules }: Props = $props();
  const hasDigits = $derived(game.id === 'bagels');
  const numbers = (...values: number[]): [number, string][] => values.map((value) => [value, `${value}`]);
</script>

<GamePage {game}>
  {#snippet options(draft)}
    <Choice label="Who guesses" bind:value={draft.breaker} choices={{ player: 'You', computer: 'Computer' }} />
    {#if hasDigits}
      <Choice label="Digits" bind:value={draft.pegs} choices={numbers(2, 3, 4, 5)} />
    {:else}
      <Choice label="Pegs" bind:value={draft.pegs} choices={numbers(2, 3, 4, 5, 6, 7, 8)} />
      <Choice label="Colours" bind:value={draft.colours} choices={numbers(3, 4, 5, 6, 7, 8, 9, 10)} />
    {/if}
    <Choice label="Tries" bind:value={draft.tries} choices={numbers(6, 8, 10, 12, 15)} />
    <Toggle
      label="Allow repeats"
      note="This game has {countOf(countCodes(draft), 'code')}."
      bind:checked={draft.repeats}
    />
  {/snippet}
  {#snippet help()}
    {@render rules()}
    <p>Beside each clue is the number of codes that still fit. A good guess leaves few, whatever its clue.</p>
    <p>
      In <strong>New game</strong> you can have the computer guess your code. Press the two counts of each clue, or type
      them, and then <kbd>Enter</kbd>. If your clues contradict each other they are marked: press a row to correct it.
    </p>
    <p>
      The computer picks a guess that splits the possible codes into many small groups, and says how.
      <strong>Hint</strong> shows the guess that it would make for you.
    </p>
  {/snippet}
</GamePage>
