<!-- The set of pieces for a classic game: choose one, and switch its blocks on and off. -->
<script lang="ts">
  import { hexColour } from '@tortile/core';
  import { classicColours, classicPieces, pieceProblem, shapeOf, tetrisLimits } from '@tortile/tetris';
  import { Button } from '../../kit/index.ts';

  interface Props {
    pieces: readonly string[];
    rows: number;
    cols: number;
  }

  let { pieces = $bindable(), rows, cols }: Props = $props();
  let chosen = $state(0);
  const side = [...new Array(tetrisLimits.pieceSide).keys()];
  const problem = $derived(pieceProblem(pieces[chosen], rows ?? Infinity, cols ?? Infinity));

  function hasBlock(piece: string, row: number, col: number): boolean {
    return shapeOf(piece)[row]?.[col] === '#';
  }

  function toggle(row: number, col: number): void {
    const cell = (r: number, c: number): string =>
      hasBlock(pieces[chosen], r, c) !== (r === row && c === col) ? '#' : '.';
    pieces = pieces.with(chosen, side.map((r) => side.map((c) => cell(r, c)).join('')).join('/'));
  }

  function replace(set: readonly string[], index: number): void {
    pieces = set;
    chosen = Math.min(index, set.length - 1);
  }
</script>

<div class="row" role="group" aria-label="Pieces">
  {#each pieces as piece, index (index)}
    <button
      type="button"
      class="piece"
      aria-label="Piece {index + 1}"
      aria-pressed={index === chosen}
      onclick={() => (chosen = index)}
    >
      {#each side as row (row)}
        {#each side as col (col)}
          <span style:background={hasBlock(piece, row, col) ? hexColour(classicColours[index]) : undefined}></span>
        {/each}
      {/each}
    </button>
  {/each}
</div>
<div class="row bench">
  <div
    class="blocks"
    role="group"
    aria-label="Blocks of piece {chosen + 1}"
    style:--block={hexColour(classicColours[chosen])}
  >
    {#each side as row (row)}
      {#each side as col (col)}
        <button
          type="button"
          aria-label="Row {row + 1}, column {col + 1}"
          aria-pressed={hasBlock(pieces[chosen], row, col)}
          onclick={() => toggle(row, col)}
        ></button>
      {/each}
    {/each}
  </div>
  <div class="stack">
    <Button
      label="Add"
      disabled={pieces.length >= tetrisLimits.pieces}
      onclick={() => replace([...pieces, '#'], pieces.length)}
    />
    <Button
      label="Remove"
      disabled={pieces.length === 1}
      onclick={() => replace(pieces.toSpliced(chosen, 1), chosen)}
    />
    <Button label="Reset" onclick={() => replace(classicPieces, 0)} />
  </div>
</div>
<p class={['small', problem ? 'bad' : 'muted']} aria-live="polite">
  {problem ? `Piece ${chosen + 1} cannot be played. ${problem}` : 'Press a square to add or remove a block.'}
</p>

<style>
  .piece,
  .blocks {
    display: grid;
    grid-template: repeat(5, 1fr) / repeat(5, 1fr);
    place-items: stretch;
    border-radius: 8px;
  }

  .piece,
  .piece[aria-pressed='true'] {
    gap: 1px;
    width: 46px;
    height: 46px;
    padding: 5px;
    border: 0;
    background: blue;
  }

  .piece[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--ink);
  }

  .bench {
    flex-wrap: nowrap;
    gap: 14px;
  }

  .blocks {
    flex: none;
    gap: 2px;
    width: 180px;
    height: 180px;
    padding: 4px;
    background: #00008b;
  }

  .blocks button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: blue;
    box-shadow: none;
  }

  .blocks button[aria-pressed='true'] {
    background: radial-gradient(circle, #ffffff88 30%, transparent 32%) var(--block);
  }
</style>
