<script lang="ts">
  import { clamp } from '@tortile/engine';
  import { fastestLevel, tetrisLimits, type TetrisOptions } from '@tortile/tetris';
  import { type ChangeDraft, Choice, NumberField, Toggle } from '../../kit/index.ts';
  import PieceEditor from './PieceEditor.svelte';

  interface Props {
    draft: TetrisOptions;
    change: ChangeDraft<TetrisOptions>;
  }

  const { draft, change }: Props = $props();
  const sides = { min: tetrisLimits.leastSide, max: tetrisLimits.mostSide };
  const notes = {
    marathon: 'Clear 150 lines, as the pieces speed up over 15 levels.',
    endless: 'No last line. Play until the pieces reach the top.',
    sprint: 'Clear 40 lines as fast as you can.',
    ultra: 'Score all you can in two minutes.',
    classic: 'The first-year tutorial’s game, on any board, with any pieces.',
  };

  const game = $derived(draft.mode === 'marathon' && draft.endless ? 'endless' : draft.mode);

  function choose(next: keyof typeof notes): void {
    change({ mode: next === 'endless' ? 'marathon' : next, endless: next === 'endless' });
  }

  /** A size left wrong would be refused while its field is hidden. */
  function mendSize(): void {
    for (const side of ['rows', 'cols'] as const)
      change({ [side]: clamp(Math.round(draft[side] ?? 10), sides.min, sides.max) });
  }
</script>

{#snippet startLevel()}
  <label class="field">
    <span>Starting level: {draft.startLevel ?? 1}</span>
    <input
      type="range"
      min="1"
      max={fastestLevel}
      bind:value={() => draft.startLevel ?? 1, (startLevel) => change({ startLevel })}
    />
  </label>
{/snippet}

<Choice
  label="Game"
  bind:value={() => game, choose}
  onchange={mendSize}
  choices={{ marathon: 'Marathon', endless: 'Endless', sprint: 'Sprint', ultra: 'Ultra', classic: 'Classic' }}
/>
<p class="muted small">{notes[game]}</p>
{#if draft.mode === 'marathon'}{@render startLevel()}{/if}
<Toggle label="Watch the computer play" bind:checked={() => draft.watch, (watch) => change({ watch })} />
{#if draft.mode === 'classic'}
  <div class="row">
    <NumberField label="Rows" {...sides} bind:value={() => draft.rows, (rows) => change({ rows })} />
    <NumberField label="Columns" {...sides} bind:value={() => draft.cols, (cols) => change({ cols })} />
  </div>
  <Toggle label="Speed up every ten lines" bind:checked={() => draft.levels, (levels) => change({ levels })} />
  {#if draft.levels}{@render startLevel()}{/if}
  <Toggle label="Show the next piece" bind:checked={() => draft.preview, (preview) => change({ preview })} />
  <Toggle
    label="Plain squares"
    note="As the tutorial draws them."
    bind:checked={() => draft.plain, (plain) => change({ plain })}
  />
  <details>
    <summary><strong>Edit the pieces</strong></summary>
    <div class="stack">
      <PieceEditor
        bind:pieces={() => draft.pieces, (pieces) => change({ pieces })}
        rows={draft.rows}
        cols={draft.cols}
      />
    </div>
  </details>
{/if}

<style>
  details > div {
    margin-top: 12px;
  }
</style>
