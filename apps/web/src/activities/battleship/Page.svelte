<script lang="ts">
  import { battleship, battleshipLimits } from '@tortile/battleship';
  import { Button, Game, GamePage, NumberField, oneOf, Remembered } from '../../kit/index.ts';
  import Opponent from '../../parts/opponent/Opponent.svelte';

  const showsHeat = new Remembered('battleship:heat', oneOf<boolean>(true, false));
  const game = new Game(battleship, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    startUi: (ui) => ({ ...ui, overlay: showsHeat.value }),
  });

  const sides = { min: battleshipLimits.leastSide, max: battleshipLimits.mostSide };
  const strengths = {
    easy: 'Fires at random, and then all around a hit.',
    medium: 'Searches in a pattern, and follows a line of hits.',
    hard: 'Counts every way that your ships could lie.',
  };

  /** Anything but a number is left for the rules to refuse. */
  function lengthsIn(typed: string): number[] {
    return typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
  }

  $effect(() => {
    if (game.autosave.isReady) showsHeat.value = game.ui.overlay;
  });
</script>

<GamePage {game}>
  {#snippet options(draft)}
    <Opponent bind:opponent={draft.opponent} {strengths} />
    <div class="row">
      <NumberField label="Rows" {...sides} bind:value={draft.rows} />
      <NumberField label="Columns" {...sides} bind:value={draft.cols} />
    </div>
    <label class="field">
      <span>Lengths of the ships</span>
      <input
        type="text"
        defaultValue={game.lastOptions.value.fleet.join(', ')}
        oninput={({ currentTarget }) => (draft.fleet = lengthsIn(currentTarget.value))}
      />
    </label>
  {/snippet}
  {#snippet tools()}
    {#if game.seen.opponent !== 'person' && game.seen.stage === 'battle'}
      <Button icon="eye" label="Heat" pressed={game.ui.overlay} onclick={() => game.command('overlay')} />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>Hide your fleet, and then take turns to fire. The first to sink every enemy ship wins. Ships may touch.</p>
    <p>
      <strong>To place a ship,</strong> drag it, and tap it to turn it. With keys, <kbd>Enter</kbd> lifts it and puts it
      down, the arrows move it, and <kbd>R</kbd> turns it.
    </p>
    <p>
      <strong>To fire,</strong> press a square. A ripple is a miss, a burst is a hit, and a cross is the shot that sank
      a ship. A wreck is drawn once the shots prove where it lay. On a phone, tap the small sea to enlarge it. On a
      large sea, pinch or press Zoom in (<kbd>Z</kbd>), and drag to look around.
    </p>
    <p>
      <strong>Heat</strong> (<kbd>V</kbd>) shows how the computer chose its last shot: the stronger the colour, the more
      it liked that square. For Hard and for hints, the figures estimate the chance of a hit. For Easy and Medium, they
      are the chance that it would pick that square.
    </p>
  {/snippet}
</GamePage>
