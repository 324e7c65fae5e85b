<script lang="ts">
  import { minesweeper, minesweeperLevels, minesweeperLimits } from '@tortile/minesweeper';
  import { Button, Choice, Game, GamePage, NumberField } from '../../kit/index.ts';

  const game = new Game(minesweeper, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  });
  const levelNames = { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert', custom: 'Custom' };
  const modeNames = { classic: 'Classic', opening: 'Open start', 'no-guess': 'No guessing' };
  const modeNotes = {
    classic: 'The first cell is safe. Later you may have to guess.',
    opening: 'The first cell opens an area. Later you may have to guess.',
    'no-guess': 'From the marked cell, logic alone clears the board.',
  };

  /** A half-typed custom size must not stop another level from starting. */
  function restoreSize(draft: object): void {
    const { rows, cols, mines } = game.lastOptions.value;
    Object.assign(draft, { rows, cols, mines });
  }
</script>

<GamePage {game}>
  {#snippet options(draft)}
    <Choice label="Level" bind:value={draft.level} choices={levelNames} onchange={() => restoreSize(draft)} />
    {#if draft.level === 'custom'}
      <div class="row">
        <NumberField label="Rows" min={minesweeperLimits.leastSide} bind:value={draft.rows} />
        <NumberField label="Columns" min={minesweeperLimits.leastSide} bind:value={draft.cols} />
        <NumberField label="Mines" min={1} bind:value={draft.mines} />
      </div>
    {:else}
      {const { cols, rows, mines } = $derived(minesweeperLevels[draft.level])}
      <p class="muted small">{cols}×{rows}, with {mines} mines.</p>
    {/if}
    <Choice label="Mode" bind:value={draft.mode} choices={modeNames} />
    <p class="muted small">{modeNotes[draft.mode]}</p>
  {/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button icon="eye" label="Odds" pressed={game.ui.overlay} onclick={() => game.command('overlay')} />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>Open every cell that has no mine. A number counts the mines in the eight cells around it.</p>
    <p>
      Click or tap to <strong>open</strong> a cell. Right-click or hold to <strong>flag</strong> it, or turn on
      <strong>Flag</strong> so that a tap does. Press a number that has all its flags to open the rest around it.
    </p>
    <p>
      With keys: arrows move, <kbd>Enter</kbd> opens and <kbd>F</kbd> flags. On a large board, drag to look around, and
      pinch or use <kbd>+</kbd> and <kbd>−</kbd> to zoom.
    </p>
    <p>
      <strong>Hint</strong> marks a safe cell and rings the numbers that prove it. <strong>Odds</strong> (<kbd>V</kbd>)
      shows each cell’s chance of a mine. A game that uses either sets no record.
    </p>
    <p>
      A win shows the board’s <strong>3BV</strong>, the fewest clicks that clear it without flags.
      <strong>Efficiency</strong> is that number divided by your moves.
    </p>
  {/snippet}
</GamePage>
