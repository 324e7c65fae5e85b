<!-- A word game's board, with the meaning of one word under it. Its children lie over the board. -->
<script lang="ts" generics="P extends Parts">
  import type { Size } from '@tortile/core';
  import type { Parts } from '@tortile/engine';
  import type { Snippet } from 'svelte';
  import { type Game, GameScene } from '../../kit/index.ts';
  import { lookUp } from './definitions.ts';

  interface Props {
    game: Game<P>;
    word: string | undefined;
    /** Keeps the meaning's room, with this in it, while there is no word. */
    placeholder?: Snippet;
    children?: Snippet<[board: Size]>;
  }

  const { game, word, placeholder, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div class="table">
  <div class="board" bind:clientWidth={width} bind:clientHeight={height}>
    <GameScene {game} />
    {@render children?.({ width, height })}
  </div>
  <div aria-live="polite">
    {#if word ?? placeholder}
      {#key word}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="card small" aria-label="Meaning" tabindex="0">
          {#if word}
            <p>
              <strong>{word}</strong>
              {#await lookUp(word) then definitions}
                {#each definitions as { stem, part, meanings }, index (index)}
                  <span>
                    <i class="muted">{part}{stem === word ? '' : `, from ${stem}`}</i>
                    {meanings.join('. Also ')}.
                  </span>
                {:else}
                  <span class="muted">
                    has no meaning listed. Many rare words have none, nor do small ones such as “the”.
                  </span>
                {/each}
              {:catch}
                <span class="muted">Definitions need a connection the first time. After that they work offline.</span>
              {/await}
            </p>
          {:else}
            {@render placeholder?.()}
          {/if}
        </section>
      {/key}
    {/if}
  </div>
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .board {
    position: relative;
  }

  section {
    width: min(680px, 100% - 16px);
    height: calc(3.75em + 12px);
    margin: 4px auto 0;
    padding: 5px 12px;
    overflow-y: auto;
    line-height: 1.25;
  }

  strong,
  span {
    margin-right: 0.35em;
  }

  @media (max-width: 480px) and (min-height: 800px) {
    section {
      height: calc(5em + 12px);
    }
  }

  @media (max-height: 700px) {
    section {
      height: calc(2.5em + 12px);
    }
  }
</style>
