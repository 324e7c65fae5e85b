<!-- Sorts pieces, moves them between the table and the tray, and names the trays. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { jigsawLimits, type JigsawParts } from '@tortile/jigsaw';
  import { untrack } from 'svelte';
  import { attempt, Button, Dialog, type Game } from '../../kit/index.ts';
  import { pieceColours } from './piece-colours.ts';

  const { game, onclose }: { game: Game<JigsawParts>; onclose: () => void } = $props();
  const { trays } = $derived(game.seen);
  const open = $derived(game.ui.tray === undefined ? undefined : trays.at(game.ui.tray));
  const selected = $derived(game.ui.selected.length);
  const loose = $derived(game.ui.edgesOnly ? 'the loose pieces on show' : 'all loose pieces');
  const subject = $derived(selected > 1 ? 'the selection' : open?.pieces.length ? open.name : loose);
  let typed: { readonly tray: number; readonly name: string } | undefined;
  let timer: number | undefined;

  /** A name is played once the typing stops, so that Undo does not go letter by letter. */
  function type(tray: number, name: string): void {
    clearTimeout(timer);
    typed = { tray, name: name.trim() };
    timer = window.setTimeout(rename, 400);
  }

  function rename(): void {
    if (typed?.name && typed.name !== trays[typed.tray].name) game.play({ type: 'tray', ...typed, time: game.time });
    typed = undefined;
  }

  async function close(command?: string, value?: unknown): Promise<void> {
    const target = game;
    rename();
    onclose();
    // The game resumes a few microtasks after the dialog has gone.
    await new Promise((resolve) => setTimeout(resolve));
    if (command) target.command(command, value);
  }
</script>

<Dialog title="Sort and trays" onclose={() => close()}>
  <div class="stack">
    <fieldset>
      <legend>Sort {subject}</legend>
      <div class="row">
        <Button
          label="By colour"
          onclick={() => attempt(async () => close('sort-by-colour', await pieceColours(game.session.setup)))}
        />
        <Button label="By shape" onclick={() => close('sort-by-shape')} />
      </div>
    </fieldset>
    <div class="row">
      <Button label="Put {selected > 0 ? 'the selection' : loose} in the tray" onclick={() => close('stow')} />
      {#if open?.pieces.length}<Button label="Tip the tray onto the table" onclick={() => close('spill')} />{/if}
    </div>
    <fieldset class="trays">
      <legend>Trays</legend>
      {#key trays.length}
        {#each trays as { name, pieces }, tray (tray)}
          <input
            type="text"
            aria-label="Name of tray {tray + 1}"
            maxlength={jigsawLimits.trayName}
            value={untrack(() => name)}
            oninput={({ currentTarget }) => type(tray, currentTarget.value)}
            onchange={rename}
          />
          <span class="muted small">{countOf(pieces.length, 'piece')}</span>
          <Button
            icon="close"
            label="Take away {name}"
            quiet
            iconOnly
            once
            disabled={tray === 0}
            onclick={() => (rename(), game.play({ type: 'tray', tray, time: game.time }))}
          />
        {/each}
      {/key}
    </fieldset>
    <p class="muted small">The + beside the tabs adds a tray. The pieces of one that is taken away go to the first.</p>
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
