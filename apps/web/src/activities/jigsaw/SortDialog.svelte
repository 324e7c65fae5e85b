<!-- Sorts pieces, moves them between the table and the tray, and names the trays. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { jigsawLimits, type JigsawParts } from '@tortile/jigsaw';
  import { untrack } from 'svelte';
  import { attempt, Button, Dialog, type Game } from '../../kit/index.ts';
  import { pieceColours } from './piece-colours.ts';

  const { game, onclose }: { game: Game<JigsawParts>; onclose: () => void } = $props();
  const { trays } = untrack(() => game.seen);
  const open = $derived(game.ui.tray === undefined ? undefined : trays.at(game.ui.tray));
  const selected = $derived(game.ui.selected.length);
  const subject = $derived(selected > 1 ? 'the selection' : open?.pieces.length ? open.name : 'the loose pieces');
  /** The game is paused behind a dialog, so changes to the trays wait until this one closes. */
  const drafts = $state(trays.map(({ name, pieces }) => ({ name, count: pieces.length, isKept: true })));

  function changesTo(tray: number): (string | undefined)[] {
    const { name, isKept } = drafts[tray];
    return isKept ? [name.trim()].filter((fresh) => fresh && fresh !== trays[tray].name) : [undefined];
  }

  async function close(command?: string, value?: unknown): Promise<void> {
    const target = game;
    // From the last tray back, so that taking one away renumbers none that is still to change.
    const changes = [...trays.keys()].reverse().flatMap((tray) => changesTo(tray).map((name) => ({ tray, name })));
    onclose();
    // The game resumes a few microtasks after the dialog has gone.
    await new Promise((resolve) => setTimeout(resolve));
    for (const change of changes) target.play({ type: 'tray', ...change, time: target.time });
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
      <Button
        label="Put {selected > 0 ? 'the selection' : 'all loose pieces'} in the tray"
        onclick={() => close('stow')}
      />
      {#if open?.pieces.length}<Button label="Tip the tray onto the table" onclick={() => close('spill')} />{/if}
    </div>
    <fieldset class="trays">
      <legend>Trays</legend>
      {#each drafts as draft, tray (tray)}
        {#if draft.isKept}
          <input
            type="text"
            aria-label="Name of tray {tray + 1}"
            maxlength={jigsawLimits.trayName}
            bind:value={draft.name}
          />
          <span class="muted small">{countOf(draft.count, 'piece')}</span>
          <Button
            icon="close"
            label="Take away {draft.name}"
            quiet
            iconOnly
            once
            disabled={tray === 0}
            onclick={() => (draft.isKept = false)}
          />
        {/if}
      {/each}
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
