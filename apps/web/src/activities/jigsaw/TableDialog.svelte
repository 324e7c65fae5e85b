<!-- How the table looks: its cloth, the ghost picture, and full screen. -->
<script lang="ts">
  import { type Cloth, cloths, type JigsawParts } from '@tortile/jigsaw';
  import { attempt, Button, Dialog, type Game, Toggle } from '../../kit/index.ts';

  const { game, onclose }: { game: Game<JigsawParts>; onclose: () => void } = $props();
  const group = $props.id();
  const isFull = Boolean(document.fullscreenElement);

  function toggleFullScreen(): void {
    onclose();
    void attempt(() => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
  }
</script>

<Dialog title="The table" {onclose}>
  <div class="stack">
    <fieldset>
      <legend>Background</legend>
      <div class="cloths">
        {#each Object.entries(cloths) as [name, { title, ground, ink }] (name)}
          <label style:background={ground} style:color={ink}>
            <input
              type="radio"
              name={group}
              checked={(game.ui.cloth ?? 'slate') === name}
              onchange={() => game.command('cloth', name as Cloth)}
            />
            {title}
          </label>
        {/each}
      </div>
    </fieldset>
    <Toggle
      label="Ghost"
      note="Shows the picture faintly on the board."
      bind:checked={() => game.ui.ghost, () => game.command('ghost')}
    />
    {#if document.fullscreenEnabled}
      <Button icon="fit" label={isFull ? 'Leave full screen' : 'Full screen'} onclick={toggleFullScreen} />
    {/if}
  </div>
</Dialog>

<style>
  .cloths {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
    margin-top: 6px;
  }

  label {
    position: relative;
    display: grid;
    place-content: center;
    height: 56px;
    border-radius: 10px;
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 700;
  }

  label:has(:checked) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  label:has(:focus-visible) {
    outline-color: var(--ink);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
