<!-- Ranks the words of any rack. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type ScrabblePlay, rankWords, readRack, readScores, usualScores } from '@tortile/words';
  import type { Snippet } from 'svelte';
  import { Button, describeError } from '../../kit/index.ts';
  import { wordList } from '../../parts/words/word-list.svelte.ts';
  import WordListField from '../../parts/words/WordListField.svelte';

  interface Props {
    /** Called with each rack that is ranked. */
    onrank: (rack: string) => void;
    /** Called when the word list has been changed. */
    onlist: () => void;
    /** Says so if the game in play is on another list. */
    listNote: Snippet;
  }

  const { onrank, onlist, listNote }: Props = $props();
  const rowsAtOnce = 12;
  let rack = $state('');
  let scores = $state(usualScores.join(' '));
  let rows = $state(rowsAtOnce);

  const ranked: ScrabblePlay[] | string | undefined = $derived.by(() => {
    try {
      const values = readScores(scores);
      return rack.trim() ? rankWords(rack, wordList.dictionary, values) : undefined;
    } catch (error) {
      return describeError(error);
    }
  });

  $effect(() => {
    if (Array.isArray(ranked)) onrank(readRack(rack));
  });
</script>

<section class="card stack" aria-labelledby="ranker">
  <h2 id="ranker">Rank any rack</h2>
  <label class="field">
    <span>Tiles, with ? for a blank</span>
    <input
      class="rack"
      bind:value={rack}
      placeholder="retain?"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      oninput={() => (rows = rowsAtOnce)}
    />
  </label>
  {#if typeof ranked === 'string'}
    <p class="bad small" role="alert">{ranked}</p>
  {:else if ranked}
    <p class="muted small" aria-live="polite">
      {ranked.length > 0 ? `${countOf(ranked.length, 'word')}, the best first.` : 'These tiles make no word.'}
      {rack.includes('?') && ranked.length > 0 ? 'Blanks are underlined.' : ''}
    </p>
    <ol data-ranked>
      {#each ranked.slice(0, rows) as { word, score, blanks } (word)}
        <li class={{ best: score === ranked[0].score }}>
          <span>
            {#each word as letter, at (at)}
              {#if blanks.includes(at)}<u>{letter}</u>{:else}{letter}{/if}
            {/each}
          </span>
          <span>{score}</span>
        </li>
      {/each}
    </ol>
    {#if ranked.length > rows}<Button label="Show more" onclick={() => (rows *= 4)} />{/if}
  {/if}
  <details>
    <summary>Scores and word list</summary>
    <div class="stack">
      <label class="field">
        <span>Scores of a to z, for this ranking</span>
        <textarea rows="2" bind:value={scores}></textarea>
      </label>
      <WordListField onchange={onlist} />
      {@render listNote()}
    </div>
  </details>
</section>

<style>
  .rack {
    font-size: var(--text-large);
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .rack::placeholder {
    font-weight: 400;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 3px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  .best {
    color: var(--accent);
    font-weight: 700;
  }

  u {
    text-decoration-thickness: 2px;
    text-underline-offset: 3px;
  }

  details > div {
    padding-top: 8px;
  }
</style>
