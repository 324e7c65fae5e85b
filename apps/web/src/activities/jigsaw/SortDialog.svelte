<!-- Sorts pieces, moves them between the table and the tray, and names the trays. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { jigsawLimits, type JigsawParts } from '@tortile/jigsaw';
  import { attempt, Button, Dialog, type Game } from '../../kit/index.ts';
  import { pieceColours } from './piece-colours.ts';

  const { game, onclose }: { game: Game<JigsawParts>; onclose: () => void } = $props();
  const { trays } = $derived(game.seen);
  const open = $derived(game.ui.tray === undefined ? undefined : trays.at(game.ui.tray));
  const selected = $derived(game.ui.selected.length);
  const subject = $derived(selected > 1 ? 'the selection' : open?.pieces.length ? open.name : 'the loose pieces');

  function send(name: string, value?: unknown): void {
    game.command(name, value);
    onclose();
  }

  function change(tray: number, name?: string): void {
    game.play({ type: 'tray', tray, name, time: game.time });
  }
</script>

<Dialog title="Sort and trays" {onclose}>
  <div class="stack">
    <fieldset>
      <legend>Sort {subject}</legend>
      <div class="row">
        <Button label="By colour" onclick={() => attempt(async () => send('sort-by-colour', await pieceColours(game.session.setup)))} />
        <Button label="By shape" onclick={() => send('sort-by-shape')} />
      </div>
    </fieldset>
    <div class="row">
      <Button label="Put {selected > 0 ? 'the selection' : 'all loose pieces'} in {(open ?? trays[0]).name}" onclick={() => send('stow')} />
      {#if open?.pieces.length}<Button label="Tip {open.name} onto the table" onclick={() => send('spill')} />{/if}
    </div>
    <fieldset class="trays">
      <legend>Trays</legend>
      {#each trays as { name, pieces }, tray (tray)}
        <input type="text" aria-label="Name of tray {tray + 1}" maxlength={jigsawLimits.trayName} value={name} onchange={({ currentTarget }) => change(tray, currentTarget.value.trim() || name)} />
        <span class="muted small">{countOf(pieces.length, 'piece')}</span>
        <Button icon="close" label="Take away {name}" quiet iconOnly once disabled={tray === 0} onclick={() => change(tray)} />
      {/each}
    </fieldset>
    {#if trays.length < jigsawLimits.trays}
      <Button icon="plus" label="Add a tray" onclick={() => change(trays.length, `Tray ${trays.length}`)} />
    {/if}
  </div>
</Dialog>

<style>
  .trays {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 6px 10px;
  }

  legend {
    margin-bottom: 4px;
  }
</style>
