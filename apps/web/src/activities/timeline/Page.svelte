<script lang="ts">
  import { validate } from '@tortile/core/json';
  import { ownDeckOf, shareText, timeline, withCardsMet } from '@tortile/timeline';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { Button, CopyButton, Dialog, Game, GamePage, Remembered } from '../../kit/index.ts';
  import Background from './Background.svelte';
  import Options from './Options.svelte';
  import { today } from './today.ts';

  const met = new Remembered('timeline:met', (stored = []) => v.parse(v.array(v.string()), stored));
  // A day's cards are played once, so the game after them is an ordinary one.
  const game = new Game(timeline, {
    seed: ({ mode, day }) => (mode === 'daily' ? `daily:${day}` : undefined),
    complete: (options) => ({ ...options, met: met.value }),
    remember: (options) => ({ ...options, day: undefined, mode: options.mode === 'daily' ? 'solo' : options.mode }),
  });
  /** The latest deck of someone's own that was played. It stays on offer while the built-in one is in use. */
  const ownDeck = new Remembered('timeline-deck', (deck) => validate(timeline.schemas.options, { deck }).deck);
  const calendar = 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4';
  let page: { offerNewGame(options: object): void } | undefined = $state();
  let result: string | undefined = $state();

  const setup = $derived(game.autosave.isReady ? game.session.setup : undefined);
  $effect(() => {
    const deck = setup && ownDeckOf(setup);
    untrack(() => {
      if (deck) game.lastOptions.value = { ...game.lastOptions.value, deck };
      if (game.lastOptions.value.deck) ownDeck.value = game.lastOptions.value.deck;
    });
  });
  $effect(() => {
    if (!game.autosave.isReady) return;
    const { line, hand } = game.seen;
    untrack(() => (met.value = withCardsMet(met.value, [...line, ...hand])));
  });
</script>

<GamePage {game} bind:this={page}>
  {#snippet options(draft, change)}
    <Options {draft} {change} ownDeck={ownDeck.value} />
  {/snippet}
  {#snippet entry()}<Background seen={game.seen} opened={game.ui.opened} />{/snippet}
  {#snippet tools()}
    {#if game.seen.mode === 'classic'}
      {#if !game.isOver}<Button icon="again" label="Reset" onclick={() => game.command('reset')} />{/if}
    {:else if !game.isOver}
      <Button icon={calendar} label="Daily" onclick={() => page?.offerNewGame({ mode: 'daily', day: today() })} />
    {:else if game.seen.mode !== 'party'}
      <Button
        icon="link"
        label="Result"
        onclick={() => (result = shareText(game.seen) + (game.session.helped ? '\n(with hints or undo)' : ''))}
      />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      Drag the card into the timeline, or tap the gap where it belongs. With keys, choose a gap with the up and down
      arrows and press <kbd>Enter</kbd>. Cards of the same year may go in either order.
    </p>
    <p>
      A right card scores a point. A miss costs one of your three lives, and the card moves to its true place. Five
      right in a row wins a life back. Afterwards, Review lists your misses.
    </p>
    <h3>Classic</h3>
    <p>
      Choose a card in your hand and a card on the timeline. Then press the left or right arrow key, or Before or After,
      to try it on that side. Right scores 1, and wrong costs 1. <kbd>R</kbd> starts again.
    </p>
    <p class="muted small">
      The built-in cards were written by a language model, and their years checked against Wikidata and Wikipedia. You
      can also <a href="#/timeline-deck">make your own deck</a>.
    </p>
  {/snippet}
</GamePage>

{#if result}
  <Dialog title="Your result" onclose={() => (result = undefined)}>
    <div class="stack">
      <textarea readonly rows="4" aria-label="Result to share" value={result}></textarea>
      <CopyButton text={result} />
    </div>
  </Dialog>
{/if}
